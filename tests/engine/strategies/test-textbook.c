/* What the textbook strategies promise beyond the conformance tests. */

#include "engine/base/life-error.h"
#include "engine/board/life-board-edit.h"
#include "engine/strategies/textbook/life-array-run.h"
#include "engine/strategies/textbook/life-live-set.h"
#include "tests/support/life-reference.h"
#include "tests/support/life-test-strategy.h"
#include "tests/support/life-test.h"

typedef struct
{
  const LifeStrategy *strategy;
  const LifeAlgorithm *algorithm;
} Textbook;

static const Textbook textbooks[] = {
  { &life_strategy_brute_force, &life_algorithm_brute_force },
  { &life_strategy_state_encoding, &life_algorithm_state_encoding },
  { &life_strategy_bit_manipulation, &life_algorithm_bit_manipulation },
  { &life_strategy_row_buffer, &life_algorithm_row_buffer },
};

static void
test_memory (gconstpointer data)
{
  const Textbook *textbook = data;
  gsize needed = textbook->algorithm->freeze != NULL ? 24
                 : textbook->algorithm->keeps_rows   ? 18
                                                     : 12;
  g_autoptr (LifeBoard) glider = life_test_board (LIFE_TEST_GLIDER, LIFE_EDGES_DEAD);
  g_autoptr (LifeRun) run =
    life_run_new (textbook->strategy, glider, (LifeBudget){ needed }, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_true (life_run_advance (run, 2, NULL, NULL));
  g_assert_cmpuint (run->bytes, ==, needed);
  g_assert_null (
    life_run_new (textbook->strategy, glider, (LifeBudget){ needed - 1 }, NULL, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT);
}

static void
test_largest_array (gconstpointer data)
{
  const Textbook *textbook = data;
  g_autoptr (LifeBoard) dot = life_test_board ("O", LIFE_EDGES_UNBOUNDED);
  g_autoptr (LifeBoard) fits = life_board_set_cell (dot, 8189, 8189, TRUE);
  g_autoptr (LifeBoard) too_large = life_board_set_cell (dot, 8190, 8189, TRUE);
  g_autoptr (GError) error = NULL;

  g_assert_true (life_strategy_can_run (textbook->strategy, fits, NULL));
  g_assert_false (life_strategy_can_run (textbook->strategy, too_large, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT);
  g_assert_nonnull (strstr (error->message, "2^26"));
}

static void
test_outgrows_its_budget (gconstpointer data)
{
  const Textbook *textbook = data;
  g_autoptr (LifeBoard) start = life_test_board (".OO/OO./.O.", LIFE_EDGES_UNBOUNDED);
  g_autoptr (LifeRun) run =
    life_run_new (textbook->strategy, start, (LifeBudget){ 2000 }, NULL, NULL);
  g_autoptr (GError) error = NULL;

  g_assert_false (life_run_advance (run, 1000, NULL, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT);

  g_autoptr (LifeBoard) last = life_run_get_board (run, NULL);
  g_autoptr (LifeBoard) expected = life_reference_advance (start, run->generation);

  g_assert_cmpuint (run->generation, >, 0);
  g_assert_true (life_board_equal (last, expected));
}

/* An algorithm that is the real one, but cancels its run after a number of slices. */
static struct
{
  const LifeAlgorithm *real;
  LifeProgress *progress;
  int slices_left;
} tripwire;

static void
count_slice (void)
{
  if (--tripwire.slices_left == 0)
    life_progress_cancel (tripwire.progress);
}

static void
update_and_count (const LifeCellArray *array, LifeRect part, LifeObserver *observer)
{
  tripwire.real->update (array, part, observer);
  count_slice ();
}

static void
settle_and_count (const LifeCellArray *array, LifeRect part, LifeObserver *observer)
{
  tripwire.real->settle (array, part, observer);
  count_slice ();
}

static void
check_cancel (const Textbook *textbook, LifeBoard *const generations[4], int slices)
{
  LifeAlgorithm wired = *textbook->algorithm;
  g_autoptr (LifeProgress) progress = life_progress_new ();
  g_autoptr (GError) error = NULL;

  tripwire.real = textbook->algorithm;
  tripwire.progress = progress;
  tripwire.slices_left = slices;
  wired.update = update_and_count;
  wired.settle = wired.settle != NULL ? settle_and_count : NULL;

  LifeRun *run = life_array_run_new (textbook->strategy, &wired, generations[0],
                                     (LifeBudget){ G_MAXSIZE }, NULL);

  g_assert_false (life_array_run_advance (run, 5, progress, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_assert_cmpint (tripwire.slices_left, ==, 0);

  /* It must be whole both for whoever reads it and for whoever goes on. */
  if (slices % 2 == 0)
    g_assert_true (life_array_run_advance (run, 1, NULL, NULL));

  g_autoptr (LifeBoard) board = life_array_run_get_board (run, NULL);

  g_assert_cmpuint (run->generation, <, textbook->algorithm->restore != NULL ? 3 : 4);
  g_assert_true (life_board_equal (board, generations[run->generation]));
  life_array_run_free (run);
}

static void
test_cancel_within_a_generation (gconstpointer data)
{
  g_autoptr (LifeBoard) soup =
    life_test_soup (life_rule_conway (), LIFE_EDGES_UNBOUNDED, (LifeRect){ 0, 0, 12, 400 }, 3);
  g_autoptr (LifeBoard) start =
    life_board_with_edges (soup, life_edges_new (LIFE_EDGES_WRAP, (LifeRect){ 0, 0, 400, 400 }));
  g_autoptr (LifeBoard) first = life_reference_advance (start, 1);
  g_autoptr (LifeBoard) second = life_reference_advance (first, 1);
  g_autoptr (LifeBoard) third = life_reference_advance (second, 1);

  for (int slices = 1; slices <= 5; slices++)
    check_cancel (data, (LifeBoard *[]){ start, first, second, third }, slices);
}

static void
test_rows_longer_than_a_slice (gconstpointer data)
{
  const Textbook *textbook = data;
  g_autoptr (LifeBoard) glider = life_test_board (LIFE_TEST_GLIDER, LIFE_EDGES_UNBOUNDED);
  g_autoptr (LifeBoard) start = life_board_overlay (glider, glider, 65530, 0);
  g_autoptr (LifeBoard) end =
    life_strategy_advance (textbook->strategy, start, 4, (LifeBudget){ 0 }, NULL, NULL);
  g_autoptr (LifeBoard) expected = life_board_translate (start, 1, 1);

  g_assert_true (life_board_same_cells (end, expected));
}

static void
test_live_set_limits (void)
{
  g_autoptr (LifeBoard) glider = life_test_board (LIFE_TEST_GLIDER, LIFE_EDGES_UNBOUNDED);
  g_autoptr (LifeBoard) far_apart =
    life_board_overlay (glider, glider, G_GINT64_CONSTANT (1) << 50, 0);
  g_autoptr (LifeBoard) moved =
    life_strategy_advance (&life_strategy_live_set, far_apart, 4, (LifeBudget){ 8192 }, NULL, NULL);
  g_autoptr (LifeBoard) expected = life_board_translate (far_apart, 1, 1);
  g_autoptr (LifeBoard) crowded = life_test_blinker_field (16);
  g_autoptr (GError) error = NULL;

  g_assert_true (life_board_same_cells (moved, expected));
  g_assert_false (life_strategy_can_run (&life_strategy_live_set, crowded, &error));
  life_assert_contains (error->message, "2^22");
  test_outgrows_its_budget (&(Textbook){ &life_strategy_live_set });
}

static void
test_live_set_cancel (void)
{
  g_autoptr (LifeBoard) start = life_test_square_soup (200);
  g_autoptr (LifeRun) run =
    life_run_new (&life_strategy_live_set, start, (LifeBudget){ 0 }, NULL, NULL);

  life_test_cancel_runs (run, 8000);
  life_test_assert_follows (run, start);
}

static void
add (const char *name, GTestDataFunc test)
{
  for (gsize i = 0; i < G_N_ELEMENTS (textbooks); i++)
    {
      g_autofree char *path = g_strdup_printf ("/%s/%s", name, textbooks[i].strategy->id);

      g_test_add_data_func (path, &textbooks[i], test);
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("memory", test_memory);
  add ("largest-array", test_largest_array);
  add ("outgrows-its-budget", test_outgrows_its_budget);
  add ("cancel-within-a-generation", test_cancel_within_a_generation);
  add ("rows-longer-than-a-slice", test_rows_longer_than_a_slice);
  g_test_add_func ("/limits/live-set", test_live_set_limits);
  g_test_add_func ("/cancel/live-set", test_live_set_cancel);
  return g_test_run ();
}
