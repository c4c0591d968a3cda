/* Opening, saving and closing, through the real dialogs. */

#include "engine/board/life-board-edit.h"
#include "engine/formats/life-pattern-io.h"
#include "engine/session/life-window-folder.h"
#include "tests/support/life-test-canvas.h"
#include "ui/window/life-opening.h"
#include "ui/window/life-restoring.h"
#include "ui/window/life-window.h"

#define GLIDER_RLE "#N Flyer\nx = 3, y = 3\nbo$2bo$3o!\n"

static char *
get_path (const char *name)
{
  return g_build_filename (g_get_home_dir (), name, NULL);
}

static GFile *
write_file (const char *name, const char *text)
{
  g_autofree char *path = get_path (name);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return g_file_new_for_path (path);
}

static LifePattern *
read_file (const char *name)
{
  g_autofree char *path = get_path (name);
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (GError) error = NULL;
  LifePattern *pattern = life_pattern_load (file, NULL, NULL, &error);

  g_assert_no_error (error);
  return pattern;
}

static void
choose_file (GtkWindow *window, const char *name)
{
  g_autofree char *path = get_path (name);

  life_test_choose_file (window, path);
}

static gboolean
has_title (GtkWindow *window, const char *title)
{
  return g_str_equal (life_document_get_title (life_test_get_document (window)), title);
}

static gboolean
is_modified (GtkWindow *window)
{
  return life_document_get_modified (life_test_get_document (window));
}

static void
add_cell (GtkWindow *window, gint64 x, gint64 y)
{
  g_autoptr (LifeBoard) board = life_board_set_cell (life_test_get_board (window), x, y, TRUE);

  life_simulation_edit (life_test_get_simulation (window), board);
}

static GtkWindow *
open_glider (const char *name)
{
  g_autoptr (GFile) file = write_file (name, GLIDER_RLE);
  GtkWindow *window = life_test_window_open ();

  life_opening_start (LIFE_WINDOW (window), file);
  life_assert_eventually (has_title (window, name));
  return window;
}

static void
test_open_edit_and_save (void)
{
  g_autoptr (GFile) file = write_file ("my_glider.rle", GLIDER_RLE);
  GtkWindow *window = life_test_window_open ();

  life_test_keys ("ctrl+o");
  choose_file (window, "my_glider.rle");
  life_assert_eventually (has_title (window, "my_glider.rle") && life_test_shows ("Gen 0"));

  add_cell (window, 9, 9);
  life_test_keys ("ctrl+s");
  life_assert_eventually (!is_modified (window));

  g_autoptr (LifePattern) saved = read_file ("my_glider.rle");

  g_assert_true (life_board_equal (saved->board, life_test_get_board (window)));
  g_assert_cmpstr (saved->name, ==, "Flyer");

  life_test_click ("open_button");
  life_test_find ("Recent Files");
  life_test_screenshot ("open-menu");
  life_test_keys ("Escape");
  life_test_window_close (window);
}

static void
test_a_later_generation_is_not_saved_unasked (void)
{
  GtkWindow *window = open_glider ("later.rle");

  add_cell (window, 9, 9);
  life_test_keys ("period period");
  life_assert_eventually (life_test_shows ("Gen 2"));
  life_test_keys ("ctrl+s");
  life_test_find_dialog (window);
  life_test_screenshot ("later-generation");
  life_test_click ("Save Generation 0");
  life_assert_eventually (!is_modified (window));

  g_autoptr (LifePattern) saved = read_file ("later.rle");

  g_assert_cmpuint (life_board_get_generation (saved->board), ==, 0);
  g_assert_cmpuint (life_board_get_population (saved->board), ==, 6);
  life_test_window_close (window);
}

static void
test_a_lossy_format_leaves_work_unsaved (void)
{
  GtkWindow *window = life_test_window_open_board (NULL);

  add_cell (window, 0, 0);
  life_test_keys ("ctrl+s");
  choose_file (window, "finite.cells");
  life_test_find ("Only the Cells Were Saved");

  g_autoptr (LifePattern) saved = read_file ("finite.cells");

  g_assert_cmpuint (life_board_get_population (saved->board), ==, 6);
  g_assert_true (is_modified (window));
  life_test_window_close (window);
}

static void
test_a_bad_file_leaves_the_board (void)
{
  g_autoptr (GFile) file = write_file ("bad.rle", "x = 3, y = 3\nbo$2b?o!\n");
  GtkWindow *window = life_test_window_open ();

  life_opening_start (LIFE_WINDOW (window), file);
  life_assert_eventually (life_test_shows ("Line 2, column 6"));
  life_assert_picture (life_test_get_board (window), LIFE_TEST_GLIDER);
  life_test_window_close (window);
}

static void
test_closing_asks_even_after_a_sidebar_click (void)
{
  GtkWindow *window = open_glider ("closing.rle");
  gboolean closed = FALSE;

  add_cell (window, 9, 9);
  life_test_click ("New gun");
  life_assert_eventually (has_title (window, "New gun"));

  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (life_test_set_flag), &closed);
  life_test_keys ("ctrl+shift+w");
  life_test_find_dialog (window);
  life_assert_eventually (life_test_shows ("“closing.rle” has unsaved changes"));
  life_test_screenshot ("closing");
  life_test_click ("Cancel");
  g_assert_false (closed);

  gtk_window_close (window);
  life_test_find_dialog (window);
  life_test_click ("Save");
  life_assert_eventually (closed);

  g_autoptr (LifePattern) saved = read_file ("closing.rle");

  g_assert_cmpuint (life_board_get_population (saved->board), ==, 6);
}

static void
test_discarding_by_mouse (void)
{
  GtkWindow *window = life_test_window_open_board (NULL);

  add_cell (window, 0, 0);
  life_test_keys ("ctrl+shift+w");
  life_test_find_dialog (window);
  g_object_add_weak_pointer (G_OBJECT (window), (gpointer *) &window);
  life_test_click ("Discard");
  life_assert_eventually (window == NULL);
}

static void
test_a_dropped_file_opens (void)
{
  g_autoptr (GFile) file = write_file ("dropped.rle", GLIDER_RLE);
  g_autoptr (GdkContentProvider) content = gdk_content_provider_new_typed (G_TYPE_FILE, file);
  GtkWindow *window = life_test_window_open ();
  GtkWidget *handle = life_test_find ("position_label");
  GtkDragSource *source = gtk_drag_source_new ();

  gtk_drag_source_set_content (source, content);
  gtk_widget_add_controller (handle, GTK_EVENT_CONTROLLER (source));

  life_test_pick_up (handle, 10, 10);
  life_test_point (handle, 10, -140);
  life_test_drop ();
  life_assert_eventually (has_title (window, "dropped.rle"));
  gtk_window_destroy (window);
}

static void
test_copy_and_new (void)
{
  GtkWindow *window = life_test_window_open ();

  life_test_keys ("ctrl+c ctrl+t");
  life_assert_eventually (has_title (window, "Untitled") && life_test_shows ("Gen 0"));
  g_assert_cmpuint (life_board_get_population (life_test_get_board (window)), ==, 0);
  g_assert_false (life_edges_are_finite (life_board_get_edges (life_test_get_board (window))));

  life_test_click ("open_button");
  life_test_click ("Open from the Clipboard");
  life_assert_eventually (life_board_get_population (life_test_get_board (window)) == 5);
  life_assert_picture (life_test_get_board (window), LIFE_TEST_GLIDER);
  life_test_window_close (window);
}

static void
test_an_edit_that_is_not_on_show (void)
{
  GtkWindow *window = open_glider ("rewound.rle");

  life_test_keys ("period period");
  life_assert_eventually (life_test_shows ("Gen 2"));
  add_cell (window, 9, 9);
  life_test_keys ("Home");
  life_assert_eventually (life_test_shows ("Gen 0"));
  life_test_keys ("ctrl+s");
  life_test_find_dialog (window);
  life_test_screenshot ("which-generation");
  life_test_click ("Save Generation 2");
  life_assert_eventually (!is_modified (window));

  g_autoptr (LifePattern) saved = read_file ("rewound.rle");

  g_assert_true (life_board_get_cell (saved->board, 9, 9));
  life_test_window_close (window);
}

static void
test_an_edit_that_cuts_off_another (void)
{
  GtkWindow *window = open_glider ("cut-off.rle");
  GtkWidget *canvas = life_test_find ("canvas");

  life_test_keys ("period period");
  life_assert_eventually (life_test_shows ("Gen 2"));
  add_cell (window, 9, 9);
  g_assert_false (life_test_shows ("was dropped"));
  life_test_keys ("Home");
  life_assert_eventually (life_test_shows ("Gen 0"));

  life_test_drag (canvas, 100, 200, 250, 200, GDK_BUTTON_PRIMARY);
  life_assert_eventually (life_test_shows ("Your edit in generation 2 was dropped"));
  life_test_keys ("ctrl+z period period");
  life_assert_eventually (life_board_get_cell (life_test_get_board (window), 9, 9));
  life_test_window_close (window);
}

static gboolean
shows_ghost (void)
{
  return life_editor_get_ghost (life_test_get_editor ()) != NULL;
}

static void
test_saving_asks_about_a_ghost (void)
{
  GtkWindow *window = open_glider ("ghost.rle");

  life_test_keys ("ctrl+a ctrl+x");
  life_assert_eventually (life_board_get_population (life_test_get_board (window)) == 0);
  life_test_keys ("ctrl+v");
  life_assert_eventually (shows_ghost ());

  const char *const keys[] = { "ctrl+w", "ctrl+shift+s", "ctrl+s" };

  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      life_test_keys (keys[i]);
      life_test_find_dialog (window);
      life_assert_eventually (life_test_shows ("is not part of the board yet"));
      life_test_click (i < 2 ? "Cancel" : "Place and Save");
    }
  life_assert_eventually (!is_modified (window));

  g_autoptr (LifePattern) saved = read_file ("ghost.rle");

  life_assert_picture (saved->board, ".O./..O/OOO");
  life_test_window_close (window);
}

static void
test_a_ghost_comes_back (void)
{
  GtkWindow *window = open_glider ("cut.rle");
  GtkApplication *application = gtk_window_get_application (window);
  const char *session = life_test_make_folder ();
  LifeWindowFolder *folder = life_window_folder_new (session);
  gboolean has_changed = FALSE;

  life_test_keys ("ctrl+a ctrl+x");
  life_assert_eventually (life_board_get_population (life_test_get_board (window)) == 0);
  g_signal_connect_swapped (window, "state-changed", G_CALLBACK (life_test_set_flag), &has_changed);
  life_test_keys ("ctrl+v");
  life_assert_eventually (shows_ghost ());
  g_assert_true (has_changed);

  g_autoptr (LifeWindowState) state = life_window_capture (LIFE_WINDOW (window));
  g_autofree char *report = NULL;

  life_test_window_close (window);
  g_assert_cmpint (life_window_folder_store (folder, state, NULL), ==, LIFE_STORED_ALL);
  g_object_unref (folder);

  g_autoptr (GPtrArray) states = life_window_folder_load_all (session, &report);

  window = GTK_WINDOW (life_window_restore (application, states->pdata[0]));
  gtk_window_present (window);
  life_assert_eventually (shows_ghost ());
  life_editor_cancel (life_test_get_editor ());
  g_assert_false (shows_ghost ());
  life_test_click ("Bring Back");
  life_assert_eventually (shows_ghost ());
  life_editor_place (life_test_get_editor (), FALSE);
  life_assert_picture (life_test_get_board (window), ".O./..O/OOO");
  life_test_window_close (window);
}

static void
test_save_as_says_what_is_left_out (void)
{
  g_autofree char *path = g_build_filename (life_test_get_folder (), "later.cells", NULL);
  GtkWindow *window = open_glider ("start.rle");

  life_test_keys ("period");
  life_assert_eventually (life_board_get_generation (life_test_get_board (window)) == 1);
  life_test_keys ("ctrl+shift+s");
  life_test_choose_file (window, path);
  life_assert_eventually (life_test_shows ("does not hold the generation or the position"));
  g_assert_false (is_modified (window));
  life_test_window_close (window);
}

static void
test_a_changed_file (void)
{
  GtkWindow *window = open_glider ("changed.rle");

  add_cell (window, 9, 9);
  g_object_unref (write_file ("changed.rle", "3o!"));
  life_assert_eventually (life_test_shows ("“changed.rle” has changed on disk"));
  life_test_keys ("ctrl+s");
  life_test_find_dialog (window);
  life_test_find ("Replace “changed.rle”?");
  life_test_screenshot ("changed-file");
  life_test_click ("Cancel");

  life_test_click ("Reload");
  life_assert_eventually (!is_modified (window) && !life_test_shows ("changed on disk"));
  life_assert_picture (life_test_get_board (window), "OOO");

  life_test_click ("Undo");
  life_assert_eventually (is_modified (window));
  g_assert_true (life_board_get_cell (life_test_get_board (window), 9, 9));
  life_test_window_close (window);
}

static void
test_actions_take_any_parameter (gconstpointer view)
{
  static const char *const texts[] = { "", "mcell", "svg", "../x", "<b>&", "library:", "%s%n" };
  GtkWindow *window = life_test_window_open_board (NULL);
  GActionGroup *groups[] = { G_ACTION_GROUP (window),
                             G_ACTION_GROUP (gtk_window_get_application (window)) };
  guint n_tried = 0;

  life_window_show_view (LIFE_WINDOW (window), view);
  for (guint i = 0; i < G_N_ELEMENTS (groups); i++)
    {
      g_auto (GStrv) names = g_action_group_list_actions (groups[i]);

      for (char **name = names; *name != NULL; name++)
        {
          const GVariantType *type = g_action_group_get_action_parameter_type (groups[i], *name);

          g_test_message ("%s", *name);
          for (guint k = 0; type != NULL && k < G_N_ELEMENTS (texts); k++, n_tried++)
            {
              g_action_group_activate_action (
                groups[i], *name,
                g_variant_type_equal (type, G_VARIANT_TYPE_INT32)
                  ? g_variant_new_int32 (100 * (int) k - 100)
                : g_variant_type_equal (type, G_VARIANT_TYPE_BYTESTRING)
                  ? g_variant_new_bytestring (texts[k])
                  : g_variant_new_string (texts[k]));
              life_window_show_view (LIFE_WINDOW (window), view);
            }
        }
    }
  g_assert_cmpuint (n_tried, >, 40);

  life_assert_eventually (life_test_shows ("Could Not Open"));
  life_assert_picture (life_test_get_board (window), LIFE_TEST_GLIDER);
  life_test_window_close (window);
}

static void
test_saving_starts_where_it_was (void)
{
  g_autofree char *first = g_build_filename (life_test_get_folder (), "first.rle", NULL);
  g_autofree char *second = g_build_filename (life_test_get_folder (), "second.rle", NULL);
  g_autoptr (GFile) other = write_file ("elsewhere.rle", GLIDER_RLE);
  GtkWindow *window = life_test_window_open_board (NULL);

  life_test_keys ("ctrl+s");
  life_test_choose_file (window, first);
  life_assert_eventually (has_title (window, "first.rle"));
  life_test_keys ("ctrl+o");
  choose_file (window, "elsewhere.rle");
  life_assert_eventually (has_title (window, "elsewhere.rle"));

  life_test_keys ("ctrl+shift+s");
  life_test_choose_file (window, "second.rle");
  life_assert_eventually (g_file_test (second, G_FILE_TEST_EXISTS) &&
                          has_title (window, "second.rle"));
  life_test_window_close (window);
}

int
main (int argc, char **argv)
{
  life_test_window_init (&argc, &argv);
  g_test_add_func ("/files/open-edit-and-save", test_open_edit_and_save);
  g_test_add_func ("/files/a-later-generation", test_a_later_generation_is_not_saved_unasked);
  g_test_add_func ("/files/a-lossy-format", test_a_lossy_format_leaves_work_unsaved);
  g_test_add_func ("/files/a-bad-file", test_a_bad_file_leaves_the_board);
  g_test_add_func ("/files/closing-asks", test_closing_asks_even_after_a_sidebar_click);
  g_test_add_func ("/files/discarding-by-mouse", test_discarding_by_mouse);
  g_test_add_func ("/files/copy-and-new", test_copy_and_new);
  g_test_add_func ("/files/a-dropped-file", test_a_dropped_file_opens);
  g_test_add_func ("/files/an-edit-that-is-not-on-show", test_an_edit_that_is_not_on_show);
  g_test_add_func ("/files/an-edit-that-cuts-off-another", test_an_edit_that_cuts_off_another);
  g_test_add_func ("/files/saving-asks-about-a-ghost", test_saving_asks_about_a_ghost);
  g_test_add_func ("/files/a-changed-file", test_a_changed_file);
  g_test_add_data_func ("/files/any-parameter/board", "board", test_actions_take_any_parameter);
  g_test_add_data_func ("/files/any-parameter/walkthrough", "walkthrough",
                        test_actions_take_any_parameter);
  g_test_add_func ("/files/saving-starts-where-it-was", test_saving_starts_where_it_was);
  g_test_add_func ("/files/a-ghost-comes-back", test_a_ghost_comes_back);
  g_test_add_func ("/files/save-as-says-what-is-left-out", test_save_as_says_what_is_left_out);
  return g_test_run ();
}
