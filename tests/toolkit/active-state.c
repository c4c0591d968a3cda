/* A popup opens while a button is down, and the pointer moves on. GTK 4.8 then releases a widget
 * that was never pressed, and warns of "Broken accounting of active state". The popup here is an
 * entry's own menu. A header bar's does the same, and so does one that a key opens. */

#include "tests/toolkit/life-bare.h"

int
main (void)
{
  gtk_init ();

  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  gtk_box_append (GTK_BOX (box), gtk_entry_new ());
  gtk_box_append (GTK_BOX (box), g_object_new (GTK_TYPE_LABEL, "vexpand", TRUE, NULL));
  life_bare_open (box);

  life_bare_xdotool ("mousemove 50 15 mousedown 3");
  life_bare_xdotool ("mousemove 350 250");
  life_bare_xdotool ("mouseup 3");
  return 0;
}
