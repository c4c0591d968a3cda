#include "engine/bookmarks/life-bookmarks.h"
#include "tests/support/life-test-canvas.h"

/* A glider on its way to a block. */
#define COLLISION "bo$2bo$3o6$8b2o$8b2o!"

static GtkWindow *
open_with_select (const char *pattern)
{
  g_autoptr (LifeBoard) board = life_test_parse (pattern);
  GtkWindow *window = life_test_window_open_board (board);

  life_test_keys ("F4");
  return window;
}

static void
pick (gint64 x, gint64 y, const char *size)
{
  life_test_click_cell (x, y, GDK_BUTTON_PRIMARY);
  life_assert_eventually (life_test_shows (size));
}

static void
run_to (GtkWindow *window, guint64 generation)
{
  life_simulation_go_to (life_test_get_simulation (window), generation);
  life_assert_eventually (life_test_get_generation (window) == generation);
}

static void
test_a_collision_is_tuned (void)
{
  GtkWindow *window = open_with_select (COLLISION);

  pick (2, 2, "Selected: 3 × 3, 5 cells");
  life_test_keys ("Right Right Right Up bracketleft");
  life_assert_eventually (life_test_shows ("Moved 3 right, 1 up, 1 generation back") &&
                          life_test_shows ("The faint cells are generation"));

  run_to (window, 50);
  g_assert_true (life_test_shows ("Floating in generation 0"));
  life_test_keys ("Left Left Left Down bracketright");
  life_assert_eventually (life_test_shows ("Nothing is left by generation"));
  g_assert_false (life_test_shows ("Moved"));
  g_assert_cmpuint (life_test_get_generation (window), ==, 50);
  g_assert_cmpuint (life_test_get_population (window), ==, 0);
  life_test_window_close (window);
}

static void
test_a_picked_ship_is_nudged_after_a_run (void)
{
  GtkWindow *window = open_with_select (COLLISION);

  pick (2, 2, "Selected: 3 × 3, 5 cells");
  run_to (window, 50);
  g_assert_cmpuint (life_test_get_population (window), ==, 0);
  life_test_keys ("x");
  life_assert_eventually (life_test_get_population (window) == 9);
  life_test_window_close (window);
}

static void
type_amounts (GtkWindow *window, const char *key, const char *amounts)
{
  life_test_keys (key);
  life_test_find_dialog (window);
  life_test_keys (amounts);
}

static void
test_a_part_is_shifted_tiled_kept_and_wrapped (void)
{
  GtkWindow *window = open_with_select (COLLISION);
  GListModel *bookmarks = G_LIST_MODEL (life_bookmarks_get_default ());

  life_test_point_at (8, 8);
  life_test_keys ("Return");
  life_assert_eventually (life_test_shows ("Selected: 2 × 2, 4 cells"));

  type_amounts (window, "shift+m", "5 Tab 1 e 1 2 Return");
  g_assert_true (life_test_shows ("Type a whole number from"));
  life_test_keys ("ctrl+a minus 2 Tab 4 Return");
  life_assert_eventually (life_test_shows ("Moved 5 right, 2 up, 4 generations ahead"));

  type_amounts (window, "shift+t", "3 Tab Tab 2 Tab 2 Return");
  life_assert_eventually (life_test_shows ("Floating: 10 × 6, 24 cells"));

  life_test_keys ("shift+b");
  life_assert_eventually (g_list_model_get_n_items (bookmarks) == 1);

  g_autoptr (LifeBookmark) part = g_list_model_get_item (bookmarks, 0);

  g_assert_true (life_board_get_population (life_bookmark_get_pattern (part)->board) == 24);

  life_test_click ("Selection Menu");
  life_test_click ("Make a Torus");
  life_assert_eventually (life_test_shows ("5 cells were cut off"));
  g_assert_true (life_edges_equal (life_board_get_edges (life_test_get_board (window)),
                                   life_edges_new (LIFE_EDGES_WRAP, (LifeRect){ 13, 6, 10, 6 })));
  life_test_window_close (window);
}

static gboolean
is_in_sight (gint64 x, gint64 y)
{
  return life_rect_has_cell (life_viewport_get_area (life_test_get_viewport ()), x, y);
}

static void
test_follow (void)
{
  GtkWindow *window = open_with_select ("8b2o$8b2o3$bo$2bo$3o!");

  g_object_set (life_test_get_canvas (), "follow", TRUE, NULL);
  life_test_keys ("minus");

  double cell_size = life_test_get_viewport ()->cell_size;

  /* Too large for the view, and as a whole it stays where it is. */
  run_to (window, 4000);
  g_assert_true (is_in_sight (8, 0));

  run_to (window, 0);
  pick (2, 6, "Selected: 3 × 3");
  run_to (window, 4000);
  life_assert_eventually (is_in_sight (1001, 1005));
  g_assert_cmpfloat (life_test_get_viewport ()->cell_size, ==, cell_size);

  life_test_keys ("Escape f");
  run_to (window, 8000);
  g_assert_true (is_in_sight (8, 0) && is_in_sight (2001, 2005));
  life_test_window_close (window);
}

static void
test_follow_stays_on_a_part_of_a_large_ship (void)
{
  GtkWindow *window = open_with_select ("bo$2bo$3o900$bo$2bo$3o!");

  g_object_set (life_test_get_canvas (), "follow", TRUE, NULL);
  life_canvas_fit_area (life_test_get_canvas (), (LifeRect){ 0, 0, 3, 3 });
  run_to (window, 4000);
  g_assert_true (is_in_sight (1001, 1001));
  g_assert_false (is_in_sight (1001, 1903));
  life_test_window_close (window);
}

int
main (int argc, char **argv)
{
  life_test_window_init (&argc, &argv);
  g_test_add_func ("/building/a-collision-is-tuned", test_a_collision_is_tuned);
  g_test_add_func ("/building/a-part-is-shifted-tiled-kept-and-wrapped",
                   test_a_part_is_shifted_tiled_kept_and_wrapped);
  g_test_add_func ("/building/follow", test_follow);
  g_test_add_func ("/building/follow-stays-on-a-part-of-a-large-ship",
                   test_follow_stays_on_a_part_of_a_large_ship);
  g_test_add_func ("/building/picked-ship-after-a-run", test_a_picked_ship_is_nudged_after_a_run);
  return g_test_run ();
}
