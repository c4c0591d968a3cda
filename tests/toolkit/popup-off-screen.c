/* In GTK 4.8 on X11, a popup that points to a place on no monitor raises a critical from
 * gdk_monitor_get_geometry(). */

#include "tests/toolkit/life-bare.h"

int
main (void)
{
  gtk_init ();

  GtkWidget *button = g_object_new (GTK_TYPE_MENU_BUTTON, "popover", gtk_popover_new (), "halign",
                                    GTK_ALIGN_START, NULL);

  life_bare_open (button);
  life_bare_xdotool ("getactivewindow windowmove -- -200 0");
  gtk_menu_button_popup (GTK_MENU_BUTTON (button));
  life_bare_wait (300);
  return 0;
}
