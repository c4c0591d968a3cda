#include "engine/strategies/textbook/life-array-run.h"

#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/board/life-board-builder.h"
#include "engine/board/life-board-read.h"

/* Spare cells around an unbounded pattern, so that the array is not refitted every time. */
#define SLACK 3

/* About how many cells are visited between two looks for a cancel, at a reach of 1. */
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

  g_autofree char *rows = life_count_format (area.height),
                  *columns = life_count_format (area.width);

  g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
               _ ("This board needs an array of %s rows and %s columns, and the textbook "
                  "strategies hold at most 2^26 cells"),
               rows, columns);
  return FALSE;
}

/* Births need a margin as wide as the rule reaches; more is only for speed. */
static LifeRect
surround (LifeEdges edges, LifeRect box, gint64 reach)
{
  LifeRect roomy = life_edges_frame (edges, life_rect_grow (box, reach + SLACK));
  LifeRect tight = life_edges_frame (edges, life_rect_grow (box, reach));

  return life_rect_intersect (area_fits (roomy) ? roomy : tight, LIFE_RECT_EVERYWHERE);
}

static LifeRect
get_area (LifeBoard *board)
{
  return surround (life_board_get_edges (board), life_board_get_box (board),
                   life_rule_get_reach (life_board_get_rule (board)));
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
    life_strategy_fail_out_of_memory (self->run.strategy->label, self->budget, error);
  return cells;
}

static void
take_cells (ArrayRun *self, LifeRect area, guint8 *cells)
{
  g_free (self->array.cells);
  self->array.area = area;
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
  self->array.edges = life_board_get_edges (board);
  self->array.wraps = life_edges_get_kind (self->array.edges) == LIFE_EDGES_WRAP;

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

/* From the first cell of a row that is not empty to the last. */
static LifeRect
find_stretch (const LifeCellArray *array, int row)
{
  const guint8 *cells = get_row (array, row);
  int first = 0, end = array->columns;

  /* Each cell is compared with the next, at the speed of memory. */
  if (cells[0] == 0 && memcmp (cells, cells + 1, end - 1) == 0)
    return (LifeRect){ 0 };

  while (cells[first] == 0)
    first++;
  while (cells[end - 1] == 0)
    end--;
  return (LifeRect){ first, row, end - first, 1 };
}

/* Whether a cell is within reach of a border that the board does not have. */
static gboolean
nears_border (const LifeCellArray *array)
{
  int reach = (int) life_rule_get_reach (array->rule);

  if (life_edges_get_end (array->edges, LIFE_AXIS_X) == LIFE_END_NONE)
    for (int row = 0; row < array->rows; row++)
      for (int i = 0; i < MIN (reach, array->columns); i++)
        if (get_row (array, row)[i] || get_row (array, row)[array->columns - 1 - i])
          return TRUE;

  if (life_edges_get_end (array->edges, LIFE_AXIS_Y) == LIFE_END_NONE)
    for (int i = 0; i < MIN (reach, array->rows); i++)
      if (find_stretch (array, i).width > 0 || find_stretch (array, array->rows - 1 - i).width > 0)
        return TRUE;
  return FALSE;
}

/* In the array's own rows and columns. */
static LifeRect
find_box (const LifeCellArray *array)
{
  LifeRect box = { 0 };

  for (int row = 0; row < array->rows; row++)
    box = life_rect_union (box, find_stretch (array, row));
  return box;
}

/* Moves a pattern to an array with dead cells wherever it can grow. */
static gboolean
make_room (ArrayRun *self, LifeProgress *progress, GError **error)
{
  if (!nears_border (&self->array))
    return TRUE;

  gint64 reach = life_rule_get_reach (self->array.rule);
  LifeRect from = find_box (&self->array);
  LifeRect box = life_rect_move (from, self->array.area.x, self->array.area.y);

  if (!life_rect_contains (LIFE_RECT_EVERYWHERE,
                           life_edges_frame (self->array.edges, life_rect_grow (box, reach))))
    return life_strategy_fail_too_far (error);

  LifeRect area = surround (self->array.edges, box, reach);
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
get_next_slice (const Sweep *sweep, const LifeCellArray *array)
{
  int reach = (int) life_rule_get_reach (array->rule), columns = array->columns;
  int row = sweep->first / columns, column = sweep->first % columns;
  int length = MIN (sweep->end - sweep->first, MAX (CELLS_PER_SLICE / (reach * reach), 1));

  if (column == 0 && length >= columns)
    return (LifeRect){ 0, row, columns, length / columns };
  return (LifeRect){ column, row, MIN (length, columns - column), 1 };
}

static gboolean
finish_sweep (ArrayRun *self, Sweep *sweep, LifeProgress *progress, GError **error)
{
  while (sweep->pass != NULL && sweep->first < sweep->end)
    {
      LifeRect slice = get_next_slice (sweep, &self->array);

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

  self->array.generation = self->run.generation;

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
  life_board_builder_add_bytes (builder, self->array.area, self->array.cells, self->array.columns);

  LifeBoard *board = life_board_builder_finish (builder, self->array.rule, self->array.edges,
                                                run->generation, error);

  if (board != NULL)
    life_board_assign (&self->base, board);
  return board;
}
