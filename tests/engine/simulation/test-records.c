#include "engine/board/life-board-edit.h"
#include "engine/simulation/observers/life-population-log.h"
#include "engine/simulation/observers/life-trail.h"
#include "engine/strategies/table/life-strategy-table.h"
#include "tests/support/life-test.h"

static LifeBoard *
board_at (guint64 generation)
{
  g_autoptr (LifeBoard) board = life_test_board (generation % 2 ? "O" : "OO", LIFE_EDGES_DEAD);

  return life_board_with_generation (board, generation);
}

static void
log_generation (LifePopulationLog *log, guint64 generation, LifeChange change)
{
  g_autoptr (LifeBoard) board = board_at (generation);

  life_population_log_record (log, board, change);
}

static void
test_population_log (void)
{
  g_autofree LifePopulationLog *log = g_new0 (LifePopulationLog, 1);

  for (guint64 generation = 0; generation <= 20000; generation++)
    log_generation (log, generation, LIFE_CHANGE_RUN);
  g_assert_cmpuint (log->entries[0].generation, ==, 0);
  for (guint i = 1; i < log->length; i++)
    {
      g_assert_cmpuint (log->entries[i].generation - log->entries[i - 1].generation, <, 100);
      g_assert_true (log->entries[i].population == 2 - log->entries[i].generation % 2);
    }

  log_generation (log, 500, LIFE_CHANGE_RUN);
  g_assert_cmpuint (log->entries[log->length - 1].generation, ==, 20000);
  log_generation (log, 500, LIFE_CHANGE_EDIT);
  g_assert_cmpuint (log->entries[log->length - 1].generation, ==, 500);
  g_assert_cmpuint (log->length, >, 2);
  log_generation (log, 700, LIFE_CHANGE_LOAD);
  g_assert_cmpuint (log->length, ==, 1);
}

static void
test_population_log_fills_in_a_jump (void)
{
  g_autofree LifePopulationLog *log = g_new0 (LifePopulationLog, 1);

  log_generation (log, 0, LIFE_CHANGE_LOAD);
  log_generation (log, 20000, LIFE_CHANGE_RUN);
  log_generation (log, 501, LIFE_CHANGE_RUN);
  log_generation (log, 501, LIFE_CHANGE_RUN);
  g_assert_cmpuint (log->length, ==, 3);
  g_assert_cmpuint (log->entries[1].generation, ==, 501);
  g_assert_true (log->entries[1].population == 1);

  for (guint64 generation = 0; generation < 20000; generation++)
    log_generation (log, generation, LIFE_CHANGE_RUN);
  g_assert_cmpuint (log->entries[log->length - 1].generation, ==, 20000);
  for (guint i = 1; i < log->length; i++)
    {
      g_assert_cmpuint (log->entries[i].generation, >, log->entries[i - 1].generation);
      g_assert_cmpuint (log->entries[i].generation - log->entries[i - 1].generation, <, 100);
    }
}

static void
follow (LifeSimulation *simulation, LifeChange change, LifePopulationLog *log)
{
  life_population_log_follow (log, simulation, change);
}

static void
take_random_turn (LifeSimulation *simulation)
{
  LifeBoard *board = life_simulation_get_board (simulation);
  g_autoptr (LifeBoard) soup =
    life_board_fill_random (board, (LifeRect){ 0, 0, 12, 12 }, 0.4, g_test_rand_int (), NULL, NULL);
  guint64 first = life_board_get_generation (life_simulation_get_first (simulation));
  int turn = g_test_rand_int_range (0, 20);

  if (turn < 1)
    life_simulation_load (simulation, soup);
  else if (turn < 5)
    life_simulation_edit (simulation, soup);
  else if (turn < 9)
    life_simulation_undo (simulation);
  else if (turn < 12)
    life_simulation_redo (simulation);
  else
    life_simulation_go_to (simulation, first + g_test_rand_int_range (0, 20));
  life_assert_eventually (!life_simulation_is_busy (simulation));
}

static void
go_to (LifeSimulation *simulation, guint64 generation)
{
  life_simulation_go_to (simulation, generation);
  life_assert_eventually (!life_simulation_is_busy (simulation));
}

static void
test_population_log_follows_undo (void)
{
  g_autoptr (LifeBoard) board = life_test_board (LIFE_TEST_GLIDER, LIFE_EDGES_UNBOUNDED);
  g_autoptr (LifeBoard) edited = board_at (1);
  g_autoptr (LifeSimulation) simulation = life_simulation_new (board);
  g_autofree LifePopulationLog *log = g_new0 (LifePopulationLog, 1);

  g_signal_connect (simulation, "generation-changed", G_CALLBACK (follow), log);
  follow (simulation, LIFE_CHANGE_LOAD, log);
  go_to (simulation, 9);
  go_to (simulation, 1);
  life_simulation_edit (simulation, edited);
  g_assert_cmpuint (log->length, ==, 2);
  life_simulation_undo (simulation);
  g_assert_cmpuint (log->length, ==, 3);
  g_assert_true (log->entries[1].population == 5);
  life_simulation_load (simulation, board);
  g_assert_cmpuint (log->length, ==, 1);

  /* Whatever is done, each entry is what going to its generation shows. */
  for (guint i = 0; i < 400; i++)
    {
      take_random_turn (simulation);
      if (i % 3 != 0)
        continue;

      LifePopulationEntry entry = log->entries[g_test_rand_int_range (0, (int) log->length)];

      go_to (simulation, entry.generation);
      g_assert_true (life_board_get_population (life_simulation_get_board (simulation)) ==
                     entry.population);
    }
  life_population_log_clear (log);
}

static void
follow_trail (LifeSimulation *simulation, LifeChange change, LifeTrail *trail)
{
  life_trail_follow (trail, simulation, change);
}

static LifeSimulation *
new_trailed_glider (LifeTrail *trail)
{
  g_autoptr (LifeBoard) board = life_test_board (LIFE_TEST_GLIDER, LIFE_EDGES_UNBOUNDED);
  LifeSimulation *simulation = life_simulation_new (board);

  g_signal_connect (simulation, "generation-changed", G_CALLBACK (follow_trail), trail);
  follow_trail (simulation, LIFE_CHANGE_LOAD, trail);
  return simulation;
}

static void
test_trail (void)
{
  g_auto (LifeTrail) trail = { 0 };
  g_autoptr (LifeSimulation) simulation = new_trailed_glider (&trail);

  for (guint64 generation = 1; generation <= 100; generation++)
    go_to (simulation, generation);
  g_assert_cmpuint (life_board_get_generation (trail.earlier[0]), ==, 99);
  go_to (simulation, 95);
  g_assert_cmpuint (life_board_get_generation (trail.earlier[0]), ==, 94);
  g_assert_cmpuint (life_board_get_generation (trail.earlier[1]), ==, 93);

  g_object_set (simulation, "step-size", (guint64) 4, NULL);
  go_to (simulation, 99);
  g_assert_cmpuint (life_board_get_generation (trail.earlier[0]), ==, 95);
  go_to (simulation, 200);
  g_assert_null (trail.earlier[0]);

  g_object_set (simulation, "speed", "full", NULL);
  life_player_set_playing (LIFE_PLAYER (simulation), TRUE);
  life_assert_eventually (life_board_get_generation (life_simulation_get_board (simulation)) > 999);
  g_assert_nonnull (trail.earlier[0]);
  life_player_set_playing (LIFE_PLAYER (simulation), FALSE);
}

/* This is how a stored board comes back: its start, and then where it had been run to. */
static void
test_trail_after_a_load (void)
{
  g_auto (LifeTrail) trail = { 0 };
  g_autoptr (LifeSimulation) simulation = new_trailed_glider (&trail);
  g_autoptr (LifeBoard) start = board_at (0);
  g_autoptr (LifeBoard) present = board_at (51);

  go_to (simulation, 1);
  life_simulation_load (simulation, start);
  g_assert_null (trail.earlier[0]);
  life_simulation_arrive (simulation, present);
  g_assert_null (trail.earlier[0]);
}

static void
test_trail_across_an_edit (void)
{
  g_auto (LifeTrail) trail = { 0 };
  g_autoptr (LifeSimulation) simulation = new_trailed_glider (&trail);
  g_autoptr (LifeBoard) edited = board_at (2);

  go_to (simulation, 1);
  go_to (simulation, 2);
  life_simulation_edit (simulation, edited);
  g_assert_null (trail.earlier[0]);
  go_to (simulation, 0);
  go_to (simulation, 1);
  g_assert_nonnull (trail.earlier[0]);
  go_to (simulation, 2);
  g_assert_null (trail.earlier[0]);
  go_to (simulation, 3);
  g_assert_true (life_board_equal (trail.earlier[0], edited));
}

static void
test_trail_leads_to_the_present (void)
{
  g_auto (LifeTrail) trail = { 0 };
  g_autoptr (LifeSimulation) simulation = new_trailed_glider (&trail);

  for (guint i = 0; i < 400; i++)
    {
      if (i % 2 == 0)
        take_random_turn (simulation);
      else
        go_to (simulation, life_board_get_generation (life_simulation_get_board (simulation)) + 1);
      if (trail.earlier[0] == NULL)
        continue;

      g_autoptr (LifeBoard) next = life_strategy_advance (
        life_strategy_get_default (), trail.earlier[0], 1, (LifeBudget){ 0 }, NULL, NULL);

      g_assert_true (life_board_equal (next, life_simulation_get_board (simulation)));
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/population-log", test_population_log);
  g_test_add_func ("/population-log-fills-in-a-jump", test_population_log_fills_in_a_jump);
  g_test_add_func ("/population-log-follows-undo", test_population_log_follows_undo);
  g_test_add_func ("/trail", test_trail);
  g_test_add_func ("/trail-after-a-load", test_trail_after_a_load);
  g_test_add_func ("/trail-across-an-edit", test_trail_across_an_edit);
  g_test_add_func ("/trail-leads-to-the-present", test_trail_leads_to_the_present);
  return g_test_run ();
}
