#include "engine/editor/life-forecast.h"
#include "engine/editor/life-tracker.h"
#include "engine/strategies/table/life-strategy-table.h"
#include "tests/engine/editor/editing.h"
#include "tests/support/life-test-strategy.h"

/* A glider on its way to a block. */
#define COLLISION "bo$2bo$3o6$8b2o$8b2o!"
#define BLOCK ((LifeRect){ 8, 8, 2, 2 })

static LifeBoard *
run_to (LifeEditor *editor, guint64 generation)
{
  life_simulation_go_to (life_editor_get_simulation (editor), generation);
  return settle (editor);
}

static void
assert_run_from (LifeEditor *editor, const char *start, guint64 generations)
{
  g_autoptr (LifeBoard) board = life_test_parse (start);
  g_autoptr (LifeBoard) expected = life_strategy_advance (
    life_strategy_get_default (), board, generations, (LifeBudget){ 0 }, NULL, NULL);

  g_assert_true (life_board_equal (settle (editor), expected));
}

static void
assert_way (LifeEditor *editor, gint64 x, gint64 y, gint64 generations)
{
  settle (editor);

  const LifePiece *piece = &life_editor_get_floating (editor)->piece;

  g_assert_cmpint (life_piece_get_way (piece).x, ==, x);
  g_assert_cmpint (life_piece_get_way (piece).y, ==, y);
  g_assert_cmpint (piece->generations, ==, generations);
}

/* With the block one to the right, floating, and the board in generation 60. */
static LifeEditor *
editor_after_a_run (void)
{
  LifeEditor *editor = editor_for (life_test_parse (COLLISION));

  life_editor_select (editor, BLOCK);
  nudge (editor, 1, 0);
  run_to (editor, 60);
  return editor;
}

static void
test_a_nudge_after_a_run (void)
{
  g_autoptr (LifeEditor) editor = editor_after_a_run ();
  LifeSimulation *simulation = life_editor_get_simulation (editor);

  nudge (editor, 1, 0);
  nudge (editor, 1, 0);
  assert_run_from (editor, "bo$2bo$3o6$11b2o$11b2o!", 60);
  assert_way (editor, 3, 0, 0);

  undo (editor);
  assert_run_from (editor, "bo$2bo$3o6$10b2o$10b2o!", 60);
  undo (editor);
  assert_run_from (editor, "bo$2bo$3o6$9b2o$9b2o!", 60);
  assert_way (editor, 1, 0, 0);
  life_simulation_redo (simulation);
  assert_run_from (editor, "bo$2bo$3o6$10b2o$10b2o!", 60);

  run_to (editor, 7);
  assert_run_from (editor, "bo$2bo$3o6$10b2o$10b2o!", 7);
  life_simulation_reset (simulation);
  g_assert_true (life_editor_is_floating (editor));
}

static void
test_a_turn_and_a_drag_after_a_run (void)
{
  g_autoptr (LifeEditor) editor = editor_for (life_test_parse (COLLISION));

  run_to (editor, 4);
  life_editor_select (editor, (LifeRect){ 1, 1, 3, 3 });
  nudge (editor, 0, 1);
  run_to (editor, 60);
  transform (editor, LIFE_TRANSFORM_FLIP_X);
  settle (editor);
  life_editor_move_cursor (editor, (LifePoint){ 1, 2 });
  life_editor_lift (editor);
  life_editor_move_cursor (editor, (LifePoint){ 0, 0 });
  life_editor_place (editor, FALSE);
  assert_way (editor, -1, -1, 0);
  g_assert_cmpuint (life_board_get_generation (settle (editor)), ==, 60);
  life_assert_picture (run_to (editor, 4),
                       ".O......../O........./OOO......./........../........../"
                       "........../........../........../........OO/........OO");

  /* What came before the piece's generation is still there. */
  run_to (editor, 0);
  assert_run_from (editor, COLLISION, 0);
  g_assert_null (life_editor_get_floating (editor));
}

static void
test_waiting_nudges_outlast_the_selection (void)
{
  g_autoptr (LifeEditor) editor = editor_after_a_run ();

  nudge (editor, 1, 0);
  nudge (editor, 1, 0);
  life_editor_select (editor, (LifeRect){ 0 });
  assert_run_from (editor, "bo$2bo$3o6$11b2o$11b2o!", 60);
  assert_selection (editor, (LifeRect){ 0 });
}

static void
test_an_idle_change_is_no_undo_step (void)
{
  g_autoptr (LifeEditor) editor = editor_after_a_run ();

  transform (editor, LIFE_TRANSFORM_FLIP_X);
  settle (editor);
  undo (editor);
  g_assert_cmpuint (life_board_get_generation (settle (editor)), ==, 0);
}

static void
test_another_edit_puts_it_down (void)
{
  g_autoptr (LifeEditor) editor = editor_after_a_run ();

  life_editor_move_cursor (editor, (LifePoint){ 99, 99 });
  life_editor_toggle (editor);
  g_assert_null (life_editor_get_floating (editor));
  nudge (editor, 1, 0);
  g_assert_cmpuint (life_board_get_cell (settle (editor), 99, 99), ==, LIFE_STATE_ALIVE);
}

static void
test_pieces_are_laid (void)
{
  g_autoptr (LifeEditor) editor = editor_for (life_test_parse (COLLISION));
  g_auto (LifePiece) piece = { 0 };
  g_autoptr (LifeBoard) under = NULL;

  life_editor_select (editor, (LifeRect){ 50, 50, 2, 2 });
  g_assert_false (life_editor_dup_piece (editor, &piece, &under));
  life_editor_select (editor, BLOCK);
  g_assert_true (life_editor_dup_piece (editor, &piece, &under));
  nudge (editor, 0, 1);
  run_to (editor, 60);

  for (int i = 1; i <= 2; i++)
    {
      g_auto (LifePiece) again = { 0 };
      g_autoptr (LifeBoard) same = NULL;

      g_assert_true (life_piece_change (&piece, &(LifePieceChange){ LIFE_PIECE_MOVE, { 1, 0 } },
                                        life_rule_conway (), LIFE_RECT_EVERYWHERE, NULL, NULL));
      life_editor_lay_piece (editor, &piece, under);
      assert_way (editor, i, 0, 0);
      g_assert_true (life_editor_dup_piece (editor, &again, &same));
      g_assert_true (same == under);
    }
  assert_run_from (editor, "bo$2bo$3o6$10b2o$10b2o!", 60);
  undo (editor);
  assert_run_from (editor, "bo$2bo$3o6$9b2o$9b2o!", 60);
}

static void
test_the_way_counts_from_where_it_was_placed (void)
{
  g_autoptr (LifeEditor) editor = editor_for (life_test_parse ("o!"));
  g_autoptr (LifeBoard) glider = life_test_parse ("bo$2bo$3o!");

  life_editor_stamp (editor, glider);
  life_editor_move_cursor (editor, (LifePoint){ 40, 40 });
  life_editor_place (editor, FALSE);
  assert_way (editor, 0, 0, 0);
  life_editor_change_piece (editor,
                            (LifePieceChange){ LIFE_PIECE_MOVE, { 3, -1 }, .generations = -9 });
  transform (editor, LIFE_TRANSFORM_ROTATE_LEFT);
  life_editor_change_piece (editor, (LifePieceChange){ LIFE_PIECE_FORWARD });
  assert_way (editor, 3, -1, -8);
}

static void
pick (LifeEditor *editor, gint64 x, gint64 y)
{
  life_editor_move_cursor (editor, (LifePoint){ x, y });
  life_editor_pick (editor, 1);
  settle (editor);
}

static void
test_picking (void)
{
  g_autoptr (LifeEditor) editor = editor_for (life_test_parse (COLLISION));

  pick (editor, 1, 1);
  assert_selection (editor, (LifeRect){ 0, 0, 3, 3 });
  g_assert_false (life_editor_is_floating (editor));
  g_assert_false (life_simulation_can_undo (life_editor_get_simulation (editor)));
  pick (editor, 5, 5);
  assert_selection (editor, (LifeRect){ 0 });
}

static void
test_picking_leaves_what_is_in_the_box (void)
{
  /* A long canoe, with a block in its corner. */
  g_autoptr (LifeEditor) editor =
    editor_for (life_test_parse ("2o6b2o$2o7bo$8bo$7bo$6bo$5bo$4bo$3bo$obo$2o!"));

  pick (editor, 5, 5);
  assert_selection (editor, (LifeRect){ 0, 0, 10, 10 });
  g_assert_true (life_editor_count_selected (editor) == 13);
  life_editor_delete (editor);
  life_assert_picture (settle (editor), "OO/OO");
}

static void
test_picking_on_a_vast_board (void)
{
  g_autoptr (LifeEditor) editor = editor_for (life_test_blinker_field (30));

  pick (editor, 9, 9);
  assert_selection (editor, (LifeRect){ 9, 9, 3, 1 });
}

static LifeBoard *
wait_for (LifeForecast *forecast)
{
  life_assert_eventually (life_forecast_get_board (forecast) != NULL);
  return life_forecast_get_board (forecast);
}

static void
test_the_forecast_comes_true (void)
{
  g_autoptr (LifeEditor) editor = editor_for (life_test_parse (COLLISION));
  g_autoptr (LifeForecast) forecast = life_forecast_new (editor);

  life_editor_select (editor, BLOCK);
  nudge (editor, 1, 0);
  wait_for (forecast);
  nudge (editor, 1, 0);
  g_assert_null (life_forecast_get_board (forecast));
  nudge (editor, -1, 1);

  g_autoptr (LifeBoard) future = life_board_ref (wait_for (forecast));

  run_to (editor, 5);
  g_assert_true (life_forecast_get_board (forecast) == future);
  g_assert_true (life_board_equal (run_to (editor, life_board_get_generation (future)), future));
  g_assert_null (life_forecast_get_board (forecast));

  run_to (editor, 0);
  life_editor_cancel (editor);
  g_assert_null (life_forecast_get_board (forecast));
}

static void
test_the_forecast_of_an_explosion_ends (void)
{
  g_autoptr (LifeEditor) editor = editor_for (life_test_parse ("x=4,y=3,rule=B2/S\n2o$3bo$bo!"));
  g_autoptr (LifeForecast) forecast = life_forecast_new (editor);

  life_editor_select (editor, (LifeRect){ 0, 0, 4, 3 });
  nudge (editor, 1, 0);
  g_assert_cmpuint (life_board_get_generation (wait_for (forecast)), <, 6000);
}

static void
test_a_selected_ship_is_tracked (void)
{
  g_autoptr (LifeEditor) editor = editor_for (life_test_parse ("bo$2bo$3o98$100b2o$100b2o!"));
  g_autoptr (LifeTracker) tracker = life_tracker_new (editor);
  gboolean has_speed = FALSE;

  g_signal_connect_swapped (tracker, "changed", G_CALLBACK (life_test_set_flag), &has_speed);
  life_editor_select (editor, (LifeRect){ 0, 0, 3, 3 });
  run_to (editor, 200);
  life_tracker_update (tracker);
  life_assert_eventually (has_speed);
  life_tracker_update (tracker);
  g_assert_true (life_rect_equal (life_tracker_get_place (tracker), (LifeRect){ 50, 50, 3, 3 }));

  /* By then it has hit the block. */
  run_to (editor, 4000);
  life_tracker_update (tracker);
  g_assert_cmpint (life_tracker_get_place (tracker).x, ==, 50);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/floating/a-nudge-after-a-run", test_a_nudge_after_a_run);
  g_test_add_func ("/floating/a-turn-and-a-drag-after-a-run", test_a_turn_and_a_drag_after_a_run);
  g_test_add_func ("/floating/waiting-nudges-outlast-the-selection",
                   test_waiting_nudges_outlast_the_selection);
  g_test_add_func ("/floating/an-idle-change-is-no-undo-step", test_an_idle_change_is_no_undo_step);
  g_test_add_func ("/floating/another-edit-puts-it-down", test_another_edit_puts_it_down);
  g_test_add_func ("/floating/pieces-are-laid", test_pieces_are_laid);
  g_test_add_func ("/floating/the-way", test_the_way_counts_from_where_it_was_placed);
  g_test_add_func ("/floating/picking", test_picking);
  g_test_add_func ("/floating/picking-leaves-what-is-in-the-box",
                   test_picking_leaves_what_is_in_the_box);
  g_test_add_func ("/floating/picking-on-a-vast-board", test_picking_on_a_vast_board);
  g_test_add_func ("/floating/the-forecast-comes-true", test_the_forecast_comes_true);
  g_test_add_func ("/floating/the-forecast-of-an-explosion-ends",
                   test_the_forecast_of_an_explosion_ends);
  g_test_add_func ("/floating/a-selected-ship-is-tracked", test_a_selected_ship_is_tracked);
  return g_test_run ();
}
