/* File choosers, which outlive the windows that use them. */

#include "tests/support/life-test-window.h"

#include <utime.h>

static char *
write_block (const char *folder, const char *name)
{
  char *path = g_build_filename (folder, name, NULL);

  g_assert_true (g_file_set_contents (path, "x = 2, y = 2\n2o$2o!\n", -1, NULL));
  return path;
}

static void
open_file (GtkWindow *window, const char *path)
{
  life_test_keys ("ctrl+o");
  life_test_choose_file (window, path);
  life_assert_eventually (life_board_get_population (life_test_get_board (window)) == 4);
}

static void
test_folder_changes_after_a_drag (void)
{
  const char *folder = life_test_make_folder ();
  g_autofree char *block = write_block (folder, "block.rle");
  GtkWindow *window = life_test_window_open ();

  open_file (window, block);
  life_test_keys ("ctrl+o");

  GtkWindow *chooser = life_test_find_dialog (window);

  g_object_add_weak_pointer (G_OBJECT (chooser), (gpointer *) &chooser);
  life_test_pick_up (GTK_WIDGET (chooser), 400, 100);
  life_test_point (GTK_WIDGET (chooser), 450, 295);
  life_test_drop ();
  life_test_click ("Cancel");
  life_assert_eventually (!gtk_widget_get_mapped (GTK_WIDGET (chooser)));
  life_test_window_close (window);
  g_assert_cmpint (utime (block, NULL), ==, 0);

  window = life_test_window_open ();
  life_test_keys ("ctrl+o");
  g_assert_true (life_test_find_dialog (window) == chooser);
  g_object_remove_weak_pointer (G_OBJECT (chooser), (gpointer *) &chooser);
  life_test_choose_file (window, block);
  life_assert_eventually (life_board_get_population (life_test_get_board (window)) == 4);
  life_test_window_close (window);
}

static void
save_as (GtkWindow *window, const char *path, const char *written)
{
  life_test_keys ("ctrl+shift+s");
  life_test_choose_file (window, path);
  life_assert_eventually (g_file_test (written, G_FILE_TEST_EXISTS));
}

static void
test_name_without_extension (void)
{
  g_autofree char *bare = g_build_filename (life_test_make_folder (), "mine", NULL);
  g_autofree char *full = g_strconcat (bare, ".rle", NULL);
  GtkWindow *window = life_test_window_open_board (NULL);

  save_as (window, bare, full);
  g_assert_false (g_file_test (bare, G_FILE_TEST_EXISTS));

  /* Nobody has been asked about replacing the other. */
  save_as (window, bare, bare);
  life_test_window_close (window);
}

static void
test_filter_starts_afresh (void)
{
  GtkWindow *window = life_test_window_open ();

  for (int i = 0; i < 2; i++)
    {
      life_test_keys ("ctrl+o");

      GtkWidget *chooser = GTK_WIDGET (life_test_find_dialog (window));
      g_autoptr (GListModel) filters = gtk_file_chooser_get_filters (GTK_FILE_CHOOSER (chooser));
      g_autoptr (GtkFileFilter) everything = g_list_model_get_item (filters, 1);

      g_assert_cmpuint (g_list_model_get_n_items (filters), ==, 3);
      g_assert_cmpstr (
        gtk_file_filter_get_name (gtk_file_chooser_get_filter (GTK_FILE_CHOOSER (chooser))), ==,
        "Patterns");
      gtk_file_chooser_set_filter (GTK_FILE_CHOOSER (chooser), everything);
      life_test_click ("Cancel");
      life_assert_eventually (!gtk_widget_get_mapped (chooser) && gtk_window_is_active (window));
    }
  life_test_window_close (window);
}

int
main (int argc, char **argv)
{
  life_test_window_init (&argc, &argv);
  g_test_add_func ("/choosers/folder-changes-after-a-drag", test_folder_changes_after_a_drag);
  g_test_add_func ("/choosers/name-without-extension", test_name_without_extension);
  g_test_add_func ("/choosers/filter-starts-afresh", test_filter_starts_afresh);
  return g_test_run ();
}
