/* A tooltip takes the click that was meant for what lies beneath it. If the button is still
 * down when the tooltip goes, GTK 4.8 also warns of "Broken accounting of active state". */

#include "tests/toolkit/life-bare.h"

static void
count (guint *clicks)
{
  ++*clicks;
}

int
main (void)
{
  gtk_init ();

  GtkWidget *button = gtk_button_new ();
  guint clicks = 0;

  gtk_widget_set_tooltip_text (button, "A tooltip\nof two lines");
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (count), &clicks);
  life_bare_open (button);

  life_bare_xdotool ("mousemove 200 99 mousemove 200 100 sleep 1");
  life_bare_xdotool ("mousemove 200 150 mousedown 1 sleep 0.1 mouseup 1");
  g_assert_cmpuint (clicks, ==, 1);
  return 0;
}
