/* Bit-Parallel's inner loop: it takes tiles up to eight generations on, in one visit to memory.
 *
 * A row of a tile is 48 cells, a bit each. With 8 cells of the tile to the west and 8 of the tile
 * to the east it fills a word, and 8 rows from the north and 8 from the south make a square of 64
 * by 48 cells:
 *
 *     bit 0    8                        56   64
 *         | NW |            N           | NE |    8 rows
 *         | W  |        the tile        | E  |   32 rows
 *         | SW |            S           | SE |    8 rows
 *
 * The outermost cells lack neighbors, so their next state is wrong, and the wrong rim grows inwards
 * by a cell a generation. After eight it has used up the margin, and the tile is still right.
 *
 * A vector holds the same row of several tiles, one in each lane. The rows above and below are then
 * simply other vectors, and the tiles of such a batch may lie anywhere. step_batch() has the plan:
 *
 *  1. read_batch() joins each tile with its margins, and transposes the tiles into lanes.
 *  2. next_generation() runs the circuit of life-circuit.h down the rows, and confine() clears
 *     whatever was born beyond a dead edge.
 *  3. compare() notes where cells differ from two generations before. Still lifes and blinkers do
 *     not, so a tile that holds nothing else can sleep.
 *  4. write_batch() transposes back, into the tiles' other page, so that their neighbors can still
 *     read the present. report() tells the tiling which neighbors to wake. */

#include "engine/strategies/bit-parallel/life-tile-kernel.h"

#include "engine/strategies/kernel/life-circuit.h"

#ifndef LIFE_TILE_KERNEL
#define LIFE_TILE_KERNEL life_tile_kernel_baseline
#endif

#define MARGIN LIFE_TILE_MARGIN
#define FRINGE LIFE_TILE_FRINGE
#define ROWS (LIFE_TILE_HEIGHT + 2 * MARGIN)

G_STATIC_ASSERT (MARGIN % LIFE_LANES == 0 && LIFE_TILE_HEIGHT % LIFE_LANES == 0);

/* One generation of a batch, margins included. */
typedef struct
{
  LifeLanes rows[ROWS];
} Generation;

/* What the tiles of a batch look like. */
typedef struct
{
  LifeLanes columns;
  LifeLanes heights;
  gsize least_height;
  gboolean has_walls;
} Shape;

LIFE_INLINE Shape
find_shape (LifeTile *const *batch)
{
  guint64 columns[LIFE_LANES], heights[LIFE_LANES];
  gsize least_height = LIFE_TILE_HEIGHT;
  guint walls = 0;

#pragma GCC unroll 32
  for (int lane = 0; lane < LIFE_LANES; lane++)
    {
      columns[lane] = G_MAXUINT64 >> (64 - batch[lane]->width);
      heights[lane] = batch[lane]->height;
      least_height = MIN (least_height, batch[lane]->height);
      walls |= batch[lane]->walls;
    }
  return (Shape){ life_lanes_load (columns), life_lanes_load (heights), least_height, walls != 0 };
}

/* Where in any tile a generation is kept. */
typedef struct
{
  gsize page;
  gsize parity;
} CellSlot;

LIFE_INLINE guint64 *
get_rows (LifeTile *tile, CellSlot slot)
{
  return tile->cells[slot.page][slot.parity];
}

/* Copies rows of the middle one of three tiles side by side, with a margin from the other two. */
LIFE_INLINE void
join_rows (guint64 *to,
           const LifeTile *tile,
           LifeTile *const three[3],
           CellSlot slot,
           gsize first,
           gsize n_rows)
{
  const guint64 *west = get_rows (three[0], slot) + first;
  const guint64 *middle = get_rows (three[1], slot) + first;
  const guint64 *east = get_rows (three[2], slot) + first;
  guint64 west_shift = 64 - tile->west_width, east_shift = MARGIN + tile->width;

#pragma GCC unroll 32
  for (gsize y = 0; y < n_rows; y += LIFE_LANES)
    life_lanes_store (to + y, life_lanes_load (west + y) << west_shift >> (64 - MARGIN) |
                                life_lanes_load (middle + y) << MARGIN |
                                life_lanes_load (east + y) << east_shift);
}

LIFE_INLINE void
read_tile (guint64 rows[ROWS], LifeTile *tile, CellSlot slot)
{
  LifeTile *const *around = tile->neighbors;
  LifeTile *beside[] = { around[LIFE_SIDE_W], tile, around[LIFE_SIDE_E] };
  gsize depth = MIN (tile->north_height, MARGIN);

  if (G_UNLIKELY (tile->height < LIFE_TILE_HEIGHT))
    memset (rows, 0, ROWS * sizeof *rows);
  join_rows (rows + MARGIN - depth, tile, around + LIFE_SIDE_NW, slot, tile->north_height - depth,
             MARGIN);
  join_rows (rows + MARGIN, tile, beside, slot, 0, LIFE_TILE_HEIGHT);
  join_rows (rows + MARGIN + tile->height, tile, around + LIFE_SIDE_SW, slot, 0, MARGIN);
}

LIFE_INLINE void
read_batch (Generation *cells, LifeTile *const *batch, CellSlot slot)
{
  _Alignas(LifeLanes) guint64 rows[LIFE_LANES][ROWS];

  for (int lane = 0; lane < LIFE_LANES; lane++)
    read_tile (rows[lane], batch[lane], slot);

  for (int y = 0; y < ROWS; y += LIFE_LANES)
    {
      LifeLanes square[LIFE_LANES];

#pragma GCC unroll 32
      for (int i = 0; i < LIFE_LANES; i++)
        square[i] = life_lanes_load (rows[i] + y);
      life_lanes_transpose (square);
#pragma GCC unroll 32
      for (int i = 0; i < LIFE_LANES; i++)
        cells->rows[y + i] = square[i];
    }
}

LIFE_INLINE void
write_batch (Generation *cells, LifeTile *const *batch, const Shape *shape, CellSlot slot)
{
  guint64 *rows[LIFE_LANES];

  /* Under a short tile, its southern margin lies where a full tile has cells of its own. */
  for (guint64 y = shape->least_height; y < LIFE_TILE_HEIGHT; y++)
    cells->rows[MARGIN + y] &= life_lanes_negative (y - shape->heights);

#pragma GCC unroll 32
  for (int i = 0; i < LIFE_LANES; i++)
    rows[i] = get_rows (batch[i], slot);

  for (int y = 0; y < LIFE_TILE_HEIGHT; y += LIFE_LANES)
    {
      LifeLanes square[LIFE_LANES];

#pragma GCC unroll 32
      for (int i = 0; i < LIFE_LANES; i++)
        square[i] = cells->rows[MARGIN + y + i] >> MARGIN & shape->columns;
      life_lanes_transpose (square);
#pragma GCC unroll 32
      for (int i = 0; i < LIFE_LANES; i++)
        life_lanes_store (rows[i] + y, square[i]);
    }
}

/* The cells of each lane that are on the board. */
typedef struct
{
  LifeLanes columns;
  LifeLanes top;
  LifeLanes bottom;
} Walls;

LIFE_INLINE Walls
find_walls (LifeTile *const *batch)
{
  guint64 columns[LIFE_LANES], top[LIFE_LANES], bottom[LIFE_LANES];

  for (int lane = 0; lane < LIFE_LANES; lane++)
    {
      const LifeTile *tile = batch[lane];
      guint left = tile->walls & 1 << LIFE_SIDE_W ? MARGIN : 0;
      guint right = tile->walls & 1 << LIFE_SIDE_E ? MARGIN + tile->width : 64;

      columns[lane] = G_MAXUINT64 << left & G_MAXUINT64 >> (64 - right);
      top[lane] = tile->walls & 1 << LIFE_SIDE_N ? MARGIN : 0;
      bottom[lane] = tile->walls & 1 << LIFE_SIDE_S ? MARGIN + tile->height : ROWS;
    }
  return (Walls){ life_lanes_load (columns), life_lanes_load (top), life_lanes_load (bottom) };
}

LIFE_INLINE void
confine (Generation *cells, const Walls *walls, gsize skip)
{
  for (guint64 y = skip; y < ROWS - skip; y++)
    cells->rows[y] &= walls->columns & ~life_lanes_negative (y - walls->top) &
                      life_lanes_negative (y - walls->bottom);
}

LIFE_INLINE LifeLanes
compare_rows (const Generation *a, const Generation *b, gsize first, gsize end)
{
  LifeLanes changes = { 0 };

#pragma GCC unroll 32
  for (gsize y = MARGIN + first; y < MARGIN + end; y++)
    changes |= a->rows[y] ^ b->rows[y];
  return changes >> MARGIN;
}

/* The columns in which a batch has differed from two generations before. */
typedef struct
{
  LifeLanes top;
  LifeLanes any;
  LifeLanes bottom;
  LifeLanes latest; /* any, at the last check alone */
} Changes;

LIFE_INLINE void
compare (Changes *changes, const Generation *now, const Generation *then, const Shape *shape)
{
  gsize low = MAX (shape->least_height, FRINGE) - FRINGE;
  LifeLanes top = compare_rows (now, then, 0, FRINGE), middle = { 0 }, bottom = { 0 };

  if (shape->least_height == LIFE_TILE_HEIGHT)
    {
      middle = compare_rows (now, then, FRINGE, LIFE_TILE_HEIGHT - FRINGE);
      bottom = compare_rows (now, then, LIFE_TILE_HEIGHT - FRINGE, LIFE_TILE_HEIGHT);
    }
  else
    {
      middle = compare_rows (now, then, 0, low);
      for (guint64 y = low; y < LIFE_TILE_HEIGHT; y++)
        bottom |= compare_rows (now, then, y, y + 1) & life_lanes_negative (y - shape->heights);
      top &= middle | bottom;
    }

  changes->latest = (top | middle | bottom) & shape->columns;
  changes->top |= top & shape->columns;
  changes->any |= changes->latest;
  changes->bottom |= bottom & shape->columns;
}

LIFE_INLINE void
prefetch_rows (const guint64 *rows)
{
#pragma GCC unroll 32
  for (gsize y = 0; y < LIFE_TILE_HEIGHT; y += LIFE_CACHE_LINE / sizeof *rows)
    __builtin_prefetch (rows + y);
}

/* Asks memory for the cells of a tile in the next batch, and the head of one further on. */
LIFE_INLINE void
look_ahead (const LifeTileStep *step, gsize index, CellSlot from, CellSlot to)
{
  LifeTile *next = step->tiles[MIN (index + LIFE_LANES, step->n_tiles - 1)];
  LifeTile *later = step->tiles[MIN (index + (gsize) 4 * LIFE_LANES, step->n_tiles - 1)];

  __builtin_prefetch (later->neighbors);
  __builtin_prefetch (&later->width);
#pragma GCC unroll 32
  for (LifeSide side = LIFE_SIDE_NW; side <= LIFE_SIDE_NE; side++)
    {
      __builtin_prefetch (get_rows (next->neighbors[side], from) + LIFE_TILE_HEIGHT - 1);
      __builtin_prefetch (get_rows (next->neighbors[LIFE_SIDE_SE - side], from));
    }
  prefetch_rows (get_rows (next->neighbors[LIFE_SIDE_W], from));
  prefetch_rows (get_rows (next->neighbors[LIFE_SIDE_E], from));
  prefetch_rows (get_rows (next, from));
  prefetch_rows (get_rows (next, to));
}

/* The last three generations of a batch. */
typedef struct
{
  Generation *older;
  Generation *old;
  Generation *now;
} Recent;

/* Leaves out the first and the last skip rows. */
LIFE_INLINE void
next_generation (Recent *recent, const LifeCircuitRule *rule, gsize skip)
{
  *recent = (Recent){ recent->old, recent->now, recent->older };
  if (rule->is_conway)
    life_circuit_next_rows (NULL, recent->old->rows, recent->now->rows, skip, ROWS - skip);
  else
    life_circuit_next_rows (rule, recent->old->rows, recent->now->rows, skip, ROWS - skip);
}

/* Says whether every tile is to stay awake. */
LIFE_INLINE gboolean
report (const Changes *changes, LifeTile *const *batch, LifeReach *reaches, gsize n_tiles)
{
  gboolean all_changing = TRUE;

  for (gsize lane = 0; lane < n_tiles; lane++)
    {
      gboolean changing = changes->latest[lane] != 0;

      reaches[lane] = changing * LIFE_REACH_ITSELF |
                      life_tile_get_reach (batch[lane], changes->top[lane], changes->any[lane],
                                           changes->bottom[lane]);
      all_changing &= changing;
    }
  return all_changing;
}

LIFE_INLINE void
step_batch (const LifeTileStep *step, LifeTile *const *batch, gsize first, gsize n_tiles)
{
  Generation storage[3];
  Recent recent = { &storage[0], &storage[1], &storage[2] };
  Shape shape = find_shape (batch);
  Walls walls = shape.has_walls ? find_walls (batch) : (Walls){ 0 };
  Changes changes = { 0 };
  CellSlot from = { step->page, step->parity };
  CellSlot to = { !step->page, (step->parity + step->generations) & 1 };

  if (step->generations == 1)
    read_batch (recent.old, batch, (CellSlot){ from.page, !from.parity });
  read_batch (recent.now, batch, from);

  for (gsize done = 1; done <= step->generations; done++)
    {
      /* Each generation leaves one more row of the margin unknown. */
      gsize skip = MARGIN - (step->generations - done);

      /* Spread over the generations, the requests do not queue up. */
      for (gsize lane = done - 1; lane < LIFE_LANES; lane += step->generations)
        look_ahead (step, first + lane, from, to);
      next_generation (&recent, &step->rule, skip);
      if (shape.has_walls)
        confine (recent.now, &walls, skip);
      if (done % FRINGE == 0 || done == step->generations)
        compare (&changes, recent.now, recent.older, &shape);
    }

  write_batch (recent.now, batch, &shape, to);
  if (!report (&changes, batch, step->reaches + first, n_tiles) || step->keep_past)
    write_batch (recent.old, batch, &shape, (CellSlot){ to.page, !to.parity });
}

void
LIFE_TILE_KERNEL (const LifeTileStep *step, gsize first, gsize n_tiles)
{
  for (gsize end = first + n_tiles; first < end; first += LIFE_LANES)
    {
      LifeTile *batch[LIFE_LANES];

      /* The last tile fills up the last batch. */
      for (gsize lane = 0; lane < LIFE_LANES; lane++)
        batch[lane] = step->tiles[MIN (first + lane, end - 1)];
      step_batch (step, batch, first, MIN (end - first, LIFE_LANES));
    }
}
