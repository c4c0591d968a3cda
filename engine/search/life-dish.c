#include "engine/search/life-dish.h"

#include "engine/base/life-pages.h"

#define WIDTH LIFE_DISH_TILE_WIDTH
#define HEIGHT LIFE_DISH_TILE_HEIGHT
#define TILE_SIZE (HEIGHT * sizeof (guint64))
#define OWN_COLUMNS (G_MAXUINT64 >> (64 - WIDTH))
#define RIM(n_tiles) (1u | 1u << ((n_tiles) -1))

G_STATIC_ASSERT (LIFE_DISH_ROWS < 32 && LIFE_DISH_STRIDE * sizeof (guint64) % LIFE_CACHE_LINE == 0);

LifeDish *
life_dish_new (void)
{
  return g_aligned_alloc0 (1, sizeof (LifeDish), LIFE_CACHE_LINE);
}

void
life_dish_free (LifeDish *self)
{
  g_aligned_free (self);
}

void
life_dish_clear (LifeDish *self)
{
  LIFE_FOR_TILES (tile, self->used)
    memset (life_dish_get_tile (self, tile), 0, TILE_SIZE);
  self->awake = self->used = (LifeTileSet){ 0 };
}

void
life_dish_copy (LifeDish *self, const LifeDish *other)
{
  LIFE_FOR_TILES (tile, other->used)
    memcpy (life_dish_get_tile (self, tile), life_dish_get_tile (other, tile), TILE_SIZE);
  self->awake = other->awake;
  self->used = other->used;
}

void
life_dish_toggle (LifeDish *self, guint x, guint y, guint64 bits)
{
  guint strip = x / WIDTH, shift = x % WIDTH;
  guint64 beyond = bits >> (WIDTH - shift);

  self->words[strip][y] ^= bits << shift & OWN_COLUMNS;
  self->words[strip + 1][y] ^= beyond & OWN_COLUMNS;
  self->words[strip + 2][y] ^= beyond >> WIDTH;
}

static inline void
add_tiles (LifeTileSet *set, gint64 strip, guint32 rows)
{
  set->strips[strip] |= rows;
  set->rows |= rows;
  set->columns |= (guint32) (rows != 0) << strip;
}

static void
use_awake (LifeDish *self)
{
  for (int strip = 0; strip < LIFE_DISH_COLUMNS; strip++)
    self->used.strips[strip] |= self->awake.strips[strip];
  self->used.rows |= self->awake.rows;
  self->used.columns |= self->awake.columns;
}

/* The tiles of a strip that an area of the dish meets. */
static guint32
find_rows (LifeRect area)
{
  return (2u << (area.y + area.height - 1) / HEIGHT) - (1u << area.y / HEIGHT);
}

gboolean
life_dish_wake (LifeDish *self, LifeRect area)
{
  LifeRect inside = { WIDTH, HEIGHT, LIFE_DISH_WIDTH - 2 * WIDTH, LIFE_DISH_HEIGHT - 2 * HEIGHT };

  area = life_rect_grow (area, LIFE_DISH_MARGIN);
  if (!life_rect_contains (inside, area))
    return FALSE;

  for (gint64 strip = area.x / WIDTH; strip * WIDTH < area.x + area.width; strip++)
    add_tiles (&self->awake, strip, find_rows (area));
  use_awake (self);
  return TRUE;
}

gsize
life_dish_list (const LifeDish *self, const LifeTileSet *set, LifeDish *to, LifeDishVisit *visits)
{
  gsize n_visits = 0;

  LIFE_FOR_TILES (tile, *set)
    {
      visits[n_visits].from = life_dish_get_tile (self, tile);
      visits[n_visits++].to = life_dish_get_tile (to, tile);
    }
  return n_visits;
}

LifePoint
life_dish_locate (const LifeDish *self, const LifeDishVisit *visit)
{
  guint word = ((const char *) visit->from - (const char *) self->words) / sizeof (guint64);

  return (LifePoint){ word / LIFE_DISH_STRIDE, word % LIFE_DISH_STRIDE / HEIGHT };
}

gboolean
life_dish_follow (LifeDish *self, const LifeDishVisit *visits, gsize n_visits)
{
  LifeTileSet awake = { 0 };

  for (gsize i = 0; i < n_visits; i++)
    {
      LifePoint tile = life_dish_locate (self, &visits[i]);

#pragma GCC unroll 3
      for (int side = 0; side < 3; side++)
        add_tiles (&awake, tile.x - 1 + side, (visits[i].wakes >> 3 * side & 7) << (tile.y - 1));
    }
  self->awake = awake;
  use_awake (self);
  return (awake.rows & RIM (LIFE_DISH_ROWS)) == 0 && (awake.columns & RIM (LIFE_DISH_COLUMNS)) == 0;
}

gboolean
life_dish_is_asleep (const LifeDish *self)
{
  return self->awake.columns == 0;
}

gboolean
life_dish_is_empty_in (const LifeDish *self, LifeRect area)
{
  area = life_rect_intersect (
    area, (LifeRect){ 0, 0, (gint64) LIFE_DISH_WIDTH, (gint64) LIFE_DISH_HEIGHT });
  for (gint64 strip = area.x / WIDTH; strip * WIDTH < area.x + area.width; strip++)
    if (self->used.strips[strip] & find_rows (area))
      {
        gint64 left = MAX (area.x - strip * WIDTH, 0);
        gint64 right = MIN (area.x + area.width - strip * WIDTH, WIDTH);
        guint64 columns = 0;

        for (gint64 y = area.y; y < area.y + area.height; y++)
          columns |= self->words[strip][y];
        if (columns << (64 - right) >> (64 - right + left) != 0)
          return FALSE;
      }
  return TRUE;
}

LifeRect
life_dish_get_box (const LifeDish *self)
{
  gint64 left = __builtin_ctz (self->used.columns), top = __builtin_ctz (self->used.rows);
  gint64 right = g_bit_storage (self->used.columns), bottom = g_bit_storage (self->used.rows);

  return (LifeRect){ left * WIDTH, top * HEIGHT, (right - left) * WIDTH, (bottom - top) * HEIGHT };
}

guint
life_dish_count_cells (const LifeDish *self)
{
  guint count = 0;

  LIFE_FOR_TILES (tile, self->used)
    for (int y = 0; y < HEIGHT; y++)
      count += __builtin_popcountll (life_dish_get_tile (self, tile)[y]);
  return count;
}

guint64
life_dish_hash (const LifeDish *self)
{
  guint64 hash = 0;

  LIFE_FOR_TILES (tile, self->awake)
    {
      guint64 sum = tile.x * LIFE_DISH_ROWS + tile.y;

      for (int y = 0; y < HEIGHT; y++)
        sum = sum * 5 + life_dish_get_tile (self, tile)[y];
      hash = (hash ^ hash >> 32 ^ sum) * 0x9e3779b97f4a7c15;
    }
  return hash;
}
