/* Enter in a popover, once the window has lost its focused widget. GTK 4.8 raises a critical from
 * gtk_widget_is_ancestor(). */

#include "tests/toolkit/life-bare.h"

int
main (void)
{
  gtk_init ();

  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "popover", gtk_popover_new (), NULL);
  GtkWindow *window = life_bare_open (button);

  gtk_menu_button_popup (GTK_MENU_BUTTON (button));
  life_bare_wait (300);
  gtk_window_set_focus (window, NULL);
  life_bare_xdotool ("key Return");
  return 0;
}
