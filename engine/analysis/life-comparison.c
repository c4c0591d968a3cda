#include "engine/analysis/life-comparison.h"

#include "engine/base/life-i18n.h"
#include "engine/base/life-memory.h"
#include "engine/strategies/table/life-strategy-table.h"

#define SECONDS_EACH 1.0

/* A run that is too short to be timed well is repeated for so long. */
#define REPEATING_SECONDS 0.25

/* How far a board is looked at. What it does later may be no work, so a timed run stops there. */
#define TIMED_GENERATIONS_MAX 100000

/* Its default budget. A strategy that needs more would take many seconds just to fill it. */
#define TIMED_MEMORY_MAX ((gsize) 512 << 20)

/* A board that some strategies arrived at. */
typedef struct
{
  LifeBoard *board;
  guint64 generations;
  guint32 reached_by; /* a bit for each timing */
} Outcome;

struct _LifeComparison
{
  LifeBoard *board;
  guint64 generations;
  LifeBudget budget;
  GArray *timings;
  GArray *outcomes;
  LifeWorkload workload;
};

static void
clear_timing (gpointer timing)
{
  g_clear_error (&((LifeTiming *) timing)->error);
}

static void
clear_outcome (gpointer outcome)
{
  life_board_unref (((Outcome *) outcome)->board);
}

LifeComparison *
life_comparison_new (LifeBoard *board, guint64 generations, LifeBudget budget)
{
  LifeComparison *self = g_atomic_rc_box_new (LifeComparison);

  if (generations == LIFE_COMPARISON_TIMED && budget.memory == 0)
    budget.memory = MIN (life_memory_get_default_budget (), TIMED_MEMORY_MAX);

  *self = (LifeComparison){ life_board_ref (board), generations, budget,
                            g_array_new (FALSE, FALSE, sizeof (LifeTiming)),
                            g_array_new (FALSE, FALSE, sizeof (Outcome)) };
  g_array_set_clear_func (self->timings, clear_timing);
  g_array_set_clear_func (self->outcomes, clear_outcome);
  return self;
}

LifeComparison *
life_comparison_ref (LifeComparison *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  LifeComparison *self = data;

  life_board_unref (self->board);
  g_array_unref (self->timings);
  g_array_unref (self->outcomes);
}

void
life_comparison_unref (LifeComparison *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

gboolean
life_comparison_prepare (LifeComparison *self, LifeProgress *progress, GError **error)
{
  LifeLookahead lookahead = { life_strategy_get_default (), self->budget,
                              MIN (self->generations, TIMED_GENERATIONS_MAX), progress };

  return life_workload_find (&self->workload, self->board, &lookahead, error);
}

gboolean
life_comparison_has_work (LifeComparison *self)
{
  return self->generations != LIFE_COMPARISON_TIMED || self->workload.generations > 0;
}

static Outcome *
get_outcome (LifeComparison *self, guint index)
{
  return &g_array_index (self->outcomes, Outcome, index);
}

/* Records where the run stands, for the timing that is being made. */
static gboolean
record_outcome (LifeComparison *self, LifeRun *run, LifeTiming *timing)
{
  g_autoptr (LifeBoard) board = life_run_get_board (run, &timing->error);
  guint index = 0;

  if (board == NULL)
    return FALSE;

  while (index < self->outcomes->len &&
         !(get_outcome (self, index)->generations == timing->generations &&
           life_board_equal (get_outcome (self, index)->board, board)))
    index++;
  if (index == self->outcomes->len)
    g_array_append_vals (self->outcomes,
                         &(Outcome){ g_steal_pointer (&board), timing->generations }, 1);

  get_outcome (self, index)->reached_by |= 1u << self->timings->len;
  return TRUE;
}

static int
count_reached (LifeComparison *self, guint64 generations)
{
  guint32 reached_by = 0;

  for (guint i = 0; i < self->outcomes->len; i++)
    if (get_outcome (self, i)->generations == generations)
      reached_by |= get_outcome (self, i)->reached_by;
  return __builtin_popcount (reached_by);
}

static void
find_agreement (LifeComparison *self, guint index)
{
  LifeTiming *timing = &g_array_index (self->timings, LifeTiming, index);

  timing->agreement = LIFE_AGREEMENT_UNCHECKED;
  for (guint i = 0; i < self->outcomes->len; i++)
    {
      const Outcome *outcome = get_outcome (self, i);
      int all = count_reached (self, outcome->generations);
      gboolean has_majority = 2 * __builtin_popcount (outcome->reached_by) > all;

      if (all < 2 || (outcome->reached_by >> index & 1) == 0)
        continue;

      timing->agreement =
        MAX (timing->agreement, has_majority ? LIFE_AGREEMENT_AGREES : LIFE_AGREEMENT_DIFFERS);
      timing->checked = MAX (timing->checked, outcome->generations);
    }
}

static gboolean
time_step (LifeRun *run, guint64 generations, LifeTiming *timing, LifeProgress *progress)
{
  guint64 before = run->generation;
  gint64 start = g_get_monotonic_time ();
  gboolean is_done = life_run_advance (run, generations, progress, &timing->error);

  timing->seconds += (double) MAX (g_get_monotonic_time () - start, 1) / G_TIME_SPAN_SECOND;
  timing->generations += run->generation - before;
  timing->bytes = MAX (timing->bytes, run->bytes);
  timing->working = run->working;
  return is_done;
}

/* Strategies get differently far in their second, so each is recorded at every power of two. */
static void
run_for_a_while (LifeComparison *self, LifeRun *run, LifeTiming *timing, LifeProgress *progress)
{
  g_autoptr (LifeProgress) part = life_progress_new_part (progress);
  guint64 step = 1, end = self->workload.generations;

  while (timing->seconds < SECONDS_EACH && timing->generations < end)
    {
      double before = timing->seconds;

      if (!time_step (run, MIN (step, end - timing->generations), timing, part))
        return;
      if (((timing->generations & (timing->generations - 1)) == 0 || timing->generations == end) &&
          !record_outcome (self, run, timing))
        return;

      /* Steps are as long as time allows, since HashLife gains from that. One that divides the
       * count cannot jump over a power of two. */
      double seconds = timing->seconds - before, left = SECONDS_EACH - timing->seconds;

      if (2 * seconds < left && timing->generations % (2 * step) == 0)
        step *= 2;
      else if (seconds > left && step > 1)
        step /= 2;
      life_progress_set_fraction (progress, timing->seconds / SECONDS_EACH);
    }
}

/* Each run is loaded anew, so that no strategy remembers the last. The clock ticks slower than the
 * shortest of them, but its errors cancel out. */
static void
repeat_run (LifeComparison *self, LifeTiming *timing, LifeProgress *progress)
{
  gint64 deadline = g_get_monotonic_time () + (gint64) (REPEATING_SECONDS * G_TIME_SPAN_SECOND);
  gint64 ticks = 0, n_runs = 0;

  do
    {
      g_autoptr (LifeRun) run =
        life_run_new (timing->strategy, self->board, self->budget, progress, &timing->error);
      gint64 start = g_get_monotonic_time ();

      if (run == NULL || !life_run_advance (run, timing->generations, progress, &timing->error))
        return;
      ticks += g_get_monotonic_time () - start;
      n_runs++;
    }
  while (g_get_monotonic_time () < deadline && !life_progress_is_cancelled (progress, NULL));
  timing->seconds = (double) MAX (ticks, 1) / (double) n_runs / G_TIME_SPAN_SECOND;
}

static LifeTiming
make_timing (LifeComparison *self, const LifeStrategy *strategy, LifeProgress *progress)
{
  LifeTiming timing = { strategy, strategy };
  g_autoptr (LifeProgress) loading = life_progress_new_part (progress);
  g_autoptr (LifeRun) run =
    life_run_new (strategy, self->board, self->budget, loading, &timing.error);

  if (run == NULL)
    return timing;

  timing.bytes = run->bytes;
  if (self->generations == LIFE_COMPARISON_TIMED)
    run_for_a_while (self, run, &timing, progress);
  else if (time_step (run, self->generations, &timing, progress))
    record_outcome (self, run, &timing);

  g_clear_pointer (&run, life_run_free);
  if (self->generations == LIFE_COMPARISON_TIMED && timing.error == NULL &&
      timing.seconds < REPEATING_SECONDS)
    repeat_run (self, &timing, loading);
  timing.has_run = timing.generations > 0 || timing.error == NULL;
  return timing;
}

gboolean
life_comparison_time (LifeComparison *self,
                      const LifeStrategy *strategy,
                      LifeProgress *progress,
                      GError **error)
{
  g_return_val_if_fail (self->timings->len < 32 && life_comparison_has_work (self), FALSE);

  LifeTiming timing = make_timing (self, strategy, progress);

  if (life_progress_is_cancelled (progress, error))
    {
      for (guint i = 0; i < self->outcomes->len; i++)
        get_outcome (self, i)->reached_by &= ~(1u << self->timings->len);
      clear_timing (&timing);
      return FALSE;
    }

  g_array_append_val (self->timings, timing);
  for (guint i = 0; i < self->timings->len; i++)
    find_agreement (self, i);
  return TRUE;
}

LifeComparisonTask
life_comparison_get_task (LifeComparison *self)
{
  return (LifeComparisonTask){ life_board_get_generation (self->board), self->generations,
                               self->workload };
}

LifeBoard *
life_comparison_get_board (LifeComparison *self)
{
  return self->board;
}

guint
life_comparison_get_n_timings (LifeComparison *self)
{
  return self->timings->len;
}

const LifeTiming *
life_comparison_get_timing (LifeComparison *self, guint index)
{
  g_return_val_if_fail (index < self->timings->len, NULL);

  return &g_array_index (self->timings, LifeTiming, index);
}

LifeAgreement
life_comparison_get_agreement (LifeComparison *self)
{
  LifeAgreement worst = LIFE_AGREEMENT_UNCHECKED;

  for (guint i = 0; i < self->timings->len; i++)
    worst = MAX (worst, life_comparison_get_timing (self, i)->agreement);
  return worst;
}

double
life_timing_get_speed (const LifeTiming *self)
{
  return self->seconds > 0 ? (double) self->generations / self->seconds : 0;
}
