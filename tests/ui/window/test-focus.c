/* Space plays, however a window was opened and its pattern chosen. */

#include "tests/support/life-test-window.h"
#include "ui/window/life-restoring.h"
#include "ui/window/life-window.h"

static gboolean
offers_pause (GtkWindow *window)
{
  GtkWidget *widget = gtk_window_get_child (window);
  g_autoptr (GQueue) queue = g_queue_new ();

  for (; widget != NULL; widget = g_queue_pop_head (queue))
    {
      if (g_strcmp0 (gtk_buildable_get_buildable_id (GTK_BUILDABLE (widget)), "play_button") == 0)
        return g_str_equal (gtk_button_get_icon_name (GTK_BUTTON (widget)),
                            "media-playback-pause-symbolic");
      for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
           child = gtk_widget_get_next_sibling (child))
        g_queue_push_tail (queue, child);
    }
  g_assert_not_reached ();
}

static void
assert_space_plays (GtkWindow *window)
{
  life_test_keys ("space");
  life_assert_eventually (offers_pause (window));
  life_test_keys ("space");
  life_assert_eventually (!offers_pause (window));
}

static GtkWindow *
wait_for_other (GtkWindow *window)
{
  GtkApplication *application = gtk_window_get_application (window);

  life_assert_eventually (gtk_application_get_active_window (application) != window &&
                          gtk_window_is_active (gtk_application_get_active_window (application)));
  /* GTK settles the focus of a new window with its first frames. */
  life_test_wait_for_keys (gtk_application_get_active_window (application));
  return gtk_application_get_active_window (application);
}

static GtkWindow *
open_edited (const char *view)
{
  GtkWindow *window = life_test_window_open ();
  g_autoptr (LifeBoard) board = life_test_board ("...../.OOO./.....", LIFE_EDGES_DEAD);

  life_window_show_view (LIFE_WINDOW (window), view);
  life_simulation_edit (life_test_get_simulation (window), board);
  return window;
}

static void
assert_space_plays_in_other (GtkWindow *window)
{
  GtkWindow *other = wait_for_other (window);

  assert_space_plays (other);
  life_test_window_close (other);
  life_test_window_close (window);
}

static void
test_new (gconstpointer view)
{
  GtkWindow *window = open_edited (view);

  life_test_keys ("ctrl+n");
  assert_space_plays_in_other (window);
}

static void
test_file (gconstpointer view)
{
  GtkWindow *window = open_edited (view);
  g_autoptr (GFile) file = g_file_new_build_filename (life_test_get_folder (), "a.json", NULL);
  g_autofree char *uri = g_file_get_uri (file);

  g_assert_true (
    g_file_set_contents (g_file_peek_path (file), "[[0,1,0],[0,1,0],[0,1,0]]", -1, NULL));
  g_action_group_activate_action (G_ACTION_GROUP (window), "open-uri", g_variant_new_string (uri));
  life_assert_eventually (g_str_has_prefix (gtk_window_get_title (window), "a.json"));
  assert_space_plays (window);
  life_test_window_close (window);
}

static void
test_restored (gconstpointer view)
{
  GtkWindow *window = open_edited (view);
  g_autoptr (LifeWindowState) state = life_window_capture (LIFE_WINDOW (window));

  gtk_window_present (
    GTK_WINDOW (life_window_restore (gtk_window_get_application (window), state)));
  assert_space_plays_in_other (window);
}

static void
test_choosing (gconstpointer view)
{
  GtkWindow *window = open_edited (view);

  if (g_str_equal (view, "walkthrough"))
    life_test_click ("board_entry");
  life_test_click (g_str_equal (view, "board") ? "New gun" : "Beacon");
  assert_space_plays (window);

  life_test_click (g_str_equal (view, "board") ? "new_button" : "Custom");
  assert_space_plays (window);

  life_test_keys ("ctrl+f a c o r n Return");
  life_assert_eventually (g_str_has_prefix (gtk_window_get_title (window), "Acorn"));
  assert_space_plays (window);

  life_test_keys ("ctrl+f p u l s a r Down Return");
  life_assert_eventually (g_str_has_prefix (gtk_window_get_title (window), "Pulsar"));
  assert_space_plays (window);

  life_test_keys ("alt+1 alt+2");
  assert_space_plays (window);
  life_test_keys ("alt+1");
  assert_space_plays (window);
  life_test_window_close (window);
}

static void
test_after_typing (void)
{
  GtkWindow *window = open_edited ("walkthrough");

  life_test_click ("board_entry");
  life_test_keys ("ctrl+a bracketleft bracketleft 1 comma 1 bracketright bracketright");
  life_test_click ("forward_button");
  life_assert_eventually (life_board_get_population (life_test_get_board (window)) == 2);
  assert_space_plays (window);

  life_test_click ("Open in Board");
  life_test_click ("settings_button");
  life_test_click_at (life_test_find ("board_rows"), 12, 12, GDK_BUTTON_PRIMARY);
  life_test_keys ("ctrl+a 7 Return");
  life_assert_eventually (life_board_get_extent (life_test_get_board (window)).height == 7);
  assert_space_plays (window);
  life_test_window_close (window);
}

/* The chooser and the export dialog close together, and the other window was there to be picked. */
static void
test_after_exporting (void)
{
  GtkWindow *first = open_edited ("board");

  life_test_keys ("ctrl+n");

  GtkWindow *second = wait_for_other (first);

  for (guint i = 0; i < 4; i++)
    {
      g_autofree char *name = g_strdup_printf ("%u.png", i);
      g_autofree char *path = g_build_filename (life_test_get_folder (), name, NULL);

      life_test_keys ("ctrl+e");

      GtkWindow *dialog = life_test_find_dialog (second);

      life_test_click ("export_button");
      life_test_choose_file (dialog, path);
      life_assert_eventually (g_file_test (path, G_FILE_TEST_EXISTS));
      life_assert_eventually (gtk_window_is_active (second));
      assert_space_plays (second);
    }
  life_test_window_close (second);
  life_test_window_close (first);
}

int
main (int argc, char **argv)
{
  life_test_window_init (&argc, &argv);
  g_test_add_data_func ("/focus/new/walkthrough", "walkthrough", test_new);
  g_test_add_data_func ("/focus/new/board", "board", test_new);
  g_test_add_data_func ("/focus/file/walkthrough", "walkthrough", test_file);
  g_test_add_data_func ("/focus/file/board", "board", test_file);
  g_test_add_data_func ("/focus/restored/walkthrough", "walkthrough", test_restored);
  g_test_add_data_func ("/focus/restored/board", "board", test_restored);
  g_test_add_data_func ("/focus/choosing/walkthrough", "walkthrough", test_choosing);
  g_test_add_data_func ("/focus/choosing/board", "board", test_choosing);
  g_test_add_func ("/focus/after-typing", test_after_typing);
  g_test_add_func ("/focus/after-exporting", test_after_exporting);
  return g_test_run ();
}
