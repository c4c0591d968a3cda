#include "engine/strategies/automatic/life-trial.h"

#include "engine/strategies/bit-parallel/life-bit-parallel.h"

#include <time.h>

/* A board may have so many leaves when expanded, and this many more for each that it stores. */
#define FREE_LEAVES 4096
#define EXPANSION_MAX 2

/* At first every tile is awake. */
#define WARM_UP_GENERATIONS 16

#define TRIAL_SECONDS 0.0003

double
life_thread_seconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}

gboolean
life_board_is_worth_expanding (LifeBoard *board)
{
  gsize stored = life_board_measure (board, NULL) / life_node_sizeof (LIFE_LEAF_LEVEL, 1);

  return life_board_expands_within (board, FREE_LEAVES + EXPANSION_MAX * stored);
}

double
life_try_bit_parallel (LifeBoard *board,
                       guint64 longest_step,
                       LifeBudget budget,
                       LifeProgress *progress)
{
  if (!life_board_is_worth_expanding (board))
    return 0;

  g_autoptr (LifeRun) run =
    life_run_new (&life_strategy_bit_parallel, board, budget, progress, NULL);

  if (run == NULL || !life_run_advance (run, WARM_UP_GENERATIONS, progress, NULL))
    return 0;

  double start = life_thread_seconds (), seconds = 0;
  guint64 done = 0;

  while (seconds < TRIAL_SECONDS)
    {
      guint64 step = MIN (MAX (done, WARM_UP_GENERATIONS), longest_step);

      if (!life_run_advance (run, step, progress, NULL))
        return 0;
      done += step;
      seconds = life_thread_seconds () - start;
    }
  return (double) done / seconds;
}
