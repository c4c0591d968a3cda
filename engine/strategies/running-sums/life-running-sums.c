#include "engine/strategies/running-sums/life-running-sums.h"

#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/board/life-grid-text.h"
#include "engine/strategies/kernel/life-workers.h"
#include "engine/strategies/running-sums/life-sum-kernel.h"

/* One more thread gets a bench for so many tiles, if that takes at most this share of the memory
 * that is left. */
#define TILES_PER_BENCH 4
#define BENCH_SHARE 4

/* For the run's cost. */
#define TILE_COST 100
#define CELLS_PER_COST 8

/* A step may take no longer than a note of the progress. */
#define COST_PER_NOTE 10000

typedef struct
{
  LifeRun run;
  LifeBoard *base; /* as last taken or given */
  LifeSumPlan plan;
  LifeSumTiles tiles;
  LifeSumStep step;
  LifeSumKernel *kernel;
  LifeWorkers *workers;
  GPtrArray *benches;
  guint n_threads;
} RunningSums;

static gboolean
can_run (LifeBoard *board, GError **error)
{
  LifeRule *rule = life_board_get_rule (board);

  if (life_rule_has (rule, LIFE_FEATURE_RANGE))
    return life_board_check_grid (board, error);

  g_autofree char *spelling = life_rule_to_string (rule);

  g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
               _ ("Running Sums runs only Larger than Life rules, and %s is not one"), spelling);
  return FALSE;
}

static gboolean
add_bench (RunningSums *self, guint share)
{
  LifeSumTiles *tiles = &self->tiles;
  LifeSumBench *bench =
    life_sum_bench_new (&self->plan, tiles->side, (tiles->budget - tiles->bytes) / share);

  if (bench == NULL)
    return FALSE;

  tiles->bytes += bench->bytes;
  g_ptr_array_add (self->benches, bench);
  return TRUE;
}

static void
free_run (LifeRun *run)
{
  RunningSums *self = (RunningSums *) run;

  life_workers_free (self->workers);
  g_ptr_array_unref (self->benches);
  life_sum_tiles_clear (&self->tiles);
  life_sum_plan_clear (&self->plan);
  life_board_unref (self->base);
  g_free (self);
}

static LifeRun *
load (LifeBoard *board, LifeBudget budget, LifeProgress *progress, GError **error)
{
  const char *label = life_strategy_running_sums.label;
  RunningSums *self = g_new0 (RunningSums, 1);

  self->base = life_board_ref (board);
  self->kernel = LIFE_CHOOSE_KERNEL (life_sum_kernel);
  self->workers = life_workers_new (budget.threads);
  self->benches = g_ptr_array_new_with_free_func ((GDestroyNotify) life_sum_bench_free);
  self->n_threads = budget.threads;
  life_workers_set_grain (self->workers, 1);
  life_sum_plan_init (&self->plan, life_board_get_rule (board));
  life_sum_tiles_init (&self->tiles, board, label, budget.memory);

  if (!add_bench (self, 1))
    life_strategy_fail_out_of_memory (label, budget.memory, error);
  else if (life_sum_tiles_load (&self->tiles, board, progress, error))
    {
      self->run.bytes = self->tiles.bytes;
      return &self->run;
    }

  free_run (&self->run);
  return NULL;
}

/* There are too few only if memory is short. */
static LifeSumBench *
take_bench (RunningSums *self)
{
  for (;; g_thread_yield ())
    for (guint i = 0; i < self->benches->len; i++)
      {
        LifeSumBench *bench = self->benches->pdata[i];

        if (!bench->is_taken && !atomic_exchange (&bench->is_taken, TRUE))
          return bench;
      }
}

static void
step_tiles (RunningSums *self, gsize first, gsize n_tiles, LifeSumBench *bench)
{
  for (gsize i = first; i < first + n_tiles; i++)
    {
      LifeSumTile *tile = self->tiles.awake->pdata[i];

      if (!life_rect_is_empty (tile->due) &&
          !life_progress_is_cancelled (self->step.progress, NULL))
        self->kernel (&self->step, tile, bench);
    }
}

static void
share_tiles (gsize first, gsize n_tiles, gpointer data)
{
  LifeSumBench *bench = take_bench (data);

  step_tiles (data, first, n_tiles, bench);
  atomic_store_explicit (&bench->is_taken, FALSE, memory_order_release);
}

static void
count_cost (RunningSums *self)
{
  gint64 n_terms = self->plan.is_square ? 0 : self->plan.outlines[0]->len;

  for (guint i = 0; i < self->tiles.awake->len; i++)
    {
      LifeRect due = ((LifeSumTile *) self->tiles.awake->pdata[i])->due;

      self->run.cost += TILE_COST + due.width * due.height * (1 + n_terms / 4) / CELLS_PER_COST;
    }
}

/* A step that is cancelled has not touched the present generation, and goes on at the next call. */
static gboolean
step (RunningSums *self, LifeProgress *progress, GError **error)
{
  guint n_tiles = self->tiles.awake->len;

  while (self->benches->len < MIN (n_tiles / TILES_PER_BENCH, self->n_threads))
    if (!add_bench (self, BENCH_SHARE))
      self->n_threads = self->benches->len;

  count_cost (self);
  self->step = (LifeSumStep){ &self->plan, &self->tiles, self->run.generation % 2, progress };
  if (self->benches->len > 1)
    life_workers_run (self->workers, n_tiles, share_tiles, self);
  else
    step_tiles (self, 0, n_tiles, self->benches->pdata[0]);
  if (life_progress_is_cancelled (progress, error))
    return FALSE;

  life_sum_tiles_end_step (&self->tiles);
  self->run.generation++;
  return TRUE;
}

static gboolean
advance (LifeRun *run, guint64 generations, LifeProgress *progress, GError **error)
{
  RunningSums *self = (RunningSums *) run;
  guint64 end = run->generation + generations, noted_cost = run->cost;
  gboolean is_going = TRUE;

  while (is_going && run->generation < end)
    {
      is_going = life_sum_tiles_wake (&self->tiles, error);
      if (is_going && self->tiles.awake->len == 0)
        run->generation = end;
      else if (is_going)
        is_going = step (self, progress, error);
      if (run->cost - noted_cost < COST_PER_NOTE && run->generation < end)
        continue;
      noted_cost = run->cost;
      life_progress_set_fraction (progress,
                                  1 - (double) (end - run->generation) / (double) generations);
    }
  run->bytes = self->tiles.bytes;
  return is_going;
}

static LifeBoard *
get_board (LifeRun *run, GError **error)
{
  RunningSums *self = (RunningSums *) run;
  LifeBoard *board = life_sum_tiles_get_board (&self->tiles, self->base, run->generation, error);

  if (board != NULL)
    life_board_assign (&self->base, board);
  return board;
}

const LifeStrategy life_strategy_running_sums = {
  .id = "running-sums",
  .can_run = can_run,
  .load = load,
  .advance = advance,
  .get_board = get_board,
  .free = free_run,
  /* Translators: the name of a strategy that gets each sum from the one before. */
  .label = N_ ("Running Sums"),
  .features =
    LIFE_FEATURE_RANGE | LIFE_FEATURE_HEXAGONAL | LIFE_FEATURE_TRIANGULAR | LIFE_FEATURE_B0,
};
