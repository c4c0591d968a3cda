/* A board with edges goes to the tiles that can run its rule. On the plane, those take turns with
 * HashLife, as life-referee.c decides. Work goes in slices, between which the referee is asked. */

#include "engine/strategies/automatic/life-automatic.h"

#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/board/life-grid-text.h"
#include "engine/strategies/automatic/life-cycle-finder.h"
#include "engine/strategies/automatic/life-referee.h"
#include "engine/strategies/bit-parallel/life-bit-parallel.h"
#include "engine/strategies/hashlife/life-hashlife.h"
#include "engine/strategies/kernel/life-circuit-rule.h"
#include "engine/strategies/kernel/life-lookup.h"
#include "engine/strategies/running-sums/life-running-sums.h"
#include "engine/strategies/tiled/life-tiled.h"

#define FIRST_SLICE 16
#define SLICE_EXCESS_MAX 4

/* New tiles are all awake for two steps, so a probe takes two short ones before it counts. */
#define WARM_UP_STEP 2
#define PROBE_GENERATIONS 16
#define PROBE_COST_PER_BYTE 16

/* Looking for a cycle takes a board, which costs about a tenth of so many generations. */
#define CIRCUIT_LOOK_SPACING 1024
#define LOOKUP_LOOK_SPACING 128
#define LOOKS_WORTH_A_SEARCH 64

typedef struct
{
  LifeRun run;
  LifeBudget budget;
  LifeEdges edges; /* which the worker may be without */
  const LifeStrategy *tiles;
  LifeRun *worker;
  guint64 slice; /* in generations */

  gboolean takes_turns;
  LifeReferee referee;

  guint64 look_spacing;
  LifeCycleFinder cycle;
} Automatic;

static const LifeStrategy *
choose_tiles (LifeBoard *board)
{
  if (life_rule_has (life_board_get_rule (board), LIFE_FEATURE_RANGE))
    return &life_strategy_running_sums;
  return life_strategy_can_run (&life_strategy_bit_parallel, board, NULL)
           ? &life_strategy_bit_parallel
           : &life_strategy_tiled;
}

/* Changes nothing if it fails. HashLife is not shown as the choice before it has led. */
static gboolean
begin_turn (
  Automatic *self, gboolean tiles_work, LifeBoard *board, LifeProgress *progress, GError **error)
{
  LifeRun *worker = life_run_new (tiles_work ? self->tiles : &life_strategy_hashlife, board,
                                  self->budget, progress, error);

  if (worker == NULL)
    return FALSE;

  g_clear_pointer (&self->worker, life_run_free);
  self->worker = worker;
  self->slice = FIRST_SLICE;
  self->run.generation = worker->generation;
  self->run.bytes = worker->bytes;
  if (tiles_work || self->run.working == NULL)
    self->run.working = worker->strategy;
  life_referee_begin_turn (
    &self->referee, tiles_work,
    self->takes_turns ? PROBE_COST_PER_BYTE * (double) life_board_measure (board, NULL) : 0);
  return TRUE;
}

static gboolean
hand_over (Automatic *self, LifeProgress *progress)
{
  g_autoptr (LifeBoard) board = life_run_get_board (self->worker, NULL);
  gboolean to_tiles = !self->referee.tiles_work;

  return board != NULL && (!to_tiles || life_board_is_worth_expanding (board)) &&
         begin_turn (self, to_tiles, board, progress, NULL);
}

/* What a generation would cost the tiles, found by trying them on a copy. */
static double
probe_tiles (Automatic *self, guint64 task, LifeProgress *progress)
{
  g_autoptr (LifeBoard) board = life_run_get_board (self->worker, NULL);
  LifeBudget spare = self->budget;
  guint64 generations = MIN (task, PROBE_GENERATIONS);

  if (board == NULL || !life_board_is_worth_expanding (board))
    return G_MAXFLOAT;

  spare.memory -= MIN (self->worker->bytes, spare.memory - 1);

  g_autoptr (LifeRun) run = life_run_new (self->tiles, board, spare, progress, NULL);

  if (run == NULL || !life_run_advance (run, WARM_UP_STEP, progress, NULL) ||
      !life_run_advance (run, WARM_UP_STEP, progress, NULL))
    return G_MAXFLOAT;

  guint64 warming = run->cost;

  if (!life_run_advance (run, generations, progress, NULL))
    return G_MAXFLOAT;
  self->run.cost += run->cost;
  return (double) (run->cost - warming) / (double) generations;
}

/* task is how many generations the caller has asked for. */
static void
review (Automatic *self, guint64 task, guint64 remaining, LifeProgress *progress)
{
  LifeReferee *referee = &self->referee;

  if (!referee->tiles_work && life_referee_is_in_doubt (referee))
    {
      double rate = probe_tiles (self, task, progress);

      if (life_progress_is_cancelled (progress, NULL))
        return;
      life_referee_set_tile_rate (referee, rate);
    }
  if (!referee->tiles_work && life_referee_review (referee, remaining))
    return;
  if (!hand_over (self, progress))
    life_referee_begin_turn (referee, referee->tiles_work, 0);
}

static gboolean
is_looking_for_cycle (Automatic *self, guint64 remaining)
{
  return self->referee.tiles_work && !life_edges_are_unbounded (self->edges) &&
         self->cycle.period == 0 && remaining / self->look_spacing >= LOOKS_WORTH_A_SEARCH;
}

/* On a finite board every pattern repeats in the end, and whole cycles need no computing. */
static void
skip_cycles (Automatic *self, guint64 remaining, LifeProgress *progress)
{
  gboolean looks =
    is_looking_for_cycle (self, remaining) && self->run.generation % self->look_spacing == 0;
  gboolean skips =
    self->cycle.period > 0 && remaining / self->cycle.period > 0 && remaining >= self->look_spacing;
  g_autoptr (LifeBoard) board = looks || skips ? life_run_get_board (self->worker, NULL) : NULL;

  if (board != NULL && looks)
    life_cycle_finder_see (&self->cycle, board);
  if (board == NULL || self->cycle.period == 0 || self->cycle.period > remaining)
    return;

  g_autoptr (LifeBoard) later = life_board_with_generation (
    board, self->run.generation + remaining - remaining % self->cycle.period);

  begin_turn (self, TRUE, later, progress, NULL);
}

static guint64
plan_slice (Automatic *self, guint64 remaining)
{
  if (!self->referee.tiles_work)
    {
      self->slice = MIN (self->slice, life_hashlife_get_stride (self->worker));
      return life_hashlife_plan_leap (self->worker, remaining, self->slice);
    }
  if (is_looking_for_cycle (self, remaining))
    return MIN (self->slice, self->look_spacing - self->run.generation % self->look_spacing);
  return MIN (self->slice, remaining);
}

static void
fit_slice (Automatic *self, guint64 generations, guint64 cost)
{
  double share = (double) cost / life_referee_get_slice_cost (&self->referee);

  if (generations == self->slice && share < 1)
    self->slice *= 2;
  else if (share > SLICE_EXCESS_MAX)
    self->slice = MAX (self->slice / 2, FIRST_SLICE);
}

static gboolean
run_slice (Automatic *self, guint64 remaining, LifeProgress *progress, GError **error)
{
  LifeRun *worker = self->worker;
  guint64 generations = plan_slice (self, remaining), cost_before = worker->cost;
  gboolean is_done = life_run_advance (worker, generations, progress, error);
  guint64 cost = worker->cost - cost_before;

  life_referee_add_slice (&self->referee, worker->generation - self->run.generation, cost);
  fit_slice (self, generations, cost);
  if (self->referee.hashlife_leads)
    self->run.working = worker->strategy;
  self->run.generation = worker->generation;
  self->run.bytes = worker->bytes;
  self->run.cost += cost;
  return is_done;
}

static gboolean
automatic_advance (LifeRun *run, guint64 generations, LifeProgress *progress, GError **error)
{
  Automatic *self = (Automatic *) run;
  g_autoptr (LifeProgress) inner = life_progress_new_part (progress);
  guint64 end = run->generation + generations;
  gboolean has_just_failed = FALSE;

  while (run->generation < end)
    {
      g_autoptr (GError) failure = NULL;

      if (self->takes_turns && life_referee_is_due (&self->referee))
        review (self, generations, end - run->generation, inner);

      /* At a limit, the other strategy may still get on. */
      if (!run_slice (self, end - run->generation, inner, &failure) &&
          (!g_error_matches (failure, LIFE_ERROR, LIFE_ERROR_LIMIT) || has_just_failed ||
           !self->takes_turns || !hand_over (self, inner)))
        {
          if (!life_progress_is_cancelled (progress, error))
            g_propagate_error (error, g_steal_pointer (&failure));
          return FALSE;
        }

      has_just_failed = failure != NULL;
      skip_cycles (self, end - run->generation, inner);
      life_progress_set_fraction (progress,
                                  1 - (double) (end - run->generation) / (double) generations);
    }
  return TRUE;
}

static LifeBoard *
automatic_get_board (LifeRun *run, GError **error)
{
  Automatic *self = (Automatic *) run;
  g_autoptr (LifeBoard) board = life_run_get_board (self->worker, error);

  return board != NULL ? life_board_with_edges (board, self->edges) : NULL;
}

static void
automatic_free (LifeRun *run)
{
  Automatic *self = (Automatic *) run;

  g_clear_pointer (&self->worker, life_run_free);
  life_cycle_finder_clear (&self->cycle);
  g_free (self);
}

static gboolean
begin_first_turn (Automatic *self, LifeBoard *board, LifeProgress *progress, GError **error)
{
  g_autoptr (GError) failure = NULL;

  if (self->takes_turns && begin_turn (self, FALSE, board, progress, &failure))
    return TRUE;
  if (!self->takes_turns || life_board_is_worth_expanding (board))
    return begin_turn (self, TRUE, board, progress, error);

  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

/* Where nothing is ever born, as in WireWorld, dead edges make no difference. Without them,
 * HashLife can run the board. */
static LifeBoard *
drop_idle_edges (LifeBoard *board)
{
  if (life_edges_get_kind (life_board_get_edges (board)) == LIFE_EDGES_DEAD &&
      life_rule_is_barren (life_board_get_rule (board)))
    return life_board_with_edges (board, life_edges_unbounded ());
  return life_board_ref (board);
}

static LifeRun *
automatic_load (LifeBoard *given, LifeBudget budget, LifeProgress *progress, GError **error)
{
  Automatic *self = g_new0 (Automatic, 1);
  g_autoptr (LifeBoard) board = drop_idle_edges (given);

  self->budget = budget;
  self->edges = life_board_get_edges (given);
  self->tiles = choose_tiles (board);
  self->takes_turns = life_strategy_can_run (&life_strategy_hashlife, board, NULL);
  self->look_spacing = life_circuit_rule_fits (board) ? CIRCUIT_LOOK_SPACING : LOOKUP_LOOK_SPACING;
  if (begin_first_turn (self, board, progress, error))
    return &self->run;

  automatic_free (&self->run);
  return NULL;
}

const LifeStrategy life_strategy_automatic = {
  .id = "auto",
  .can_run = life_board_check_grid,
  .load = automatic_load,
  .advance = automatic_advance,
  .get_board = automatic_get_board,
  .free = automatic_free,
  .label = N_ ("Automatic"),
  .features = LIFE_FEATURES_TWO_STATE | LIFE_FEATURE_GENERATIONS | LIFE_FEATURE_HISTORY |
              LIFE_FEATURE_SUPER | LIFE_FEATURE_INVESTIGATOR | LIFE_FEATURE_TABLE |
              LIFE_FEATURE_RANGE | LIFE_FEATURE_TRIANGULAR | LIFE_FEATURES_GRIDS,
};
