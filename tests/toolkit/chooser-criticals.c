/* GTK 4.8's file chooser raises criticals for a click on a heading of the empty Recent list, for a
 * file dragged with Shift and dropped on its own list, and for Ctrl+F among the results of a
 * search. It warns if a column is dragged shut. Empty G_DEBUG to see them all. */

#include "tests/toolkit/life-bare.h"

static GtkNativeDialog *
show_chooser (GtkWindow *parent, GFile *folder)
{
  GtkFileChooserNative *chooser =
    gtk_file_chooser_native_new ("Open", parent, GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);

  if (folder != NULL)
    gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), folder, NULL);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
  life_bare_xdotool ("sleep 1 getactivewindow windowmove 0 0");
  return GTK_NATIVE_DIALOG (chooser);
}

int
main (void)
{
  gtk_init ();

  GtkWindow *window = life_bare_open (NULL);
  GtkNativeDialog *recent = show_chooser (window, NULL);
  g_autofree char *path = g_dir_make_tmp (NULL, NULL);
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_autoptr (GFile) file = g_file_get_child (folder, "file");

  life_bare_xdotool ("mousemove 200 30 sleep 0.3 click 1");
  life_bare_xdotool ("mousemove 696 32 sleep 0.3 mousedown 1 mousemove 500 32 sleep 0.3 "
                     "mousemove 50 32 sleep 0.3 mouseup 1");
  gtk_native_dialog_hide (recent);

  g_file_set_contents (g_file_peek_path (file), "", 0, NULL);
  show_chooser (window, folder);
  life_bare_xdotool ("keydown shift mousemove 400 105 sleep 0.3 mousedown 1 sleep 0.3 "
                     "mousemove 420 120 sleep 0.3 mousemove 450 250 sleep 0.3 mousemove 451 251");
  life_bare_xdotool ("mouseup 1 keyup shift");

  life_bare_xdotool ("mousemove 400 105 click 1 sleep 0.5 key f sleep 2 mousemove 400 200 click 1");
  life_bare_xdotool ("key ctrl+f");

  g_file_delete (file, NULL, NULL);
  g_file_delete (folder, NULL, NULL);
  return 0;
}
