/* Live Set: a list of the live cells, each of which adds one to a tally for its eight neighbors.
 * Only a cell with a tally can be alive next, so empty space costs nothing. */

#include "engine/strategies/textbook/life-live-set.h"

#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/board/life-board-builder.h"
#include "engine/board/life-board-read.h"
#include "engine/strategies/textbook/life-pass.h"

#define POPULATION_MAX (1 << 22)

/* A live cell makes at most nine tallies, so the hash table is never more than 3/4 full. */
#define BUCKETS_PER_CELL 12

#define CELLS_PER_CANCEL_CHECK 4096

typedef struct
{
  gpointer data;
  gsize bytes;
} Store;

typedef struct
{
  LifeRun run;
  gsize budget;
  LifeBoard *base; /* as last taken or given */
  LifeEdges edges;
  LifeSetObserver *observer;

  Store live; /* of LifePoint */
  guint n_live;
  Store tallies; /* of LifeNeighborTally */
  guint n_tallies;
  Store buckets; /* of guint32: the number of a tally, plus one */
  int bucket_bits;
} SetRun;

static gboolean
check_population (LifeCount population, GError **error)
{
  if (population <= POPULATION_MAX)
    return TRUE;
  g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                       _ ("Live Set holds at most 2^22 live cells, and this board has more"));
  return FALSE;
}

static gboolean
can_run (LifeBoard *board, GError **error)
{
  return check_population (life_board_get_population (board), error);
}

static gboolean
reserve (SetRun *self, Store *store, gsize bytes, GError **error)
{
  if (bytes <= store->bytes)
    return TRUE;

  gsize wanted = MAX (bytes, store->bytes + store->bytes / 2);
  gsize total = self->run.bytes - store->bytes + wanted;
  gpointer data = total <= self->budget ? g_try_realloc (store->data, wanted) : NULL;

  if (data == NULL)
    return life_strategy_fail_out_of_memory (self->run.strategy->label, self->budget, error);
  *store = (Store){ data, wanted };
  self->run.bytes = total;
  return TRUE;
}

static gboolean
is_cancelled (guint count, LifeProgress *progress, GError **error)
{
  return count % CELLS_PER_CANCEL_CHECK == 0 && life_progress_is_cancelled (progress, error);
}

/* There is room for a new tally. */
static inline void
add_to_tally (SetRun *self, LifePoint cell, guint amount)
{
  LifeNeighborTally *tallies = self->tallies.data;
  guint32 *buckets = self->buckets.data;
  guint64 hash = (guint64) cell.x * 0x9e3779b97f4a7c15U + (guint64) cell.y * 0xc2b2ae3d27d4eb4fU;
  gsize at = (hash ^ hash >> 32) * 0xd6e8feb86659fd93U >> (64 - self->bucket_bits);

  while (buckets[at] != 0 && !life_point_equal (tallies[buckets[at] - 1].cell, cell))
    at = (at + 1) & (((gsize) 1 << self->bucket_bits) - 1);
  if (buckets[at] == 0)
    {
      tallies[self->n_tallies++] = (LifeNeighborTally){ cell };
      buckets[at] = self->n_tallies;
    }

  guint number = buckets[at] - 1;

  tallies[number].neighbors += amount;
  LIFE_REPORT (self->observer, tallied, number, tallies[number]);
}

/* A live cell has a tally even without neighbors, since under some rules it survives so. */
static gboolean
start_tallies (SetRun *self, LifeProgress *progress, GError **error)
{
  const LifePoint *live = self->live.data;

  self->n_tallies = 0;
  self->bucket_bits = (int) g_bit_storage ((gulong) BUCKETS_PER_CELL * self->n_live);
  if (!reserve (self, &self->buckets, sizeof (guint32) << self->bucket_bits, error) ||
      !reserve (self, &self->tallies, sizeof (LifeNeighborTally) * self->n_live, error))
    return FALSE;

  memset (self->buckets.data, 0, sizeof (guint32) << self->bucket_bits);
  for (guint i = 0; i < self->n_live; i++)
    {
      if (is_cancelled (i, progress, error))
        return FALSE;
      add_to_tally (self, live[i], 0);
    }
  return TRUE;
}

static gboolean
tally_neighbors (SetRun *self, LifeProgress *progress, GError **error)
{
  const LifePoint *live = self->live.data;
  gboolean wraps = life_edges_get_kind (self->edges) == LIFE_EDGES_WRAP;

  for (guint i = 0; i < self->n_live; i++)
    {
      if (is_cancelled (i, progress, error) ||
          !reserve (self, &self->tallies, sizeof (LifeNeighborTally) * (self->n_tallies + 8),
                    error))
        return FALSE;

      for (int place = 0; place < LIFE_N_PLACES; place++)
        {
          LifePoint neighbor = life_point_beside (live[i], place);

          if (wraps)
            life_edges_resolve (self->edges, &neighbor);
          if (place != LIFE_PLACE_MIDDLE)
            add_to_tally (self, neighbor, 1);
        }
      LIFE_REPORT (self->observer, visited, i);
    }
  return TRUE;
}

/* Moves the cells that are alive next to the front of the tallies, and leaves only those. */
static gboolean
apply_rule (SetRun *self, LifeProgress *progress, GError **error)
{
  LifeNeighborTally *tallies = self->tallies.data;
  LifeRule *rule = life_board_get_rule (self->base);
  LifeRect bounds = life_edges_get_bounds (self->edges);
  guint n_kept = 0;

  for (guint i = 0; i < self->n_tallies; i++)
    {
      gboolean alive = i < self->n_live, next = life_rule_next (rule, alive, tallies[i].neighbors);
      gboolean is_kept = next && life_rect_has_cell (bounds, tallies[i].cell.x, tallies[i].cell.y);

      if (is_cancelled (i, progress, error))
        return FALSE;
      if (next && !is_kept && !life_edges_are_finite (self->edges))
        return life_strategy_fail_too_far (error);
      LIFE_REPORT (self->observer, decided, i, life_fate_of (alive, next), is_kept);
      if (is_kept)
        tallies[n_kept++] = tallies[i];
    }
  self->n_tallies = n_kept;
  return TRUE;
}

/* The live cells change only once nothing can fail. */
static gboolean
step (SetRun *self, LifeProgress *progress, GError **error)
{
  if (life_progress_is_cancelled (progress, error) || !start_tallies (self, progress, error) ||
      !tally_neighbors (self, progress, error) || !apply_rule (self, progress, error) ||
      !check_population (self->n_tallies, error) ||
      !reserve (self, &self->live, sizeof (LifePoint) * self->n_tallies, error))
    return FALSE;

  for (self->n_live = 0; self->n_live < self->n_tallies; self->n_live++)
    ((LifePoint *) self->live.data)[self->n_live] =
      ((LifeNeighborTally *) self->tallies.data)[self->n_live].cell;
  self->run.generation++;
  return TRUE;
}

static gboolean
advance (LifeRun *run, guint64 generations, LifeProgress *progress, GError **error)
{
  for (guint64 done = 0; done < generations; done++)
    {
      if (!step ((SetRun *) run, progress, error))
        return FALSE;
      life_progress_set_fraction (progress, (double) (done + 1) / (double) generations);
    }
  return TRUE;
}

static void
set_run_free (LifeRun *run)
{
  SetRun *self = (SetRun *) run;

  life_board_unref (self->base);
  g_free (self->live.data);
  g_free (self->tallies.data);
  g_free (self->buckets.data);
  g_free (self);
}

static gboolean
take_cells (const LifeCellRun *run, gpointer data)
{
  SetRun *self = data;

  for (gint64 i = 0; i < run->length; i++)
    ((LifePoint *) self->live.data)[self->n_live++] = (LifePoint){ run->x + i, run->y };
  return TRUE;
}

static LifeRun *
load (LifeBoard *board, LifeBudget budget, LifeProgress *progress, GError **error)
{
  if (!can_run (board, error))
    return NULL;

  SetRun *self = g_new (SetRun, 1);

  *self = (SetRun){
    { &life_strategy_live_set }, budget.memory, life_board_ref (board), life_board_get_edges (board)
  };
  if (!reserve (self, &self->live, sizeof (LifePoint) * (gsize) life_board_get_population (board),
                error))
    {
      set_run_free (&self->run);
      return NULL;
    }
  life_board_foreach_run (board, life_board_get_box (board), take_cells, self);
  return &self->run;
}

static LifeBoard *
get_board (LifeRun *run, GError **error)
{
  SetRun *self = (SetRun *) run;
  const LifePoint *live = self->live.data;
  g_autoptr (LifeBoardBuilder) builder = life_board_builder_new (self->base);

  for (guint i = 0; i < self->n_live; i++)
    life_board_builder_add_run (builder, live[i].x, live[i].y, 1, LIFE_STATE_ALIVE);

  LifeBoard *board = life_board_builder_finish (builder, life_board_get_rule (self->base),
                                                self->edges, run->generation, error);

  if (board != NULL)
    life_board_assign (&self->base, board);
  return board;
}

const LifeStrategy life_strategy_live_set = {
  .id = "live-set",
  .label = N_ ("Live Set"),
  .can_run = can_run,
  .load = load,
  .advance = advance,
  .get_board = get_board,
  .free = set_run_free,
};

void
life_live_set_observe (LifeBoard *board, LifeSetObserver *observer)
{
  g_autoptr (LifeRun) run = load (board, (LifeBudget){ G_MAXSIZE }, NULL, NULL);

  g_return_if_fail (run != NULL);
  ((SetRun *) run)->observer = observer;
  step ((SetRun *) run, NULL, NULL);
}
