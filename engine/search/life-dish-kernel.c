/* Bit-Parallel's way of stepping, a tile in each vector lane, cut down to what soups need: two
 * states, no edges, and neighbors at a fixed distance in memory. The tiles of a batch may belong to
 * different soups, so the lanes are full however small each soup is. */

#include "engine/search/life-dish-kernel.h"

#include "engine/strategies/kernel/life-circuit-step.h"

#ifndef LIFE_DISH_KERNEL
#define LIFE_DISH_KERNEL life_dish_kernel_baseline
#endif

#define MARGIN LIFE_DISH_MARGIN
#define WIDTH LIFE_DISH_TILE_WIDTH
#define HEIGHT LIFE_DISH_TILE_HEIGHT
#define ROWS LIFE_DISH_TILE_ROWS
#define OWN_COLUMNS (G_MAXUINT64 >> (64 - WIDTH))

G_STATIC_ASSERT (MARGIN % LIFE_LANES == 0 && HEIGHT % LIFE_LANES == 0);
G_STATIC_ASSERT (LIFE_DISH_BATCH % LIFE_LANES == 0);

/* Lanes past the last tile repeat it. */
typedef struct
{
  LifeDishVisit *visits[LIFE_LANES];
} DishBatch;

LIFE_INLINE DishBatch
get_batch (LifeDishVisit *visits, gsize first, gsize n_visits)
{
  DishBatch batch;

#pragma GCC unroll 8
  for (gsize lane = 0; lane < LIFE_LANES; lane++)
    batch.visits[lane] = visits + MIN (first + lane, n_visits - 1);
  return batch;
}

LIFE_INLINE void
read_batch (DishBatch batch, LifeLanes *cells)
{
  for (gssize y = 0; y < ROWS; y += LIFE_LANES)
    {
      LifeLanes square[LIFE_LANES];

#pragma GCC unroll 8
      for (int lane = 0; lane < LIFE_LANES; lane++)
        {
          const guint64 *own = batch.visits[lane]->from + y - MARGIN;

          square[lane] = life_lanes_load (own - LIFE_DISH_STRIDE) >> (WIDTH - MARGIN) |
                         life_lanes_load (own) << MARGIN |
                         life_lanes_load (own + LIFE_DISH_STRIDE) << (WIDTH + MARGIN);
        }
      life_lanes_transpose (square);
#pragma GCC unroll 8
      for (int i = 0; i < LIFE_LANES; i++)
        cells[y + i] = square[i];
    }
}

LIFE_INLINE void
write_batch (DishBatch batch, const LifeLanes *cells, gboolean adds)
{
  for (gsize y = 0; y < HEIGHT; y += LIFE_LANES)
    {
      LifeLanes square[LIFE_LANES];

#pragma GCC unroll 8
      for (gsize i = 0; i < LIFE_LANES; i++)
        square[i] = cells[MARGIN + y + i] >> MARGIN & OWN_COLUMNS;
      life_lanes_transpose (square);
#pragma GCC unroll 8
      for (int lane = 0; lane < LIFE_LANES; lane++)
        {
          guint64 *to = batch.visits[lane]->to + y;

          life_lanes_store (to, adds ? square[lane] | life_lanes_load (to) : square[lane]);
        }
    }
}

LIFE_INLINE LifeLanes
find_changes (const LifeLanes *a, const LifeLanes *b, gsize first, gsize n_rows)
{
  LifeLanes changes = { 0 };

#pragma GCC unroll 8
  for (gsize row = MARGIN + first; row < MARGIN + first + n_rows; row++)
    changes = LIFE_GATE (x | (y ^ z), changes, a[row], b[row]);
  return changes >> MARGIN & OWN_COLUMNS;
}

/* Bits 0, 3 and 6: whether the columns reach the western margin, are any, and reach the eastern. */
LIFE_INLINE LifeLanes
find_strips (LifeLanes columns)
{
  return -(columns & ((1 << MARGIN) - 1)) >> 63 | -columns >> 63 << 3 |
         -(columns >> (WIDTH - MARGIN)) >> 63 << 6;
}

LIFE_INLINE void
report (DishBatch batch, LifeLanes taken, const LifeLanes *earlier, const LifeLanes *cells)
{
  LifeLanes top = find_changes (earlier, cells, 0, MARGIN);
  LifeLanes bottom = find_changes (earlier, cells, HEIGHT - MARGIN, MARGIN);
  LifeLanes all = top | bottom | find_changes (earlier, cells, MARGIN, HEIGHT - 2 * MARGIN);
  LifeLanes wakes = find_strips (top) | find_strips (all) << 1 | find_strips (bottom) << 2;

#pragma GCC unroll 8
  for (int lane = 0; lane < LIFE_LANES; lane++)
    {
      batch.visits[lane]->wakes = wakes[lane];
      batch.visits[lane]->changed_columns = all[lane];
      batch.visits[lane]->taken_columns = taken[lane];
    }
}

G_NO_INLINE static void
next_generation (const LifeCircuit *circuit, const LifeLanes *from, LifeLanes *to, gsize generation)
{
  life_circuit_step_two_states (circuit, (LifeStack){ from, to, ROWS, generation });
}

LIFE_INLINE void
step_batch (const LifeCircuit *circuit, DishBatch batch, LifeLanes *cells)
{
  LifeLanes last[ROWS], taken = { 0 };

#pragma GCC unroll 8
  for (gsize row = 0; row < ROWS; row += 2)
    taken = LIFE_GATE (x | y | z, taken, cells[row], cells[row + 1]);
  for (gsize generation = 1; generation <= MARGIN - 2; generation++)
    next_generation (circuit, cells, cells, generation);
  next_generation (circuit, cells, last, MARGIN - 1);
  next_generation (circuit, last, last, MARGIN);
  report (batch, taken, cells, last);
  write_batch (batch, last, FALSE);
}

LIFE_INLINE void
trace_batch (const LifeCircuit *circuit, DishBatch batch, LifeLanes *cells, guint n_traced)
{
  LifeLanes envelope[ROWS];

  memcpy (envelope, cells, sizeof envelope);
  for (gsize generation = 1; generation <= n_traced; generation++)
    {
      next_generation (circuit, cells, cells, generation);
      for (gsize y = MARGIN; y < MARGIN + HEIGHT; y++)
        envelope[y] |= cells[y];
    }
  write_batch (batch, envelope, TRUE);
}

void
LIFE_DISH_KERNEL (const LifeCircuit *circuit,
                  LifeDishVisit *visits,
                  gsize n_visits,
                  guint n_traced,
                  gpointer scratch)
{
  LifeLanes *cells = scratch;

  for (gsize i = 0; i < n_visits; i += LIFE_LANES)
    read_batch (get_batch (visits, i, n_visits), cells + i / LIFE_LANES * ROWS);
  for (gsize i = 0; i < n_visits; i += LIFE_LANES, cells += ROWS)
    if (n_traced > 0)
      trace_batch (circuit, get_batch (visits, i, n_visits), cells, n_traced);
    else
      step_batch (circuit, get_batch (visits, i, n_visits), cells);
}
