/* Quick edits, such as paging after a paste. GTK 4.8's text view may then move its scrollbar while
 * it is drawn, and warn of "Trying to snapshot GtkGizmo without a current allocation". */

#include "tests/toolkit/life-bare.h"

int
main (void)
{
  gtk_init ();

  GtkWidget *view = gtk_text_view_new ();
  g_autoptr (GString) text = g_string_new (NULL);

  for (int line = 0; line < 400; line++)
    g_string_append (text, "A line that is a little too long for the width of this small window\n");
  life_bare_open (g_object_new (GTK_TYPE_SCROLLED_WINDOW, "child", view, NULL));
  gdk_clipboard_set_text (gtk_widget_get_clipboard (view), text->str);

  for (int i = 0; i < 40; i++)
    {
      life_bare_xdotool ("key ctrl+a Delete");
      life_bare_xdotool ("key ctrl+v Prior ctrl+v Prior Next");
    }
  return 0;
}
