#include "engine/board/rules/life-extra-states.h"
#include "tests/engine/editor/editing.h"
#include "tests/support/life-test-strategy.h"

static void
count_signal (guint *count)
{
  (*count)++;
}

static void
note_cut_off (LifeEditor *editor, const char *dropped, const LifeCount *count, LifeCount *noted)
{
  *noted = *count;
}

/* Gives the number of cells cut off. */
static LifeCount
place (LifeEditor *editor, gboolean keep_ghost)
{
  LifeCount count = G_MAXUINT;
  gulong handler = g_signal_connect (editor, "placed", G_CALLBACK (note_cut_off), &count);

  life_editor_place (editor, keep_ghost);
  g_signal_handler_disconnect (editor, handler);
  return count;
}

static void
test_strokes (void)
{
  g_autoptr (LifeEditor) editor = editor_for (life_test_board ("..../..../....", LIFE_EDGES_DEAD));

  /* Outside the edges, a stroke draws nothing. */
  life_editor_move_cursor (editor, (LifePoint){ 0, 0 });
  life_editor_begin_stroke (editor, TRUE, FALSE);
  life_editor_move_cursor (editor, (LifePoint){ 6, 0 });
  life_editor_move_cursor (editor, (LifePoint){ 6, 2 });
  life_editor_move_cursor (editor, (LifePoint){ 2, 2 });
  life_editor_end_stroke (editor);
  life_assert_picture (settle (editor), "OOOO/..../..OO");
  undo (editor);
  life_assert_picture (settle (editor), "..../..../....");

  life_editor_begin_stroke (editor, TRUE, TRUE);
  life_editor_move_cursor (editor, (LifePoint){ 2, 0 });
  life_editor_move_cursor (editor, (LifePoint){ 0, 0 });
  life_assert_picture (settle (editor), "O.../.O../..O.");
  g_assert_true (life_editor_cancel (editor));
  life_assert_picture (settle (editor), "..../..../....");
  g_assert_false (life_editor_cancel (editor));
}

static void
test_endless_line_is_refused (void)
{
  g_autoptr (LifeEditor) editor = editor_for (life_test_board ("O", LIFE_EDGES_UNBOUNDED));

  life_editor_move_cursor (editor, (LifePoint){ LIFE_COORDINATE_MAX, 0 });
  g_assert_false (life_editor_draw_line (editor, TRUE));
  life_editor_move_cursor (editor, (LifePoint){ 9999, 5 });
  g_assert_true (life_editor_draw_line (editor, TRUE));
  g_assert_true (life_board_get_population (settle (editor)) == 10000);
}

static void
test_rotation_and_its_undo (void)
{
  g_autoptr (LifeEditor) editor = editor_for (life_test_board ("OO../..../...O", LIFE_EDGES_DEAD));

  life_editor_select (editor, (LifeRect){ 0, 0, 3, 1 });
  transform (editor, LIFE_TRANSFORM_ROTATE_LEFT);
  life_assert_picture (settle (editor), "..../.O../.O.O");
  assert_selection (editor, (LifeRect){ 1, 0, 1, 3 });

  undo (editor);
  assert_selection (editor, (LifeRect){ 0, 0, 3, 1 });
  life_simulation_redo (life_editor_get_simulation (editor));
  assert_selection (editor, (LifeRect){ 1, 0, 1, 3 });

  life_editor_select (editor, LIFE_RECT_EVERYWHERE);
  guint n_refusals = 0;

  g_signal_connect_swapped (editor, "refused", G_CALLBACK (count_signal), &n_refusals);
  transform (editor, LIFE_TRANSFORM_ROTATE_LEFT);
  g_assert_cmpuint (n_refusals, ==, 1);
  life_assert_picture (settle (editor), "..../.O../.O.O");
}

static void
test_large_edits_wait_their_turn (void)
{
  LifeRect area = { -301, 77, 1201, 900 };
  g_autoptr (LifeBoard) soup = life_test_soup (life_rule_conway (), LIFE_EDGES_UNBOUNDED, area, 3);
  g_autoptr (LifeEditor) editor = editor_for (life_board_ref (soup));

  life_editor_select (editor, area);
  for (int turn = 0; turn < 4; turn++)
    transform (editor, LIFE_TRANSFORM_ROTATE_RIGHT);
  g_assert_true (life_editor_get_board (editor) == soup);
  g_assert_true (life_board_same_cells (settle (editor), soup));

  undo (editor);
  g_assert_cmpint (life_board_get_box (settle (editor)).width, ==, area.height);
}

static void
test_quick_edit_follows_a_slow_one (void)
{
  g_autoptr (LifeEditor) editor = editor_for (life_test_board (".", LIFE_EDGES_UNBOUNDED));

  life_editor_fill (editor, (LifeRect){ 0, 0, 300, 300 }, 1, LIFE_GROUP_NONE, 0);
  life_editor_select (editor, (LifeRect){ 0, 0, 300, 100 });
  life_editor_delete (editor);
  g_assert_true (life_board_get_population (settle (editor)) == 60000);
}

static void
test_ghost (void)
{
  g_autoptr (LifeEditor) editor = editor_for (life_test_board ("..../..../...O", LIFE_EDGES_DEAD));
  g_autoptr (LifeBoard) hook = life_test_board ("..../OOO./O...", LIFE_EDGES_DEAD);

  life_editor_stamp (editor, hook);
  transform (editor, LIFE_TRANSFORM_FLIP_X);
  life_editor_move_cursor (editor, (LifePoint){ 1, 1 });
  life_assert_picture (settle (editor), "..../..../...O");
  g_assert_true (place (editor, TRUE) == 0);
  life_assert_picture (settle (editor), "OOO./..O./...O");

  life_editor_move_cursor (editor, (LifePoint){ 3, 2 });
  g_assert_true (place (editor, FALSE) == 2);
  life_assert_picture (settle (editor), "OOO./..OO/...O");
  g_assert_null (life_editor_get_ghost (editor));
}

static void
test_lift (void)
{
  g_autoptr (LifeEditor) editor = editor_for (life_test_board ("OO../...O", LIFE_EDGES_DEAD));

  life_editor_select (editor, (LifeRect){ 0, 0, 2, 1 });
  life_editor_move_cursor (editor, (LifePoint){ 0, 0 });
  life_editor_lift (editor);
  life_editor_move_cursor (editor, (LifePoint){ 1, 1 });
  life_assert_picture (life_editor_get_backdrop (editor), "..../...O");
  life_assert_picture (settle (editor), "OO../...O");
  life_editor_place (editor, FALSE);
  life_assert_picture (settle (editor), "..../.OOO");
  assert_selection (editor, (LifeRect){ 1, 1, 2, 1 });

  /* What was lifted from one board must not be placed on another. */
  life_editor_lift (editor);
  undo (editor);
  g_assert_null (life_editor_get_ghost (editor));
  life_assert_picture (life_editor_get_backdrop (editor), "OO../...O");

  life_editor_lift (editor);
  life_editor_fill (editor, (LifeRect){ 0, 1, 2, 1 }, 1, LIFE_GROUP_NONE, 0);
  g_assert_null (life_editor_get_ghost (editor));
  life_assert_picture (life_editor_get_backdrop (editor), "OO../OO.O");
}

static void
test_edges_cut_off (void)
{
  g_autoptr (LifeEditor) editor = editor_for (life_test_board (LIFE_TEST_GLIDER, LIFE_EDGES_DEAD));
  LifeRect bounds = { 0, 0, 2, 2 };

  life_editor_select (editor, LIFE_RECT_EVERYWHERE);
  g_assert_true (life_editor_set_edges (editor, life_edges_new (LIFE_EDGES_WRAP, bounds)) == 4);
  assert_selection (editor, bounds);
  undo (editor);
  life_assert_picture (settle (editor), LIFE_TEST_GLIDER);
}

static void
test_nothing_drops_a_running_fill (void)
{
  g_autoptr (LifeEditor) editor = editor_for (life_test_board (".", LIFE_EDGES_UNBOUNDED));
  LifeSimulation *simulation = life_editor_get_simulation (editor);
  LifeRule *seeds = life_test_counting_rule (1 << 2, 0);

  life_editor_fill (editor, (LifeRect){ 0, 0, 300, 300 }, 1, LIFE_GROUP_NONE, 0);
  life_editor_move_cursor (editor, (LifePoint){ 0, -5 });
  life_editor_toggle (editor);
  life_editor_set_rule (editor, seeds, NULL);
  life_editor_set_edges (editor, life_edges_new (LIFE_EDGES_WRAP, (LifeRect){ 0, -9, 400, 400 }));
  life_simulation_go_to (simulation, 0);
  life_simulation_reset (simulation);

  /* This stroke outlasts the queue, and is one step all the same. */
  life_editor_move_cursor (editor, (LifePoint){ 0, 0 });
  life_editor_begin_stroke (editor, FALSE, FALSE);
  life_editor_move_cursor (editor, (LifePoint){ 9, 0 });
  g_assert_true (life_board_get_population (settle (editor)) == 90001 - 10);
  life_editor_move_cursor (editor, (LifePoint){ 19, 0 });
  life_editor_end_stroke (editor);
  g_assert_true (life_board_get_population (settle (editor)) == 90001 - 20);

  undo (editor);
  g_assert_true (life_board_get_population (settle (editor)) == 90001);
  g_assert_true (life_rule_equal (life_board_get_rule (settle (editor)), seeds));
  g_assert_true (life_edges_are_finite (life_board_get_edges (settle (editor))));
}

static void
test_undo_takes_back_a_running_fill (void)
{
  g_autoptr (LifeEditor) editor = editor_for (life_test_board (".", LIFE_EDGES_UNBOUNDED));

  life_editor_toggle (editor);
  life_editor_fill (editor, (LifeRect){ 0, 0, 300, 300 }, 1, LIFE_GROUP_NONE, 0);
  undo (editor);
  g_assert_true (life_board_get_population (settle (editor)) == 1);
}

static void
keep_text (char **kept, const char *text)
{
  *kept = g_strdup (text);
}

static void
test_cut_erases_only_what_it_has_written (void)
{
  g_autoptr (LifeBoard) vast = life_test_blinker_field (30);
  g_autoptr (LifeEditor) editor = editor_for (life_board_ref (vast));
  g_autofree char *text = NULL;
  gboolean failed = FALSE;

  g_signal_connect_swapped (editor, "cut", G_CALLBACK (keep_text), &text);
  g_signal_connect_swapped (life_editor_get_simulation (editor), "edit-failed",
                            G_CALLBACK (life_test_set_flag), &failed);
  life_editor_select (editor, life_board_get_box (vast));
  life_editor_cut (editor);
  g_assert_true (settle (editor) == vast);
  g_assert_true (failed);
  g_assert_null (text);

  life_editor_select (editor, (LifeRect){ 9, 9, 3, 1 });
  life_editor_cut (editor);
  g_assert_true (life_board_get_population (settle (editor)) ==
                 life_board_get_population (vast) - 3);
  g_assert_true (g_str_has_suffix (text, "\n3o!\n"));
  g_assert_true (life_rect_is_empty (life_editor_get_selection (editor)));
}

static void
test_pen (void)
{
  g_autoptr (LifeEditor) editor = editor_for (life_test_parse ("x=1,y=1,rule=LifeHistory\nA!"));

  life_editor_move_cursor (editor, (LifePoint){ 0, 0 });
  life_editor_set_pen (editor, LIFE_STATE_BOUNDARY);
  life_editor_toggle (editor);
  g_assert_cmpuint (life_board_get_cell (settle (editor), 0, 0), ==, LIFE_STATE_BOUNDARY);

  life_editor_set_rule (editor, life_test_rule ("/2/3"), NULL);
  g_assert_cmpuint (life_board_count_cells (settle (editor)), ==, 0);
  g_assert_cmpuint (life_editor_get_pen (editor), ==, LIFE_STATE_ALIVE);
  undo (editor);
  g_assert_cmpuint (life_board_get_cell (settle (editor), 0, 0), ==, LIFE_STATE_BOUNDARY);
}

static void
test_hexagonal_turn (void)
{
  g_autoptr (LifeEditor) editor = editor_for (life_test_parse ("x=3,y=1,rule=B2/S34H\n3o!"));

  life_editor_select (editor, (LifeRect){ -2, -2, 9, 9 });
  transform (editor, LIFE_TRANSFORM_ROTATE_RIGHT);
  life_assert_picture (settle (editor), "O../.O./..O");
  assert_selection (editor, (LifeRect){ 0, -1, 3, 3 });
}

static void
test_nudging_leaves_the_neighbors_whole (void)
{
  g_autoptr (LifeEditor) editor = editor_for (life_test_board ("O.OO./..OO.", LIFE_EDGES_DEAD));

  life_editor_select (editor, (LifeRect){ 0, 0, 2, 2 });
  nudge (editor, 1, 0);
  life_assert_picture (settle (editor), ".OOO./..OO.");
  g_assert_true (life_editor_count_selected (editor) == 1);
  nudge (editor, -1, 0);
  nudge (editor, -1, 0);
  life_assert_picture (settle (editor), "O.OO./..OO.");

  /* It floats again after Undo, and after a run that is taken back. */
  nudge (editor, 2, 0);
  nudge (editor, 1, 0);
  undo (editor);
  life_simulation_go_to (life_editor_get_simulation (editor), 3);
  settle (editor);
  g_assert_false (life_editor_is_floating (editor));
  life_simulation_reset (life_editor_get_simulation (editor));
  life_editor_lift (editor);
  life_assert_picture (life_editor_get_backdrop (editor), "..OO./..OO.");
  life_editor_cancel (editor);
  life_editor_delete (editor);
  life_assert_picture (settle (editor), "..OO./..OO.");
}

static void
test_nudges_of_a_large_board_wait_their_turn (void)
{
  LifeRect area = { -301, 77, 401, 300 };
  g_autoptr (LifeBoard) soup = life_test_soup (life_rule_conway (), LIFE_EDGES_UNBOUNDED, area, 3);
  g_autoptr (LifeBoard) rest = life_board_erase (soup, (LifeRect){ -50, 100, 70, 70 });
  g_autoptr (LifeEditor) editor = editor_for (life_board_ref (soup));

  life_editor_select (editor, (LifeRect){ -50, 100, 70, 70 });
  nudge (editor, 33, 5);
  transform (editor, LIFE_TRANSFORM_ROTATE_LEFT);
  life_editor_delete (editor);
  g_assert_true (life_board_same_cells (settle (editor), rest));
}

static void
test_paste_modes (void)
{
  g_autoptr (LifeEditor) editor = editor_for (life_test_board ("OO.O", LIFE_EDGES_DEAD));
  g_autoptr (LifeBoard) pair = life_test_board ("O.O", LIFE_EDGES_DEAD);

  life_editor_stamp (editor, pair);
  life_editor_move_cursor (editor, (LifePoint){ 1, 0 });
  place (editor, FALSE);
  life_assert_picture (settle (editor), "OOOO");
  g_object_set (editor, "paste-mode", "xor", NULL);
  life_assert_picture (settle (editor), ".OOO");
  g_object_set (editor, "paste-mode", "replace", NULL);
  life_assert_picture (settle (editor), "O.OO");
}

static void
advance (LifeEditor *editor, int generations)
{
  for (int i = 0; i < ABS (generations); i++)
    life_editor_change_piece (
      editor, (LifePieceChange){ generations > 0 ? LIFE_PIECE_FORWARD : LIFE_PIECE_BACK });
  settle (editor);
}

static void
test_a_glider_is_rephased_alone (void)
{
  g_autoptr (LifeBoard) board =
    life_test_board (".O........OOO/..O........../OOO..........", LIFE_EDGES_UNBOUNDED);
  g_autoptr (LifeEditor) editor = editor_for (life_board_ref (board));

  life_editor_select (editor, (LifeRect){ -2, -2, 7, 7 });
  life_editor_shrink_selection (editor);
  assert_selection (editor, (LifeRect){ 0, 0, 3, 3 });
  advance (editor, -4);
  assert_selection (editor, (LifeRect){ -1, -1, 3, 3 });
  advance (editor, 8);
  assert_selection (editor, (LifeRect){ 1, 1, 3, 3 });
  advance (editor, -4);
  g_assert_true (life_board_equal (settle (editor), board));
}

static void
test_going_back_is_turned_too (void)
{
  g_autoptr (LifeEditor) editor =
    editor_for (life_test_board (".OO/OO./.O.", LIFE_EDGES_UNBOUNDED));
  guint n_refusals = 0;

  g_signal_connect_swapped (editor, "refused", G_CALLBACK (count_signal), &n_refusals);
  life_editor_select (editor, (LifeRect){ 0, 0, 3, 3 });
  advance (editor, 9);
  transform (editor, LIFE_TRANSFORM_ROTATE_RIGHT);
  advance (editor, -9);
  transform (editor, LIFE_TRANSFORM_ROTATE_LEFT);
  life_assert_picture (settle (editor), ".OO/OO./.O.");
  g_assert_cmpuint (n_refusals, ==, 0);
  advance (editor, -1);
  g_assert_cmpuint (n_refusals, ==, 1);
}

static void
test_a_large_ghost_is_placed_once_it_is_turned (void)
{
  g_autoptr (LifeBoard) soup =
    life_test_soup (life_rule_conway (), LIFE_EDGES_UNBOUNDED, (LifeRect){ 0, 0, 400, 100 }, 5);
  g_autoptr (LifeEditor) editor = editor_for (life_test_board (".", LIFE_EDGES_UNBOUNDED));

  life_editor_stamp (editor, soup);
  transform (editor, LIFE_TRANSFORM_ROTATE_RIGHT);
  g_assert_cmpint (life_editor_get_ghost (editor)->piece.area.width, ==, 400);
  life_editor_place (editor, FALSE);
  g_assert_cmpint (life_board_get_box (settle (editor)).height, ==, 400);
}

static void
test_a_ghost_shows_what_the_rule_keeps (void)
{
  g_autoptr (LifeBoard) marked = life_test_parse ("x=3,y=1,rule=LifeHistory\nABD!");
  g_autoptr (LifeEditor) editor = editor_for (life_test_board ("....", LIFE_EDGES_DEAD));

  life_editor_stamp (editor, marked);
  g_assert_true (life_board_count_cells (life_editor_get_ghost (editor)->cells) == 1);
  life_editor_set_rule (editor, life_board_get_rule (marked), NULL);
  g_assert_true (life_board_count_cells (life_editor_get_ghost (editor)->cells) == 3);
  g_assert_true (place (editor, FALSE) == 0);
}

static void
test_a_new_soup_starts_at_zero (void)
{
  g_autoptr (LifeEditor) editor = editor_for (life_test_board ("OO/OO", LIFE_EDGES_UNBOUNDED));

  life_simulation_go_to (life_editor_get_simulation (editor), 7);
  settle (editor);
  life_editor_fill (editor, (LifeRect){ 9, 9, 2, 2 }, 1, LIFE_GROUP_NONE, 0);
  g_assert_cmpuint (life_board_get_generation (settle (editor)), ==, 7);
  life_editor_select (editor, LIFE_RECT_EVERYWHERE);
  life_editor_delete (editor);
  life_editor_fill (editor, (LifeRect){ 9, 9, 2, 2 }, 1, LIFE_GROUP_NONE, 0);
  g_assert_cmpuint (life_board_get_generation (settle (editor)), ==, 0);
}

static void
test_marks (void)
{
  g_autoptr (LifeEditor) editor = editor_for (life_test_board ("OO.O", LIFE_EDGES_UNBOUNDED));

  life_editor_select (editor, (LifeRect){ 1, 0, 2, 1 });
  life_editor_mark (editor, TRUE);
  g_assert_true (life_rule_has (life_board_get_rule (settle (editor)), LIFE_FEATURE_HISTORY));
  g_assert_cmpuint (life_board_get_cell (settle (editor), 0, 0), ==, LIFE_STATE_ALIVE);
  g_assert_cmpuint (life_board_get_cell (settle (editor), 1, 0), ==, LIFE_STATE_MARKED_ALIVE);

  life_editor_mark (editor, FALSE);
  g_assert_cmpuint (life_board_get_top_state (settle (editor)), ==, LIFE_STATE_ALIVE);
  life_assert_picture (settle (editor), "OO.O");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/editor/strokes", test_strokes);
  g_test_add_func ("/editor/endless-line-is-refused", test_endless_line_is_refused);
  g_test_add_func ("/editor/rotation-and-its-undo", test_rotation_and_its_undo);
  g_test_add_func ("/editor/large-edits-wait-their-turn", test_large_edits_wait_their_turn);
  g_test_add_func ("/editor/quick-edit-follows-a-slow-one", test_quick_edit_follows_a_slow_one);
  g_test_add_func ("/editor/ghost", test_ghost);
  g_test_add_func ("/editor/lift", test_lift);
  g_test_add_func ("/editor/edges-cut-off", test_edges_cut_off);
  g_test_add_func ("/editor/nothing-drops-a-running-fill", test_nothing_drops_a_running_fill);
  g_test_add_func ("/editor/undo-takes-back-a-running-fill", test_undo_takes_back_a_running_fill);
  g_test_add_func ("/editor/cut", test_cut_erases_only_what_it_has_written);
  g_test_add_func ("/editor/pen", test_pen);
  g_test_add_func ("/editor/hexagonal-turn", test_hexagonal_turn);
  g_test_add_func ("/editor/nudging-leaves-the-neighbors-whole",
                   test_nudging_leaves_the_neighbors_whole);
  g_test_add_func ("/editor/nudges-of-a-large-board-wait-their-turn",
                   test_nudges_of_a_large_board_wait_their_turn);
  g_test_add_func ("/editor/paste-modes", test_paste_modes);
  g_test_add_func ("/editor/a-glider-is-rephased-alone", test_a_glider_is_rephased_alone);
  g_test_add_func ("/editor/going-back-is-turned-too", test_going_back_is_turned_too);
  g_test_add_func ("/editor/a-large-ghost-is-placed-once-it-is-turned",
                   test_a_large_ghost_is_placed_once_it_is_turned);
  g_test_add_func ("/editor/a-ghost-shows-what-the-rule-keeps",
                   test_a_ghost_shows_what_the_rule_keeps);
  g_test_add_func ("/editor/a-new-soup-starts-at-zero", test_a_new_soup_starts_at_zero);
  g_test_add_func ("/editor/marks", test_marks);
  return g_test_run ();
}
