#include "engine/bookmarks/life-bookmarks.h"
#include "tests/support/life-test-canvas.h"

/* With the gun's middle at (-2, -8), an eater here is hit by the first glider and destroyed. Two
 * cells to the left, it eats them all. */
#define MISPLACED_EATER ((LifeRect){ 13, 5, 4, 4 })

static void
pick_up (const char *search)
{
  life_test_keys ("ctrl+f");
  life_test_type (search);
  life_assert_eventually (!life_test_shows ("Simkin"));
  life_test_click ("Stamp onto the Board, or Drag It There");
  life_assert_eventually (life_editor_get_ghost (life_test_get_editor ()) != NULL);
}

static guint64
count_eater_cells (GtkWindow *window)
{
  g_autoptr (LifeBoard) eater = life_board_crop (life_test_get_board (window), MISPLACED_EATER);

  return (guint64) life_board_get_population (eater);
}

static void
build (GtkWindow *window)
{
  life_test_keys ("alt+2");
  life_assert_eventually (life_test_get_population (window) == 0);

  pick_up ("gosper glider gun");
  life_test_click_cell (-2, -8, GDK_BUTTON_PRIMARY);
  life_assert_eventually (life_test_get_population (window) == 36);

  pick_up ("eater");
  life_test_point_at (15, 7);
  life_test_screenshot ("journey-stamp");
  life_test_click_cell (15, 7, GDK_BUTTON_PRIMARY);
  life_assert_eventually (count_eater_cells (window) == 7);
}

static void
run_and_rewind (GtkWindow *window)
{
  life_test_keys ("ctrl+Up ctrl+Up ctrl+Up space");
  life_assert_eventually (life_test_get_generation (window) >= 90);
  life_test_keys ("space");
  g_assert_cmpuint (count_eater_cells (window), !=, 7);

  life_test_keys ("ctrl+g");
  life_test_find_dialog (window);
  life_test_keys ("ctrl+a 4 2 Return");
  life_assert_eventually (life_test_get_generation (window) == 42 && gtk_window_is_active (window));
  life_test_keys ("comma comma");
  life_assert_eventually (life_test_get_generation (window) == 40);
  g_assert_cmpuint (count_eater_cells (window), ==, 7);
}

static void
mend (GtkWindow *window)
{
  life_test_keys ("Escape");
  life_test_click ("Select a Rectangle (F4)");
  life_test_drag_cells (13, 5, 16, 8, GDK_BUTTON_PRIMARY);
  life_test_drag_cells (15, 7, 13, 7, GDK_BUTTON_PRIMARY);
  life_test_screenshot ("journey-mended");
  life_test_keys ("Escape");

  GtkLabel *summary = GTK_LABEL (life_test_find ("behavior_summary"));

  life_assert_eventually (strstr (gtk_label_get_text (summary), "scillator") != NULL &&
                          life_test_shows ("eriod 30"));
  g_assert_cmpuint (life_test_get_generation (window), ==, 40);
  life_test_screenshot ("journey-identified");
}

static void
export_gif (GtkWindow *window)
{
  g_autofree char *path = g_build_filename (g_get_home_dir (), "gun.gif", NULL);
  g_autofree char *contents = NULL;

  life_test_keys ("ctrl+e");

  GtkWindow *dialog = life_test_find_dialog (window);

  life_test_click ("format_row");
  life_test_click ("GIF Animation");
  life_test_find ("loop_switch");
  life_test_screenshot ("journey-export");
  life_test_click ("export_button");
  life_test_choose_file (dialog, path);
  life_assert_eventually (life_test_shows ("Exported “gun.gif”"));
  g_assert_true (g_file_get_contents (path, &contents, NULL, NULL));
  g_assert_true (g_str_has_prefix (contents, "GIF89a"));
}

static void
test_gun_and_eater (void)
{
  GtkWindow *window = life_test_window_open ();

  build (window);
  run_and_rewind (window);
  mend (window);
  life_test_keys ("ctrl+d");
  life_assert_eventually (g_list_model_get_n_items (G_LIST_MODEL (life_bookmarks_get_default ())) ==
                          1);
  export_gif (window);
  life_test_window_close (window);
}

/* The board has four rows. */
static void
test_stamp_on_a_small_board (void)
{
  GtkWindow *window = life_test_window_open_board (NULL);

  pick_up ("gosper glider gun");
  life_test_find ("The border was removed to make room");
  life_test_screenshot ("journey-first-stamp");
  life_test_keys ("alt+Up Return");
  life_assert_eventually (life_test_get_population (window) == 5 + 36);
  g_assert_true (life_rect_contains (life_viewport_get_area (life_test_get_viewport ()),
                                     life_board_get_box (life_test_get_board (window))));
  life_test_window_close (window);
}

int
main (int argc, char **argv)
{
  life_test_window_init (&argc, &argv);
  g_test_add_func ("/journey/stamp-on-a-small-board", test_stamp_on_a_small_board);
  g_test_add_func ("/journey/gun-and-eater", test_gun_and_eater);
  return g_test_run ();
}
