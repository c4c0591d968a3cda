#include "tests/support/life-test-strategy.h"
#include "engine/strategies/kernel/life-instruction-set.h"

typedef struct
{
  LifeProgress *progress;
  gulong delay;
} Cancel;

LifeBoard *
life_test_square_soup (gint64 side)
{
  return life_test_soup (life_rule_conway (), LIFE_EDGES_UNBOUNDED,
                         (LifeRect){ -side / 3, -side / 2, side, side }, side);
}

LifeBoard *
life_test_blinker_field (guint level)
{
  g_autoptr (LifeBoard) empty = life_board_new (life_rule_conway (), life_edges_unbounded ());
  g_auto (LifeTree) tree = { life_node_new_leaf (&(LifePlane){ [9] = 7 << 9 }, 1),
                             LIFE_LEAF_LEVEL };

  while (tree.level < level)
    {
      LifeNode *children[4] = { tree.root, life_node_ref (tree.root), life_node_ref (tree.root),
                                life_node_ref (tree.root) };

      tree.root = life_node_new_branch (++tree.level, children);
    }
  return life_board_with_tree (empty, &tree);
}

LifeBoard *
life_test_advance (const LifeStrategy *strategy, LifeBoard *board, guint64 generations)
{
  g_autoptr (GError) error = NULL;
  LifeBoard *later =
    life_strategy_advance (strategy, board, generations, (LifeBudget){ 0, 1 }, NULL, &error);

  g_assert_no_error (error);
  return later;
}

LifeBoard *
life_test_advance_run (LifeRun *run, guint64 generations)
{
  g_autoptr (GError) error = NULL;

  life_run_advance (run, generations, NULL, &error);
  g_assert_no_error (error);

  LifeBoard *board = life_run_get_board (run, &error);

  g_assert_no_error (error);
  g_assert_cmpuint (life_board_get_generation (board), ==, run->generation);
  return board;
}

void
life_test_assert_follows (LifeRun *run, LifeBoard *start)
{
  g_autoptr (LifeBoard) actual = life_run_get_board (run, NULL);
  g_autoptr (LifeBoard) expected =
    life_test_advance (&life_strategy_bit_parallel, start, run->generation);

  g_assert_true (life_board_equal (actual, expected));
}

static gpointer
cancel_later (gpointer data)
{
  Cancel *cancel = data;

  g_usleep (cancel->delay);
  life_progress_cancel (cancel->progress);
  return NULL;
}

static gboolean
advance_until_cancelled (LifeRun *run, gulong delay)
{
  g_autoptr (LifeProgress) progress = life_progress_new ();
  g_autoptr (GError) error = NULL;
  Cancel cancel = { progress, delay };
  GThread *thread = g_thread_new ("cancel", cancel_later, &cancel);
  gboolean finished = life_run_advance (run, 2000, progress, &error);

  g_thread_join (thread);
  if (!finished)
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  return !finished;
}

void
life_test_cancel_runs (LifeRun *run, gulong longest)
{
  guint n_landed = 0;

  for (guint round = 0; round < 20 || n_landed < 3; round++)
    {
      g_assert_cmpuint (round, <, 200);
      if (advance_until_cancelled (run, 100 + round % 20 * longest / 20))
        n_landed++;
    }
}

void
life_test_require_instruction_set (void)
{
  const char *wanted = g_getenv ("LIFE_INSTRUCTION_SET");

  if (wanted == NULL ||
      g_str_equal (wanted, life_instruction_set_to_id (life_instruction_set_choose ())))
    return;

  g_print ("1..0 # SKIP This processor lacks %s\n", wanted);
  exit (EXIT_SUCCESS);
}
