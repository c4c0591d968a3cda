/* The wheel, over a scrolled window that has nothing to scroll. GTK 4.8 does not pass it on to the
 * scrolled window around that one. */

#include "tests/toolkit/life-bare.h"

int
main (void)
{
  gtk_init ();

  GtkWidget *inner = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", gtk_label_new ("Short"),
                                   "height-request", 1000, NULL);
  GtkScrolledWindow *outer = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", inner, NULL);

  life_bare_open (GTK_WIDGET (outer));
  life_bare_xdotool ("mousemove 100 100 sleep 0.2 click --repeat 3 5");
  g_assert_cmpfloat (gtk_adjustment_get_value (gtk_scrolled_window_get_vadjustment (outer)), >, 0);
  return 0;
}
