#include "engine/board/life-board-edit.h"
#include "engine/simulation/life-history.h"
#include "engine/simulation/life-pace.h"
#include "tests/support/life-test.h"

#define BUDGET 200000

static LifeBoard *
soup_at (guint64 generation)
{
  g_autoptr (LifeBoard) soup =
    life_test_soup (life_rule_conway (), LIFE_EDGES_WRAP, (LifeRect){ 0, 0, 128, 128 }, generation);

  return life_board_with_generation (soup, generation);
}

static void
run_to (LifeHistory *history, guint64 generation)
{
  g_autoptr (LifeBoard) board = soup_at (generation);

  life_history_add_checkpoint (history, board, life_board_measure (board, NULL));
  life_history_move (history, board);
}

static guint64
starting_point_for (LifeHistory *history, guint64 generation)
{
  return life_board_get_generation (life_history_find_starting_point (history, generation).board);
}

static void
test_a_long_run_thins_its_checkpoints (void)
{
  g_autoptr (LifeBoard) start = soup_at (0);
  g_autoptr (LifeHistory) history = life_history_new (start, BUDGET);

  for (guint64 generation = 10; generation <= 20000; generation += 10)
    {
      run_to (history, generation);
      g_assert_cmpuint (life_history_get_bytes (history), <=, BUDGET);
    }

  g_assert_cmpuint (life_history_get_first (history), ==, 0);
  g_assert_cmpuint (life_history_get_latest (history), ==, 20000);
  g_assert_cmpuint (starting_point_for (history, 19999), >=, 19950);
  for (guint64 generation = 2000; generation < 20000; generation += 777)
    g_assert_cmpuint (generation - starting_point_for (history, generation), <, 2000);
}

static void
test_many_edits_drop_the_oldest (void)
{
  g_autoptr (LifeBoard) start = soup_at (0);
  g_autoptr (LifeHistory) history = life_history_new (start, BUDGET);
  guint undone = 0;

  for (guint64 generation = 1; generation <= 300; generation++)
    {
      run_to (history, generation);

      g_autoptr (LifeBoard) edited =
        life_board_erase (life_history_get_board (history), (LifeRect){ 0, 0, 9, 9 });

      life_history_edit (history, edited);
      g_assert_cmpuint (life_history_get_bytes (history), <=, BUDGET);
    }

  guint64 first = life_history_get_first (history);

  for (; life_history_can_undo (history); undone++)
    life_history_undo (history);
  g_assert_cmpuint (first, >, 200);
  g_assert_cmpuint (undone, ==, 2 * (300 - first));
  g_assert_cmpuint (life_board_get_generation (life_history_get_board (history)), ==, first);
}

static guint64
get_generation (LifeHistory *history)
{
  return life_board_get_generation (life_history_get_board (history));
}

static void
test_moving_keeps_redo (void)
{
  g_autoptr (LifeBoard) start = soup_at (0);
  g_autoptr (LifeBoard) edited = soup_at (5);
  g_autoptr (LifeHistory) history = life_history_new (start, BUDGET);

  run_to (history, 5);
  life_history_edit (history, edited);
  life_history_undo (history);
  run_to (history, 9);
  run_to (history, 2);
  life_history_undo (history);
  life_history_redo (history);
  g_assert_cmpuint (get_generation (history), ==, 2);
  life_history_redo (history);
  g_assert_true (life_history_get_board (history) == edited);
  life_history_undo (history);
  g_assert_cmpuint (get_generation (history), ==, 5);

  run_to (history, 7);
  life_history_load (history, start);
  g_assert_false (life_history_can_redo (history));
  g_assert_false (life_history_can_undo (history));
}

static guint64
stride_after (const char *speed, GTimeSpan cost_of_a_generation, int steps)
{
  LifePace pace;
  gint64 now = G_TIME_SPAN_HOUR;
  guint64 stride = 0;

  life_pace_init (&pace);
  life_pace_set_speed (&pace, speed);
  while (steps-- > 0)
    {
      now = MAX (now, life_pace_get_due (&pace));
      stride = life_pace_take_step (&pace, now);
      g_assert_cmpint (life_pace_get_due (&pace) - now, >=, G_TIME_SPAN_SECOND / 80);
      now += (gint64) stride * cost_of_a_generation;
      life_pace_learn (&pace, (gint64) stride * cost_of_a_generation, 0, now);
    }
  return stride;
}

static void
test_pace_keeps_frames_coming (void)
{
  g_assert_cmpuint (stride_after ("60", 0, 50), ==, 1);
  g_assert_cmpuint (stride_after ("32-per-frame", 0, 50), ==, 32);
  g_assert_cmpuint (stride_after ("1024-per-frame", G_TIME_SPAN_MILLISECOND, 50), ==, 32);
  g_assert_cmpuint (stride_after ("full", 10, 50), ==, 2048);
  g_assert_cmpuint (stride_after ("doubling", 0, 600), >, G_MAXUINT32);
}

static void
assert_real_speed (const char *speed,
                   GTimeSpan cost_of_a_stride,
                   guint64 step_size,
                   const char *expected)
{
  LifePace pace;

  life_pace_init (&pace);
  life_pace_set_speed (&pace, speed);
  for (gint64 now = G_TIME_SPAN_HOUR; now < G_TIME_SPAN_HOUR + 9 * G_TIME_SPAN_SECOND;)
    {
      life_pace_take_step (&pace, now);
      life_pace_learn (&pace, cost_of_a_stride, 0, now + cost_of_a_stride);
      now = MAX (now + cost_of_a_stride, life_pace_get_due (&pace));

      g_autofree char *meanwhile = life_pace_describe_real_speed (&pace, step_size);

      g_assert_true (expected != NULL || meanwhile == NULL);
    }

  g_autofree char *text = life_pace_describe_real_speed (&pace, step_size);

  g_assert_cmpstr (text, ==, expected);
  life_pace_restart (&pace);
  g_assert_null (life_pace_describe_real_speed (&pace, step_size));
}

static void
test_pace_tells_its_real_speed (void)
{
  assert_real_speed ("1", 100, 1, NULL);
  assert_real_speed ("1024-per-frame", 100, 1, NULL);
  assert_real_speed ("60", 40 * G_TIME_SPAN_MILLISECOND, 1, "25 gen/s");
  assert_real_speed ("60", 40 * G_TIME_SPAN_MILLISECOND, 30, "750 gen/s");
  assert_real_speed ("10", 4 * G_TIME_SPAN_SECOND, 1, "0.25 gen/s");
  assert_real_speed ("full", 100, 1, "6.3e7 gen/s");
}

static void
test_pace_keeps_its_speed_through_slow_frames (void)
{
  LifePace pace;
  guint64 generations = 0;

  life_pace_init (&pace);
  life_pace_set_speed (&pace, "60");
  for (gint64 frame = 0; frame <= 400; frame++)
    {
      gint64 now = G_TIME_SPAN_HOUR + frame * 25 * G_TIME_SPAN_MILLISECOND;

      generations += life_pace_take_step (&pace, now);
      life_pace_learn (&pace, 100, 0, now);
    }
  g_assert_cmpuint (generations, ==, 601);
  g_assert_cmpuint (life_pace_take_step (&pace, 2 * G_TIME_SPAN_HOUR), ==, 1);
}

static void
test_the_latest_edit_can_be_undone_at_any_size (void)
{
  g_autoptr (LifeBoard) start = life_test_board ("OOO", LIFE_EDGES_UNBOUNDED);
  g_autoptr (LifeBoard) filled = soup_at (0);
  g_autoptr (LifeHistory) history = life_history_new (start, 1);

  life_history_edit (history, filled);
  g_assert_true (life_history_can_undo (history));
  life_history_undo (history);
  g_assert_true (life_history_get_board (history) == start);
}

static void
test_a_huge_edit_costs_no_other (void)
{
  g_autoptr (LifeBoard) start = life_test_board ("OOO", LIFE_EDGES_UNBOUNDED);
  g_autoptr (LifeBoard) filled =
    life_test_soup (life_rule_conway (), LIFE_EDGES_UNBOUNDED, (LifeRect){ 0, 0, 640, 640 }, 1);
  g_autoptr (LifeHistory) history = life_history_new (start, life_board_measure (filled, NULL) / 2);

  life_history_edit (history, filled);
  for (int x = 0; x < 3; x++)
    {
      g_autoptr (LifeBoard) drawn =
        life_board_erase (life_history_get_board (history), (LifeRect){ x, 0, 1, 9 });

      life_history_edit (history, drawn);
    }
  while (life_history_can_undo (history))
    life_history_undo (history);
  g_assert_true (life_history_get_board (history) == start);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/history/a-long-run-thins-its-checkpoints",
                   test_a_long_run_thins_its_checkpoints);
  g_test_add_func ("/history/many-edits-drop-the-oldest", test_many_edits_drop_the_oldest);
  g_test_add_func ("/history/moving-keeps-redo", test_moving_keeps_redo);
  g_test_add_func ("/pace/keeps-frames-coming", test_pace_keeps_frames_coming);
  g_test_add_func ("/pace/tells-its-real-speed", test_pace_tells_its_real_speed);
  g_test_add_func ("/pace/keeps-its-speed-through-slow-frames",
                   test_pace_keeps_its_speed_through_slow_frames);
  g_test_add_func ("/history/latest-edit", test_the_latest_edit_can_be_undone_at_any_size);
  g_test_add_func ("/history/huge-edit", test_a_huge_edit_costs_no_other);
  return g_test_run ();
}
