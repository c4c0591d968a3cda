#include "ui/workarounds/life-text-view.h"

#include "engine/base/life-signal.h"

/* Not the scrolled window itself: it may lay out the view again, and so ask again without end. */
static gboolean
lay_out_parent (GtkWidget *scroller, GdkFrameClock *clock, gpointer data)
{
  gtk_widget_queue_resize (gtk_widget_get_parent (scroller));
  return G_SOURCE_REMOVE;
}

/* GTK 4.8 can lose a scrollbar's request for a layout, and with it every later one from the view;
 * 4.22 does not. A resize always gets through, and takes the others along. */
static void
on_range_changed (GtkWidget *scroller)
{
  if (gtk_widget_get_mapped (scroller))
    gtk_widget_add_tick_callback (scroller, lay_out_parent, NULL, NULL);
}

void
life_text_view_keep_drawn (GtkTextView *view)
{
  GtkScrolledWindow *scroller = GTK_SCROLLED_WINDOW (gtk_widget_get_parent (GTK_WIDGET (view)));

  life_signal_follow (gtk_scrolled_window_get_hadjustment (scroller), "changed", on_range_changed,
                      scroller);
  life_signal_follow (gtk_scrolled_window_get_vadjustment (scroller), "changed", on_range_changed,
                      scroller);
}
