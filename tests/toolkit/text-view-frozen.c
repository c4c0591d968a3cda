/* A text view is laid out alone, as its context menu has it be, in a frame in which a neighbor is
 * resized. GTK 4.8 then forgets that the scrollbars asked for a layout, and drops the view's next
 * request too. It draws the view no more, and warns of "Trying to snapshot GtkTextView". */

#include "tests/toolkit/life-bare.h"

int
main (void)
{
  gtk_init ();

  GtkWidget *view = gtk_text_view_new ();
  GtkWidget *neighbor = gtk_label_new ("Neighbor");
  GtkWidget *scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, "hscrollbar-policy",
                                      GTK_POLICY_ALWAYS, "hexpand", TRUE, NULL);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0);

  gtk_box_append (GTK_BOX (box), neighbor);
  gtk_box_append (GTK_BOX (box), scroller);
  life_bare_open (box);

  gtk_widget_queue_allocate (view);
  gtk_widget_queue_resize (neighbor);
  life_bare_wait (300);
  gtk_widget_queue_allocate (view);
  life_bare_wait (300);
  return 0;
}
