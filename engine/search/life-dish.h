#pragma once

#include "engine/search/life-dish-kernel.h"

#define LIFE_DISH_WIDTH (LIFE_DISH_COLUMNS * LIFE_DISH_TILE_WIDTH)
#define LIFE_DISH_HEIGHT (LIFE_DISH_ROWS * LIFE_DISH_TILE_HEIGHT)
#define LIFE_DISH_TILES (LIFE_DISH_COLUMNS * LIFE_DISH_ROWS)

/* Some tiles of a dish: for each strip, a bit for each of its tiles. */
typedef struct
{
  guint32 strips[LIFE_DISH_COLUMNS];
  guint32 rows;    /* that have any of them */
  guint32 columns; /* likewise */
} LifeTileSet;

/* Room for one soup, as a plain bitmap. Only the tiles that it uses are ever touched. Those of the
 * rim stay empty, so that no other lacks a neighbor. */
typedef struct
{
  /* Two more strips let a row be read at any place. */
  guint64 words[LIFE_DISH_COLUMNS + 2][LIFE_DISH_STRIDE];
  LifeTileSet awake; /* the others repeat every two generations */
  LifeTileSet used;  /* all that have been awake */
} LifeDish;

/* Visits the tiles of a set, as a LifePoint that counts in tiles. It cannot be left by break. */
#define LIFE_FOR_TILES(tile, set)                                                                  \
  for (guint32 tile##_columns = (set).columns; tile##_columns != 0;                                \
       tile##_columns &= tile##_columns - 1)                                                       \
    for (LifePoint tile = { __builtin_ctz (tile##_columns) },                                      \
                   tile##_rest = { 0, (set).strips[(tile).x] };                                    \
         tile##_rest.y != 0 && ((tile).y = __builtin_ctzll (tile##_rest.y), TRUE);                 \
         tile##_rest.y &= tile##_rest.y - 1)

LifeDish *life_dish_new (void);
void life_dish_free (LifeDish *self);

/* Empties the tiles that it has used. */
void life_dish_clear (LifeDish *self);
/* self must be empty. */
void life_dish_copy (LifeDish *self, const LifeDish *other);

static inline guint64 *
life_dish_get_tile (const LifeDish *self, LifePoint tile)
{
  return (guint64 *) &self->words[tile.x][tile.y * LIFE_DISH_TILE_HEIGHT];
}

/* The 64 cells from (x, y) on, which must lie in the dish. */
static inline guint64
life_dish_read (const LifeDish *self, guint x, guint y)
{
  guint strip = x / LIFE_DISH_TILE_WIDTH, shift = x % LIFE_DISH_TILE_WIDTH;
  guint64 beyond = self->words[strip + 1][y] | self->words[strip + 2][y] << LIFE_DISH_TILE_WIDTH;

  return self->words[strip][y] >> shift | beyond << (LIFE_DISH_TILE_WIDTH - shift);
}

/* Turns over those of them that are set in bits. Cells may only come where tiles have been woken.
 */
void life_dish_toggle (LifeDish *self, guint x, guint y, guint64 bits);

/* Wakes the tiles that cells in area could reach in one step. FALSE if that takes in the rim. */
gboolean life_dish_wake (LifeDish *self, LifeRect area);

/* Lists the tiles of a set for the kernel, with the same tiles of another dish, or of the same, to
 * write to. Returns how many they are. */
gsize
life_dish_list (const LifeDish *self, const LifeTileSet *set, LifeDish *to, LifeDishVisit *visits);

/* After the kernel has stepped the awake tiles: wakes those of the next step. FALSE if the soup has
 * reached the rim. */
gboolean life_dish_follow (LifeDish *self, const LifeDishVisit *visits, gsize n_visits);

/* The tile that a visit is to. */
LifePoint life_dish_locate (const LifeDish *self, const LifeDishVisit *visit);

gboolean life_dish_is_asleep (const LifeDish *self);

/* Whether an area anywhere on the plane has no cells. */
gboolean life_dish_is_empty_in (const LifeDish *self, LifeRect area);

/* Around the tiles that it has used, of which there must be some. */
LifeRect life_dish_get_box (const LifeDish *self);
guint life_dish_count_cells (const LifeDish *self);

/* A number for the awake tiles and their cells. */
guint64 life_dish_hash (const LifeDish *self);
