#include "engine/strategies/textbook/life-array-run.h"

#include "engine/base/life-error.h"
#include "engine/board/life-board-builder.h"
#include "engine/board/life-board-read.h"

#include <glib/gi18n.h>

/* Dead cells kept around an unbounded pattern, so that the array is not refitted every time. */
#define MARGIN 4

/* About how many cells are visited between two looks for a cancel. */
#define CELLS_PER_SLICE (1 << 16)

/* The cells from first up to end that a pass has yet to visit. */
typedef struct
{
  LifePass pass;
  int first;
  int end;
} Sweep;

typedef struct
{
  LifeRun run;
  const LifeAlgorithm *algorithm;
  gsize budget;
  LifeBoard *base; /* as last taken or given */
  LifeRect area;   /* where the array lies */
  LifeCellArray array;

  /* What makes the array a whole generation again. A cancel only notes it, and so is prompt. */
  Sweep owed;
} ArrayRun;

static gboolean
area_fits (LifeRect area)
{
  return (LifeCount) area.width * area.height <= LIFE_ARRAY_CELLS_MAX;
}

static gboolean
check_area (LifeRect area, GError **error)
{
  if (area_fits (area))
    return TRUE;

  g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
               _ ("This board needs an array of %lld rows and %lld columns, and the textbook "
                  "strategies hold at most 2^26 cells"),
               (long long) area.height, (long long) area.width);
  return FALSE;
}

/* Births need a margin of one cell; more is only for speed. */
static LifeRect
surround (LifeRect box)
{
  LifeRect roomy = life_rect_grow (box, MARGIN);

  return life_rect_intersect (area_fits (roomy) ? roomy : life_rect_grow (box, 1),
                              LIFE_RECT_EVERYWHERE);
}

static LifeRect
get_area (LifeBoard *board)
{
  LifeRect extent = life_board_get_extent (board);

  return life_edges_are_finite (life_board_get_edges (board)) ? extent : surround (extent);
}

gboolean
life_array_run_fits (LifeBoard *board, GError **error)
{
  return check_area (get_area (board), error);
}

static gsize
count_bytes (ArrayRun *self, LifeRect area)
{
  return area.width * (area.height + life_algorithm_count_spare_rows (
                                       self->algorithm, (int) area.height, self->array.wraps));
}

/* Zeroed cells for area, followed by room for what the algorithm copies. */
static guint8 *
allocate (ArrayRun *self, LifeRect area, GError **error)
{
  if (!check_area (area, error))
    return NULL;

  gsize bytes = count_bytes (self, area);
  guint8 *cells = bytes <= self->budget ? g_try_malloc0 (bytes) : NULL;

  if (cells == NULL)
    life_strategy_fail_out_of_memory (self->run.strategy, self->budget, error);
  return cells;
}

static void
take_cells (ArrayRun *self, LifeRect area, guint8 *cells)
{
  g_free (self->array.cells);
  self->area = area;
  self->array.rows = (int) area.height;
  self->array.columns = (int) area.width;
  self->array.cells = cells;
  self->array.copy = cells + area.width * area.height;
  self->run.bytes = count_bytes (self, area);
}

LifeRun *
life_array_run_new (const LifeStrategy *strategy,
                    const LifeAlgorithm *algorithm,
                    LifeBoard *board,
                    LifeBudget budget,
                    GError **error)
{
  g_autofree ArrayRun *self = g_new0 (ArrayRun, 1);
  LifeRect area = get_area (board);

  self->run.strategy = strategy;
  self->algorithm = algorithm;
  self->budget = budget.memory;
  self->array.wraps = life_edges_get_kind (life_board_get_edges (board)) == LIFE_EDGES_WRAP;

  guint8 *cells = allocate (self, area, error);

  if (cells == NULL)
    return NULL;

  life_board_read_bytes (board, area, cells, area.width);
  take_cells (self, area, cells);
  self->base = life_board_ref (board);
  self->array.rule = life_board_get_rule (board);
  return (LifeRun *) g_steal_pointer (&self);
}

void
life_array_run_free (LifeRun *run)
{
  ArrayRun *self = (ArrayRun *) run;

  life_board_unref (self->base);
  g_free (self->array.cells);
  g_free (self);
}

static guint8 *
get_row (const LifeCellArray *array, gint64 row)
{
  return array->cells + row * array->columns;
}

static gboolean
touches_border (const LifeCellArray *array)
{
  for (int row = 0; row < array->rows; row++)
    if (get_row (array, row)[0] || get_row (array, row)[array->columns - 1])
      return TRUE;

  return memchr (get_row (array, 0), 1, array->columns) != NULL ||
         memchr (get_row (array, array->rows - 1), 1, array->columns) != NULL;
}

/* In the array's own rows and columns. */
static LifeRect
find_box (const LifeCellArray *array)
{
  LifeRect box = { 0 };

  for (int row = 0; row < array->rows; row++)
    {
      const guint8 *cells = get_row (array, row);
      const guint8 *first = memchr (cells, 1, array->columns);

      if (first != NULL)
        {
          const guint8 *last = memrchr (cells, 1, array->columns);

          box = life_rect_union (box, (LifeRect){ first - cells, row, last - first + 1, 1 });
        }
    }
  return box;
}

/* Moves an unbounded pattern to an array with dead cells all around it. */
static gboolean
make_room (ArrayRun *self, LifeProgress *progress, GError **error)
{
  if (life_edges_are_finite (life_board_get_edges (self->base)) || !touches_border (&self->array))
    return TRUE;

  LifeRect from = find_box (&self->array);
  LifeRect box = life_rect_move (from, self->area.x, self->area.y);

  if (!life_rect_contains (LIFE_RECT_EVERYWHERE, life_rect_grow (box, 1)))
    return life_strategy_fail_too_far (error);

  LifeRect area = surround (box);
  LifeRect to = life_rect_move (box, -area.x, -area.y);
  g_autofree guint8 *cells = allocate (self, area, error);

  if (cells == NULL)
    return FALSE;

  for (gint64 row = 0; row < box.height; row++)
    {
      if (life_progress_is_cancelled (progress, error))
        return FALSE;
      memcpy (cells + (to.y + row) * area.width + to.x,
              get_row (&self->array, from.y + row) + from.x, box.width);
    }
  take_cells (self, area, g_steal_pointer (&cells));
  return TRUE;
}

/* Whole rows where they are short, and else a piece of one. */
static LifeRect
get_next_slice (const Sweep *sweep, int columns)
{
  int row = sweep->first / columns, column = sweep->first % columns;
  int length = MIN (sweep->end - sweep->first, CELLS_PER_SLICE);

  if (column == 0 && length >= columns)
    return (LifeRect){ 0, row, columns, length / columns };
  return (LifeRect){ column, row, MIN (length, columns - column), 1 };
}

static gboolean
finish_sweep (ArrayRun *self, Sweep *sweep, LifeProgress *progress, GError **error)
{
  while (sweep->pass != NULL && sweep->first < sweep->end)
    {
      LifeRect slice = get_next_slice (sweep, self->array.columns);

      if (life_progress_is_cancelled (progress, error))
        return FALSE;
      sweep->pass (&self->array, slice, NULL);
      sweep->first += (int) (slice.width * slice.height);
    }
  return TRUE;
}

static gboolean
step (ArrayRun *self, LifeProgress *progress, GError **error)
{
  if (!finish_sweep (self, &self->owed, progress, error) || !make_room (self, progress, error))
    return FALSE;

  int n_cells = self->array.rows * self->array.columns;
  Sweep freeze = { self->algorithm->freeze, 0, n_cells };
  Sweep update = { self->algorithm->update, 0, n_cells };

  if (!finish_sweep (self, &freeze, progress, error) ||
      !finish_sweep (self, &update, progress, error))
    {
      /* What cannot be taken back has to be finished. */
      gboolean goes_on = self->algorithm->restore == NULL && update.first > 0;

      self->owed = goes_on ? update : (Sweep){ self->algorithm->restore, 0, update.first };
      self->run.generation += goes_on;
      return FALSE;
    }

  self->run.generation++;
  self->owed = (Sweep){ self->algorithm->settle, 0, n_cells };
  return finish_sweep (self, &self->owed, progress, error);
}

gboolean
life_array_run_advance (LifeRun *run, guint64 generations, LifeProgress *progress, GError **error)
{
  for (guint64 done = 0; done < generations; done++)
    {
      if (!step ((ArrayRun *) run, progress, error))
        return FALSE;
      life_progress_set_fraction (progress, (double) (done + 1) / (double) generations);
    }
  return TRUE;
}

LifeBoard *
life_array_run_get_board (LifeRun *run, GError **error)
{
  ArrayRun *self = (ArrayRun *) run;
  g_autoptr (LifeBoardBuilder) builder = life_board_builder_new (self->base);

  finish_sweep (self, &self->owed, NULL, NULL);
  life_board_builder_add_bytes (builder, self->area, self->array.cells, self->array.columns);

  LifeBoard *board = life_board_builder_finish (
    builder, self->array.rule, life_board_get_edges (self->base), run->generation, error);

  if (board != NULL)
    life_board_assign (&self->base, board);
  return board;
}
