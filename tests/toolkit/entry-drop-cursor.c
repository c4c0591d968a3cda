/* Text is dragged within an entry, and the entry is then emptied. GTK 4.8 may still draw the cursor
 * of the drop, past the end, which raises a critical from pango_layout_get_cursor_pos(). */

#include "tests/toolkit/life-bare.h"

int
main (void)
{
  gtk_init ();

  GtkWidget *entry = gtk_entry_new ();

  life_bare_open (entry);
  for (int i = 0; i < 10; i++)
    {
      gtk_editable_set_text (GTK_EDITABLE (entry), "Selected words and others");
      gtk_editable_select_region (GTK_EDITABLE (entry), 0, 14);
      life_bare_xdotool ("mousemove 30 150 mousedown 1 mousemove 100 150 sleep 0.2 "
                         "mousemove 300 150 sleep 0.2 mousemove 301 150 sleep 0.2 mouseup 1");
      life_bare_xdotool ("key ctrl+a Delete");
    }
  return 0;
}
