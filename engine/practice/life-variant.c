#include "engine/practice/life-variant.h"

#define MIDDLE (1U << LIFE_PLACE_MIDDLE)
#define ALL_NEIGHBORS (0x1ffU & ~MIDDLE)
#define ALL_SIDES 0xfU
#define COUNT_MAX 8
#define UNVISITED (-1)

/* One pass over a board. */
typedef struct
{
  const LifeVariant *variant;
  const LifeValues *board;
  LifeValues *fates;
  int count;
  gint64 row; /* of the cell that is being visited */
} Pass;

static gboolean
lies_on (guint sides, gint64 position, int length)
{
  return (position == 0 && (sides & 1)) || (position == length - 1 && (sides & 2));
}

/* The row or column that is read for position, or -1. The masks start with this axis's sides. */
static gint64
resolve (gint64 position, int length, guint wrapping, guint ignored)
{
  if (position < 0 || position >= length)
    return (wrapping & (position < 0 ? 1 : 2)) != 0 ? (position + length) % length : -1;
  return lies_on (ignored, position, length) ? -1 : position;
}

static int
read_cell (const Pass *self, LifePoint cell)
{
  const LifeVariant *variant = self->variant;
  const LifeValues *board = self->board;
  gint64 x = resolve (cell.x, board->columns, variant->wrapping, variant->ignored);
  gint64 y = resolve (cell.y, board->rows, variant->wrapping >> 2, variant->ignored >> 2);

  if (x < 0 || y < 0)
    return 0;

  int fate =
    variant->by_rows && y == self->row ? UNVISITED : self->fates->cells[y * board->columns + x];

  return board->cells[y * board->columns + x] + (fate != UNVISITED ? variant->misread[fate] : 0);
}

static int
find_index (const Pass *self, int visit)
{
  const LifeValues *board = self->board;

  return self->variant->by_columns ? visit % board->rows * board->columns + visit / board->rows
                                   : visit;
}

/* Counts for a cell, and gives its state as the variant sees it. -1 if the cell is skipped. */
static int
visit (Pass *self, int index)
{
  const LifeVariant *variant = self->variant;
  LifePoint cell = life_values_get_point (self->board, index);
  LifePoint middle = variant->swapped ? (LifePoint){ cell.y, cell.x } : cell;

  self->row = cell.y;
  if (variant->stale == 0 || (variant->stale == 1 && cell.x == 0))
    self->count = 0;
  if (lies_on (variant->skipped, cell.x, self->board->columns) ||
      lies_on (variant->skipped >> 2, cell.y, self->board->rows))
    return -1;

  for (int place = 0; place < LIFE_N_PLACES; place++)
    self->count +=
      (int) (((ALL_NEIGHBORS & ~variant->missed) >> place & 1) + (variant->added >> place & 1)) *
      read_cell (self, life_point_beside (middle, place));
  return variant->swapped == 2 ? read_cell (self, middle) != 0 : self->board->cells[index];
}

static LifeValues *
fates_new (const LifeValues *board)
{
  LifeValues *fates = life_values_new (board->rows, board->columns);

  memset (fates->cells, UNVISITED, sizeof (int) * life_values_get_size (fates));
  return fates;
}

static int
leave_cell (const LifeVariant *self, const LifeValues *board, int index)
{
  return self->clears ? 0 : board->cells[index];
}

static void
share_rows (LifeValues *result, gboolean only_adds)
{
  int size = life_values_get_size (result), *last = result->cells + size - result->columns;

  for (int i = 0; i < size && only_adds; i++)
    last[i % result->columns] |= result->cells[i];
  for (int i = 0; i < size; i++)
    result->cells[i] = last[i % result->columns];
}

LifeValues *
life_variant_run (const LifeVariant *self, const LifeValues *board)
{
  g_autoptr (LifeValues) fates = fates_new (board);
  LifeValues *result = life_values_new (board->rows, board->columns);
  Pass pass = { self, board, fates };

  for (int i = 0; i < life_values_get_size (board); i++)
    {
      int index = find_index (&pass, i), state = visit (&pass, index);

      result->cells[index] =
        state < 0 ? leave_cell (self, board, index) : pass.count == 3 || (pass.count == 2 && state);
      if (state >= 0)
        fates->cells[index] = life_fate_of (board->cells[index], result->cells[index]);
    }
  if (self->shared)
    share_rows (result, self->shared == 2);
  return result;
}

gboolean
life_variant_follow (const LifeVariant *self,
                     const LifeValues *board,
                     const LifeValues *result,
                     LifeOutcomes *outcomes)
{
  g_autoptr (LifeValues) fates = fates_new (board);
  Pass pass = { self, board, fates };

  for (int i = 0; i < life_values_get_size (board); i++)
    {
      int index = find_index (&pass, i), state = visit (&pass, index);
      int next = result->cells[index] != 0;
      guint count = 1U << CLAMP (pass.count, 0, COUNT_MAX);

      if (state < 0 ? next != leave_cell (self, board, index)
                    : (outcomes->counts[state][!next] & count) != 0)
        return FALSE;
      if (state >= 0)
        {
          outcomes->counts[state][next] |= count;
          fates->cells[index] = life_fate_of (board->cells[index], next);
        }
    }
  return self->shared == 0;
}

LifeVariant
life_variant_combine (const LifeVariant *self, const LifeVariant *other)
{
  LifeVariant both = *self;

  for (gsize i = 0; i < G_N_ELEMENTS (both.misread); i++)
    both.misread[i] += other->misread[i];
  both.missed |= other->missed;
  both.added |= other->added;
  both.by_columns |= other->by_columns;
  both.wrapping |= other->wrapping;
  both.ignored |= other->ignored;
  both.skipped |= other->skipped;
  both.clears |= other->clears;
  both.stale |= other->stale;
  both.swapped |= other->swapped;
  both.shared |= other->shared;
  both.by_rows |= other->by_rows;
  return both;
}

static void
add (GArray *list, LifeVariant variant)
{
  g_array_append_val (list, variant);
}

/* With what the three kinds of marked cell count as. */
static void
add_misreading (GArray *list, int dying, int born, int surviving)
{
  gboolean overwrites = dying == 0 && born == 1 && surviving == 1;

  for (guint order = 0; order < 2 && (dying != 1 || born != 0 || surviving != 1); order++)
    add (list, (LifeVariant){ overwrites ? LIFE_MISTAKE_OVERWRITES : LIFE_MISTAKE_MISREADS_MARKERS,
                              .misread = { [LIFE_FATE_DIES] = dying - 1,
                                           [LIFE_FATE_BORN] = born,
                                           [LIFE_FATE_SURVIVES] = surviving - 1 },
                              .by_columns = order });
}

static void
add_common_ones (GArray *list)
{
  /* Diagonals, the others, a side, and two sides, as by a loop that ends too soon. */
  static const guint missed[] = { 0505, 0252, 0700, 0444, 0007, 0111, 0744, 0117, 0104, 0401 };
  static const int markers[][3] = { { 0, 0, 1 }, { 1, 1, 1 },  { 2, 3, 1 },
                                    { 3, 2, 1 }, { -1, 2, 1 }, { 2, -1, 1 },
                                    { 1, 2, 3 }, { 1, 0, 0 },  { 0, 1, 0 } };

  add_misreading (list, 0, 1, 1);
  add (list, life_variant_combine (&g_array_index (list, LifeVariant, 0),
                                   &(LifeVariant){ .by_rows = TRUE }));
  add (list, (LifeVariant){ LIFE_MISTAKE_COUNTS_ITSELF, .added = MIDDLE });
  for (gsize i = 0; i < G_N_ELEMENTS (missed); i++)
    add (list, (LifeVariant){ LIFE_MISTAKE_MISSES_NEIGHBORS, missed[i] });
  for (gsize i = 0; i < G_N_ELEMENTS (missed); i++)
    add (list, (LifeVariant){ LIFE_MISTAKE_COUNTS_TWICE, .added = missed[i] });
  for (guint place = 1; place <= ALL_NEIGHBORS; place <<= 1)
    if (place != MIDDLE)
      {
        add (list, (LifeVariant){ LIFE_MISTAKE_MISSES_NEIGHBORS, place });
        add (list, (LifeVariant){ LIFE_MISTAKE_COUNTS_TWICE, .added = place });
      }
  for (guint sides = 1; sides <= ALL_SIDES; sides++)
    {
      add (list, (LifeVariant){ LIFE_MISTAKE_WRAPS, .wrapping = sides });
      add (list, (LifeVariant){ LIFE_MISTAKE_MISSES_NEIGHBORS, .ignored = sides });
    }
  for (gsize i = 0; i < G_N_ELEMENTS (markers); i++)
    add_misreading (list, markers[i][0], markers[i][1], markers[i][2]);
  for (guint i = 2; i <= 2 * ALL_SIDES + 1; i++)
    add (list, (LifeVariant){ LIFE_MISTAKE_SKIPS_CELLS, .skipped = i / 2, .clears = i % 2 });
  for (guint way = 1; way <= 2; way++)
    {
      add (list, (LifeVariant){ LIFE_MISTAKE_STALE_COUNT, .stale = way });
      add (list, (LifeVariant){ LIFE_MISTAKE_SWAPS_AXES, .swapped = way });
      add (list, (LifeVariant){ LIFE_MISTAKE_SHARED_ROWS, .shared = way });
    }
}

static void
add_rare_ones (GArray *list)
{
  /* Markers may be taken for 0 or 1, or be added up as they are. */
  static const int values[] = { 0, 1, -1, 2, 3, 4, -2, 10, 11 };
  const guint n = G_N_ELEMENTS (values);

  /* With hardly any neighbors all cells die, which has many other causes. */
  for (guint missed = 1; missed < ALL_NEIGHBORS; missed++)
    if ((missed & MIDDLE) == 0 && __builtin_popcount (missed) < COUNT_MAX - 1)
      add (list, (LifeVariant){ LIFE_MISTAKE_MISSES_NEIGHBORS, missed });
  for (guint i = 0; i < n * n * n; i++)
    add_misreading (list, values[i % n], values[i / n % n], values[i / n / n]);
}

const LifeVariant *
life_variants (guint *n_variants, guint *n_common)
{
  static GArray *all;
  static guint common;

  if (g_once_init_enter (&all))
    {
      GArray *list = g_array_new (FALSE, FALSE, sizeof (LifeVariant));

      add_common_ones (list);
      common = list->len;
      add_rare_ones (list);
      g_once_init_leave (&all, list);
    }
  *n_variants = all->len;
  *n_common = common;
  return (const LifeVariant *) all->data;
}
