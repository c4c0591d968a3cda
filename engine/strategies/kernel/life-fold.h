#pragma once

/* One block of 64 by 64 cells across all the lanes, for when there are too few blocks to give each
 * lane its own. The block is cut into bands, and each lane takes one:
 *
 *     lane       0    1    2  …
 *     vector 0   -    7   15       the row above each band
 *     vector 1   0    8   16
 *        …
 *     vector 8   7   15   23
 *     vector 9   8   16   24       the row below
 *
 * So the rows above and below are still other vectors, and the same circuits do the work. */

#include "engine/strategies/kernel/life-circuit-step.h"

#define LIFE_FOLD_ROWS 64
#define LIFE_FOLD_BAND (LIFE_FOLD_ROWS / LIFE_LANES)

/* A plane. */
typedef struct
{
  LifeLanes above;
  LifeLanes bands[LIFE_FOLD_BAND];
  LifeLanes below;
} LifeFold;

/* Where the words of that lane begin, for the vectors from y on. */
#define LIFE_FOLD_AT(lane, y) ((lane) *LIFE_FOLD_BAND + (y))

LIFE_INLINE void
life_fold_read (LifeFold *self, const guint64 rows[LIFE_FOLD_ROWS])
{
  for (gsize y = 0; y < LIFE_FOLD_BAND; y += LIFE_LANES)
    {
#pragma GCC unroll 8
      for (gsize lane = 0; lane < LIFE_LANES; lane++)
        self->bands[y + lane] = life_lanes_load (rows + LIFE_FOLD_AT (lane, y));
      life_lanes_transpose (self->bands + y);
    }
}

LIFE_INLINE void
life_fold_write (const LifeFold *self, guint64 rows[LIFE_FOLD_ROWS])
{
  for (gsize y = 0; y < LIFE_FOLD_BAND; y += LIFE_LANES)
    {
      LifeLanes square[LIFE_LANES];

#pragma GCC unroll 8
      for (gsize lane = 0; lane < LIFE_LANES; lane++)
        square[lane] = self->bands[y + lane];
      life_lanes_transpose (square);
#pragma GCC unroll 8
      for (gsize lane = 0; lane < LIFE_LANES; lane++)
        life_lanes_store (rows + LIFE_FOLD_AT (lane, y), square[lane]);
    }
}

#define LIFE_ROTATED_LANE(lane, by) (((lane) + (by)) % LIFE_LANES)

/* As life_circuit_step(). The first and the last row of the block come out wrong. */
LIFE_INLINE void
life_fold_step (
  const LifeCircuitRule *rule, guint n_planes, guint parity, LifeFold *from, LifeFold *to)
{
  for (LifeFold *plane = from; plane < from + n_planes; plane++)
    {
      LifeLanes first = plane->bands[0], last = plane->bands[LIFE_FOLD_BAND - 1];

      plane->above =
        __builtin_shufflevector (last, last, LIFE_EACH_LANE (LIFE_ROTATED_LANE, LIFE_LANES - 1));
      plane->below = __builtin_shufflevector (first, first, LIFE_EACH_LANE (LIFE_ROTATED_LANE, 1));
    }
  life_circuit_step (rule, n_planes, parity,
                     (LifeStack){ (LifeLanes *) from, (LifeLanes *) to, LIFE_FOLD_BAND + 2, 1 });
}
