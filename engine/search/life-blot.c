#include "engine/search/life-blot.h"

/* Where the first cell is in the square that is searched. */
#define MIDDLE (LIFE_BLOT_SIDE / 2)

/* Cells further apart than this have no neighbor in common. */
#define RANGE 2

G_STATIC_ASSERT (MIDDLE <= LIFE_DISH_TILE_HEIGHT && MIDDLE <= LIFE_DISH_TILE_WIDTH);

/* The cells that have been found so far, in the rows from top to bottom. */
typedef struct
{
  guint64 rows[LIFE_BLOT_SIDE + 2 * RANGE];
  guint top;
  guint bottom;
  guint64 columns;
} Fill;

static guint64
spread (guint64 bits)
{
  bits |= bits << 1 | bits >> 1;
  return bits | bits << 1 | bits >> 1;
}

/* One pass from top to bottom. Returns whether it found anything. */
static gboolean
grow (Fill *self, const LifeDish *dish, LifePoint origin, guint end)
{
  guint64 *rows = self->rows, news = 0;

  for (guint y = self->top - RANGE; y <= MIN (self->bottom + RANGE, end); y++)
    {
      guint64 near = spread (rows[y - 2] | rows[y - 1] | rows[y] | rows[y + 1] | rows[y + 2]);
      guint64 row = near & life_dish_read (dish, origin.x, origin.y + y);

      news |= row ^ rows[y];
      rows[y] = row;
      self->top = row != 0 && y < self->top ? y : self->top;
      self->bottom = row != 0 && y > self->bottom ? y : self->bottom;
    }
  self->columns |= news;
  return news != 0;
}

gboolean
life_blot_take (LifeBlot *self,
                LifeDish *dish,
                LifePoint cell,
                guint reach,
                const LifeDish *cells,
                LifePoint *corner)
{
  LifePoint origin = { cell.x - MIDDLE, cell.y - MIDDLE };
  guint64 beyond = ~(G_MAXUINT64 >> (63 - 2 * reach) << (MIDDLE - reach)), columns = 0;
  Fill fill = { .rows[MIDDLE] = G_GUINT64_CONSTANT (1) << MIDDLE, .top = MIDDLE, .bottom = MIDDLE };

  while (grow (&fill, dish, origin, MIDDLE + reach + RANGE))
    if (fill.top < MIDDLE - reach || fill.bottom > MIDDLE + reach || fill.columns & beyond)
      return FALSE;

  *corner = origin;
  self->height = 0;
  for (guint y = fill.top, n_rows = 0; y <= fill.bottom; y++)
    {
      guint64 row = fill.rows[y] & life_dish_read (cells, origin.x, origin.y + y);

      life_dish_toggle (dish, origin.x, origin.y + y, fill.rows[y]);
      if (columns == 0)
        corner->y = origin.y + y;
      columns |= row;
      self->rows[n_rows] = row;
      n_rows += columns != 0;
      self->height = row != 0 ? n_rows : self->height;
    }
  for (gsize y = 0; y < self->height; y++)
    self->rows[y] >>= __builtin_ctzll (columns);
  corner->x += columns != 0 ? __builtin_ctzll (columns) : 0;
  return TRUE;
}

void
life_blot_toggle (const LifeBlot *self, LifeDish *dish, LifePoint corner)
{
  for (gsize y = 0; y < self->height; y++)
    life_dish_toggle (dish, corner.x, corner.y + y, self->rows[y]);
}

void
life_blot_set_cells (LifeBlot *self, const GArray *cells)
{
  *self = (LifeBlot){ life_cells_get_box (cells).height };
  for (guint i = 0; i < cells->len; i++)
    self->rows[life_cells_at (cells, i)->y] |= G_GUINT64_CONSTANT (1)
                                               << life_cells_at (cells, i)->x;
}

GArray *
life_blot_dup_cells (const LifeBlot *self)
{
  GArray *cells = life_cells_new ();

  for (gsize y = 0; y < self->height; y++)
    for (guint64 rest = self->rows[y]; rest != 0; rest &= rest - 1)
      g_array_append_vals (cells, &(LifePoint){ __builtin_ctzll (rest), (gint64) y }, 1);
  return cells;
}

static gsize
measure (const LifeBlot *self)
{
  return G_STRUCT_OFFSET (LifeBlot, rows) + self->height * sizeof *self->rows;
}

static guint
hash (gconstpointer data)
{
  const LifeBlot *self = data;
  guint64 sum = 0;

  for (gsize y = 0; y < self->height; y++)
    sum = (sum + self->rows[y]) * 0x9e3779b97f4a7c15;
  return sum >> 32;
}

static gboolean
equal (gconstpointer a, gconstpointer b)
{
  return measure (a) == measure (b) && memcmp (a, b, measure (a)) == 0;
}

GHashTable *
life_blot_table_new (GDestroyNotify free_value)
{
  return g_hash_table_new_full (hash, equal, g_free, free_value);
}

void
life_blot_table_insert (GHashTable *table, const LifeBlot *key, gpointer value)
{
  g_hash_table_insert (table, g_memdup2 (key, measure (key)), value);
}
