#include "engine/analysis/life-gain.h"

#include "engine/strategies/bit-parallel/life-bit-parallel.h"

/* Bit-Parallel does so many generations at once, so a long run is counted only that often. */
#define STRIDE 8
#define SHORT_RUN 512

#define N_COUNTS_MAX (1 << 15)

/* An even gain at most doubles the population in the second half of a run, and a breeder's makes it
 * four times as large. */
#define FACTOR_MAX 3

/* The gain may differ from phase to phase: spaceships that are all in step swell and shrink
 * together, and there are ever more of them. */
static gboolean
gains_evenly (const gint64 *counts, guint length, guint period)
{
  for (guint first = 0, second = period, third = 2 * period; third < length;
       first++, second++, third++)
    if (counts[second] <= counts[first] ||
        counts[third] - counts[second] != counts[second] - counts[first])
      return FALSE;
  return TRUE;
}

static gboolean
count_cells (LifeBoard *from,
             guint stride,
             gint64 *counts,
             guint length,
             const LifeLookahead *lookahead,
             GError **error)
{
  g_autoptr (LifeBoard) board = NULL;
  g_autoptr (LifeRun) run =
    life_run_new (&life_strategy_bit_parallel, from, lookahead->budget, lookahead->progress, error);

  for (guint i = 0; i < length; i++)
    {
      if (run == NULL || !life_lookahead_step (lookahead, run, stride, &board, error))
        return FALSE;
      counts[i] = (gint64) life_board_get_population (board);
    }
  return TRUE;
}

/* An engine's own cells come and go, so one that leaves little may well end with fewer. */
static gboolean
may_gain_evenly (LifeBoard *middle, LifeBoard *end)
{
  LifeCount before = life_board_get_population (middle), after = life_board_get_population (end);

  return after <= FACTOR_MAX * before && before <= FACTOR_MAX * after;
}

gboolean
life_gain_find_period (LifeBoard *middle,
                       LifeBoard *end,
                       const LifeLookahead *lookahead,
                       guint64 *period,
                       GError **error)
{
  guint64 generations = life_board_get_generation (end) - life_board_get_generation (middle);
  guint stride = generations > SHORT_RUN ? STRIDE : 1;
  guint length = MIN (generations / stride, N_COUNTS_MAX);

  *period = 0;
  if (length == 0 || !may_gain_evenly (middle, end))
    return TRUE;

  g_autofree gint64 *counts = g_new (gint64, length);

  if (!count_cells (middle, stride, counts, length, lookahead, error))
    return FALSE;

  /* The third period is there to test the first two, and half of it is enough for that. */
  for (guint n_strides = 1; *period == 0 && 2 * n_strides + n_strides / 2 < length; n_strides++)
    if (gains_evenly (counts, length, n_strides))
      *period = (guint64) n_strides * stride;
  return TRUE;
}
