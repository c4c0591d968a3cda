#include "engine/strategies/automatic/life-speed-probe.h"

#include "engine/base/life-clock.h"
#include "engine/strategies/bit-parallel/life-bit-parallel.h"

/* At first every tile is awake. */
#define WARM_UP_GENERATIONS 16

#define PROBE_SECONDS 0.0003

double
life_probe_bit_parallel (LifeBoard *board,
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

  while (seconds < PROBE_SECONDS)
    {
      guint64 step = MIN (MAX (done, WARM_UP_GENERATIONS), longest_step);

      if (!life_run_advance (run, step, progress, NULL))
        return 0;
      done += step;
      seconds = life_thread_seconds () - start;
    }
  return (double) done / seconds;
}
