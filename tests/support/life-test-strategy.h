#pragma once

/* Boards and checks that the tests in this folder share. */

#include "engine/strategies/bit-parallel/life-bit-parallel.h"
#include "tests/support/life-test.h"

#define LIFE_SAMPLE_ACORN ".O...../...O.../OO..OOO"

static inline LifeBoard *
life_sample_soup (gint64 side)
{
  return life_test_soup (life_rule_conway (), LIFE_EDGES_UNBOUNDED,
                         (LifeRect){ -side / 3, -side / 2, side, side }, side);
}

/* A square of 2^level cells a side with a blinker in every leaf, made of one node a level. */
static inline LifeBoard *
life_sample_blinker_field (guint level)
{
  g_autoptr (LifeBoard) empty = life_board_new (life_rule_conway (), life_edges_unbounded ());
  g_auto (LifeTree) tree = { life_node_new_leaf ((guint32[LIFE_LEAF_SIZE]){ [9] = 7 << 9 }),
                             LIFE_LEAF_LEVEL };

  while (tree.level < level)
    {
      LifeNode *children[4] = { tree.root, life_node_ref (tree.root), life_node_ref (tree.root),
                                life_node_ref (tree.root) };

      tree.root = life_node_new_branch (++tree.level, children);
    }
  return life_board_with_tree (empty, &tree);
}

static inline LifeBoard *
life_sample_advance (const LifeStrategy *strategy, LifeBoard *board, guint64 generations)
{
  g_autoptr (GError) error = NULL;
  LifeBoard *later =
    life_strategy_advance (strategy, board, generations, (LifeBudget){ 0, 1 }, NULL, &error);

  g_assert_no_error (error);
  return later;
}

/* The run holds what Bit-Parallel makes of start, which is at generation 0. */
static inline void
life_sample_assert_follows (LifeRun *run, LifeBoard *start)
{
  g_autoptr (LifeBoard) actual = life_run_get_board (run, NULL);
  g_autoptr (LifeBoard) expected =
    life_sample_advance (&life_strategy_bit_parallel, start, run->generation);

  g_assert_true (life_board_equal (actual, expected));
}

typedef struct
{
  LifeProgress *progress;
  gulong delay;
} LifeSampleCancel;

static inline gpointer
life_sample_cancel_later (gpointer data)
{
  LifeSampleCancel *cancel = data;

  g_usleep (cancel->delay);
  life_progress_cancel (cancel->progress);
  return NULL;
}

/* Advances for about so many microseconds, until another thread cancels. On a busy machine the
 * cancel may come too late, so there is an end. */
static inline void
life_sample_cancel_run (LifeRun *run, gulong delay)
{
  g_autoptr (LifeProgress) progress = life_progress_new ();
  g_autoptr (GError) error = NULL;
  LifeSampleCancel cancel = { progress, delay };
  GThread *thread = g_thread_new ("cancel", life_sample_cancel_later, &cancel);

  if (!life_run_advance (run, 2000, progress, &error))
    g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  g_thread_join (thread);
}
