/* Tabs by mouse and keys, and how boards cross between the views. */

#include "tests/support/life-test-canvas.h"
#include "ui/window/life-opening.h"
#include "ui/window/life-restoring.h"

static LifeTabs *
get_tabs (GtkWindow *window)
{
  return life_window_get_tabs (LIFE_WINDOW (window));
}

static guint
count_tabs (GtkWindow *window)
{
  return life_tabs_count (get_tabs (window));
}

static void
draw_row (int length)
{
  life_test_drag_cells (0, 0, length - 1, 0, GDK_BUTTON_PRIMARY);
}

/* With a row of three cells in the first tab, and one of five in the second. */
static GtkWindow *
open_two_drawings (void)
{
  GtkWindow *window = life_test_window_open ();

  life_test_click ("board_button");
  draw_row (3);
  life_test_click ("new_button");
  draw_row (5);
  g_assert_cmpuint (count_tabs (window), ==, 2);
  return window;
}

static void
test_browsing_leaves_drawings (void)
{
  GtkWindow *window = open_two_drawings ();

  life_test_click ("New gun");
  life_test_click ("Simkin glider gun");
  g_assert_cmpuint (count_tabs (window), ==, 3);
  life_test_screenshot ("tabs");

  life_test_click_cell (0, 0, GDK_BUTTON_PRIMARY);
  life_test_find ("• Simkin glider gun");
  life_test_click ("New gun");
  g_assert_cmpuint (count_tabs (window), ==, 4);

  life_test_keys ("ctrl+Tab");
  g_assert_cmpuint (life_test_get_population (window), ==, 3);
  life_test_keys ("ctrl+z ctrl+z ctrl+Tab");
  g_assert_cmpuint (life_test_get_population (window), ==, 5);
  life_test_window_close (window);
}

static void
test_untitled_tabs_have_numbers (void)
{
  GtkWindow *window = open_two_drawings ();

  life_test_keys ("ctrl+t");
  life_test_find ("Untitled 3");
  life_test_keys ("ctrl+Tab ctrl+w");
  life_test_click ("Discard");
  life_assert_eventually (count_tabs (window) == 2);
  life_test_find ("• Untitled 2");
  life_test_keys ("ctrl+t");
  g_assert_cmpstr (gtk_window_get_title (window), ==, "Untitled – Life");
  life_test_window_close (window);
}

static void
test_revert (void)
{
  g_autoptr (GFile) file = g_file_new_build_filename (life_test_make_folder (), "row.rle", NULL);
  GtkWindow *window = life_test_window_open_board (NULL);

  g_assert_true (g_file_set_contents (g_file_peek_path (file), "x = 3, y = 1\n3o!\n", -1, NULL));
  life_test_keys ("ctrl+o");
  life_test_choose_file (window, g_file_peek_path (file));
  life_test_find ("row.rle");
  life_test_click_cell (0, 0, GDK_BUTTON_PRIMARY);
  life_test_click_at (life_test_find ("• row.rle"), 4, 4, GDK_BUTTON_SECONDARY);
  life_test_click ("Revert to the File");
  life_assert_eventually (life_test_get_population (window) == 3 && !life_test_shows ("• row.rle"));
  life_test_window_close (window);
}

static void
test_a_tab_keeps_its_own (void)
{
  GtkWindow *window = open_two_drawings ();

  life_test_keys ("plus plus ctrl+Up F4 ctrl+a space");

  double cell_size = life_test_get_viewport ()->cell_size;
  LifePlayer *second = LIFE_PLAYER (life_test_get_simulation (window));

  life_test_keys ("ctrl+shift+Tab");
  g_assert_false (life_player_get_playing (second));
  g_assert_cmpfloat (life_test_get_viewport ()->cell_size, <, cell_size);
  g_assert_true (life_test_shows ("10 gen/s"));
  g_assert_cmpint (life_canvas_get_tool (life_test_get_canvas ()), ==, LIFE_TOOL_SELECT);

  life_test_keys ("ctrl+Tab");
  g_assert_cmpfloat (life_test_get_viewport ()->cell_size, ==, cell_size);
  g_assert_false (life_rect_is_empty (life_editor_get_selection (life_test_get_editor ())));
  life_test_keys ("space");
  g_assert_true (life_player_get_playing (second));
  life_test_window_close (window);
}

/* What the view of a hidden tab held is freed, however often tabs change. */
static void
test_a_hidden_tab_has_no_view (void)
{
  GtkWindow *window = open_two_drawings ();
  LifeCanvas *canvas = life_test_get_canvas ();

  g_object_add_weak_pointer (G_OBJECT (canvas), (gpointer *) &canvas);
  life_test_keys ("ctrl+Tab");
  life_test_point_at (1, 1);
  life_assert_eventually (canvas == NULL);
  life_test_window_close (window);
}

static void
test_copying_between_tabs (void)
{
  GtkWindow *window = open_two_drawings ();

  life_test_keys ("ctrl+a ctrl+x");
  life_test_find ("Pattern cut");
  life_test_keys ("ctrl+Tab ctrl+v");
  life_assert_eventually (life_editor_get_ghost (life_test_get_editor ()) != NULL);
  life_test_click_cell (2, 6, GDK_BUTTON_PRIMARY);
  life_assert_eventually (life_test_get_population (window) == 8);
  life_test_window_close (window);
}

static void
test_undo_is_offered_while_it_holds (void)
{
  GtkWindow *window = open_two_drawings ();

  life_test_keys ("ctrl+Delete");
  life_test_find ("The board was cleared");
  life_test_keys ("ctrl+Tab");
  life_assert_eventually (!life_test_shows ("The board was cleared"));
  life_test_window_close (window);
}

static void
test_close_and_reopen (void)
{
  GtkWindow *window = open_two_drawings ();

  life_test_keys ("ctrl+w");
  life_test_find_dialog (window);
  life_test_click ("Discard");
  life_assert_eventually (count_tabs (window) == 1);
  life_test_keys ("ctrl+shift+t");
  g_assert_cmpuint (life_test_get_population (window), ==, 5);
  g_assert_true (life_document_get_modified (life_test_get_document (window)));

  life_test_click ("New gun");
  life_test_click_at (gtk_widget_get_parent (life_test_find_type (ADW_TYPE_TAB_BAR)), 520, 20,
                      GDK_BUTTON_MIDDLE);
  life_assert_eventually (count_tabs (window) == 2);
  life_test_window_close (window);
}

static void
test_one_dialog_for_several (void)
{
  g_autofree char *path = g_build_filename (life_test_get_folder (), "kept.rle", NULL);
  g_autofree char *text = NULL;
  GtkWindow *window = open_two_drawings ();
  gboolean is_closed = FALSE;

  g_signal_connect_swapped (window, "unrealize", G_CALLBACK (life_test_set_flag), &is_closed);
  life_test_keys ("alt+1 ctrl+w");
  life_test_find_dialog (window);
  life_test_screenshot ("closing-several");
  life_test_click ("5 cells");
  life_test_click ("Save");
  life_test_choose_file (window, path);
  life_assert_eventually (is_closed);
  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  life_assert_contains (text, "3o!");
}

static void
test_an_open_file_comes_forward (void)
{
  g_autoptr (GFile) file = g_file_new_build_filename (life_test_get_folder (), "a.rle", NULL);
  GtkWindow *window = life_test_window_open ();

  g_assert_true (g_file_set_contents (g_file_peek_path (file), "4o!", -1, NULL));
  life_opening_start (LIFE_WINDOW (window), file);
  life_test_find ("a.rle");
  life_test_keys ("ctrl+t");

  LifeWindow *second = life_window_new (gtk_window_get_application (window), NULL, NULL);

  gtk_window_present (GTK_WINDOW (second));
  life_opening_start (second, file);
  life_assert_eventually (life_test_get_population (window) == 4);
  g_assert_true (life_tab_is_blank (life_tabs_get_selected (life_window_get_tabs (second))));
  life_test_window_close (GTK_WINDOW (second));
  life_test_window_close (window);
}

/* The earlier ones take longer to read. */
static void
test_files_open_in_order (void)
{
  const guint lengths[] = { 500000, 5000, 1 };
  GtkWindow *window = life_test_window_open ();

  for (guint i = 0; i < G_N_ELEMENTS (lengths); i++)
    {
      g_autofree char *path = g_strdup_printf ("%s/%u.cells", life_test_get_folder (), i);
      g_autofree char *row = g_strnfill (lengths[i], 'O');
      g_autoptr (GFile) file = g_file_new_for_path (path);

      g_assert_true (
        g_file_set_contents_full (path, row, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
      life_opening_start (LIFE_WINDOW (window), file);
    }
  life_assert_eventually (count_tabs (window) == G_N_ELEMENTS (lengths));
  for (guint i = 0; i < G_N_ELEMENTS (lengths); i++)
    {
      life_test_keys ("ctrl+Tab");
      g_assert_cmpuint (life_test_get_population (window), ==, lengths[i]);
    }
  life_test_window_close (window);
}

static void
type_custom (const char *matrix)
{
  life_test_click ("board_entry");
  life_test_keys ("ctrl+a");
  life_test_type (matrix);
  life_test_keys ("Return");
}

static void
test_boards_cross_as_copies (void)
{
  GtkWindow *window = life_test_window_open ();

  type_custom ("[[1,1,1],[0,0,0]]");
  life_test_click ("Open in Board");
  life_test_click_cell (0, 1, GDK_BUTTON_PRIMARY);
  life_test_keys ("shift+w");
  life_test_find ("board_entry");
  life_assert_picture (life_test_get_board (window), "OOO/O..");
  life_test_keys ("End");

  life_test_click ("Custom");
  life_assert_picture (life_test_get_board (window), "OOO/...");
  life_test_keys ("alt+2");
  life_assert_picture (life_test_get_board (window), "OOO/O..");
  life_test_window_close (window);
}

static void
test_replacing_custom_can_be_undone (void)
{
  GtkWindow *window = life_test_window_open ();

  type_custom ("[[1,1]]");
  life_test_click ("Beacon");
  type_custom ("[[1]]");
  life_test_find ("This board has replaced your Custom one");
  life_test_click ("Undo");
  life_test_click ("Custom");
  life_assert_picture (life_test_get_board (window), "OO");
  life_test_window_close (window);
}

static void
test_custom_does_not_go_unasked (void)
{
  GtkWindow *window = life_test_window_open ();

  type_custom ("[[1,1]]");

  LifeWindow *other = life_window_new (gtk_window_get_application (window), NULL, NULL);

  life_test_keys ("ctrl+w");
  life_test_find_dialog (window);
  g_assert_true (life_test_shows ("“Custom” has unsaved changes"));
  life_test_window_close (GTK_WINDOW (other));
  life_test_window_close (window);
}

static void
test_everything_comes_back (void)
{
  GtkWindow *window = open_two_drawings ();
  GtkApplication *application = gtk_window_get_application (window);

  life_test_click ("New gun");
  life_test_keys ("ctrl+shift+Page_Up alt+1");
  type_custom ("[[1,1]]");
  life_test_click ("Blinker");
  life_test_keys ("Right Right");

  g_autoptr (LifeWindowState) state = life_window_capture (LIFE_WINDOW (window));

  life_test_window_close (window);
  window = GTK_WINDOW (life_window_restore (application, state));
  gtk_window_present (window);
  life_test_wait_for_keys (window);
  life_test_find ("2 / 52");
  life_test_click ("Custom");
  life_assert_picture (life_test_get_board (window), "OO");

  life_test_keys ("alt+2");
  g_assert_true (life_tab_is_preview (life_tabs_get_selected (get_tabs (window))));
  life_test_keys ("ctrl+Tab");
  g_assert_cmpuint (life_test_get_population (window), ==, 5);
  life_test_window_close (window);
}

int
main (int argc, char **argv)
{
  life_test_window_init (&argc, &argv);
  g_test_add_func ("/tabs/browsing-leaves-drawings", test_browsing_leaves_drawings);
  g_test_add_func ("/tabs/untitled-tabs-have-numbers", test_untitled_tabs_have_numbers);
  g_test_add_func ("/tabs/revert", test_revert);
  g_test_add_func ("/tabs/a-tab-keeps-its-own", test_a_tab_keeps_its_own);
  g_test_add_func ("/tabs/a-hidden-tab-has-no-view", test_a_hidden_tab_has_no_view);
  g_test_add_func ("/tabs/copying-between-tabs", test_copying_between_tabs);
  g_test_add_func ("/tabs/undo-is-offered-while-it-holds", test_undo_is_offered_while_it_holds);
  g_test_add_func ("/tabs/close-and-reopen", test_close_and_reopen);
  g_test_add_func ("/tabs/one-dialog-for-several", test_one_dialog_for_several);
  g_test_add_func ("/tabs/an-open-file-comes-forward", test_an_open_file_comes_forward);
  g_test_add_func ("/tabs/files-open-in-order", test_files_open_in_order);
  g_test_add_func ("/tabs/boards-cross-as-copies", test_boards_cross_as_copies);
  g_test_add_func ("/tabs/replacing-custom", test_replacing_custom_can_be_undone);
  g_test_add_func ("/tabs/custom-does-not-go-unasked", test_custom_does_not_go_unasked);
  g_test_add_func ("/tabs/everything-comes-back", test_everything_comes_back);
  return g_test_run ();
}
