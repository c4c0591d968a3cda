/* Once a file has been dragged in it, a chooser's list outlives the chooser and goes on watching
 * its folder. The next change there calls browse_files_model_row_changed_cb() with the freed
 * chooser. That crashes only by chance, so run this under valgrind with G_SLICE=always-malloc. */

#include "tests/toolkit/life-bare.h"

#include <utime.h>

int
main (void)
{
  gtk_init ();

  GtkFileChooserNative *chooser = gtk_file_chooser_native_new (
    "Open", life_bare_open (NULL), GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  g_autofree char *path = g_dir_make_tmp (NULL, NULL);
  g_autoptr (GFile) folder = g_file_new_for_path (path);
  g_autoptr (GFile) file = g_file_get_child (folder, "file");

  g_file_set_contents (g_file_peek_path (file), "", 0, NULL);
  gtk_file_chooser_set_current_folder (GTK_FILE_CHOOSER (chooser), folder, NULL);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (chooser));
  life_bare_xdotool ("sleep 5 getactivewindow windowmove 0 0");
  life_bare_xdotool ("mousemove 400 105 sleep 1 mousedown 1 sleep 1 mousemove 420 120 sleep 1");
  life_bare_xdotool ("mousemove 450 300 sleep 1 mouseup 1 sleep 1");
  gtk_native_dialog_hide (GTK_NATIVE_DIALOG (chooser));
  life_bare_wait (1000);
  g_object_unref (chooser);

  utime (g_file_peek_path (file), NULL);
  life_bare_wait (2000);
  g_file_delete (file, NULL, NULL);
  g_file_delete (folder, NULL, NULL);
  return 0;
}
