/* HashLife's base case: the future of a block of two by two leaves, worked out cell by cell.
 *
 * The block is 64 cells a side, so a row is a word. Its outermost cells lack neighbors, and their
 * next state is wrong. That wrong rim grows inwards by a cell a generation, which leaves the middle
 * 32 by 32 cells, one leaf, right for 16 generations. Rows that cannot reach the middle in the
 * generations that remain are skipped.
 *
 * A vector holds the same row of several blocks, one in each lane, so the rows above and below are
 * simply other vectors. read_blocks() transposes the blocks into that form, a circuit of
 * life-circuit-step.h steps them in place, and write_middles() transposes the middles back. Blocks
 * that would leave most lanes empty go one by one, as life-fold.h describes. */

#include "engine/strategies/hashlife/life-leaf-kernel.h"

#include "engine/strategies/kernel/life-fold.h"

#ifndef LIFE_LEAF_KERNEL
#define LIFE_LEAF_KERNEL life_leaf_kernel_baseline
#endif

#define SIDE ((gsize) 2 * LIFE_LEAF_SIZE)
#define MARGIN (LIFE_LEAF_SIZE / 2)

/* Puts two halves side by side in a word, the western one in its low bits. */
#if G_BYTE_ORDER == G_LITTLE_ENDIAN
#define INTERLEAVE(lane, unused) (lane), (lane) + LIFE_LANES
#else
#define INTERLEAVE(lane, unused) (lane) + LIFE_LANES, (lane)
#endif

typedef guint32 HalfLanes __attribute__ ((vector_size (sizeof (LifeLanes) / 2)));

G_STATIC_ASSERT (SIDE <= LIFE_CIRCUIT_ROWS_MAX && SIDE == LIFE_FOLD_ROWS);

/* Up to so many blocks are quicker one by one. */
#define FOLDED_MAX (LIFE_LANES / 2)

/* One plane of a row of leaves. */
typedef struct
{
  LifePlane *first;
  gsize n_planes;
} LeafPlanes;

LIFE_INLINE guint32 *
get_rows (LeafPlanes leaves, gsize index)
{
  return leaves.first[index * leaves.n_planes];
}

/* So many rows of one block, from y on. */
LIFE_INLINE LifeLanes
read_rows (LeafPlanes leaves, const LifeQuadrants *block, gsize y)
{
  const LifeSquare *pair = block->at + y / LIFE_LEAF_SIZE * 2;
  HalfLanes west, east;

  memcpy (&west, get_rows (leaves, pair[0] & ~LIFE_SQUARE_LEAF_BIT) + y % LIFE_LEAF_SIZE,
          sizeof west);
  memcpy (&east, get_rows (leaves, pair[1] & ~LIFE_SQUARE_LEAF_BIT) + y % LIFE_LEAF_SIZE,
          sizeof east);
  return (LifeLanes) __builtin_shufflevector (west, east, LIFE_EACH_LANE (INTERLEAVE, 0));
}

LIFE_INLINE void
write_rows (guint32 *middle, gsize y, LifeLanes rows)
{
  HalfLanes narrow = __builtin_convertvector(rows >> MARGIN, HalfLanes);

  memcpy (middle + y, &narrow, sizeof narrow);
}

/* Lanes past count repeat the last block. */
LIFE_INLINE void
read_blocks (LifeLanes *restrict lanes,
             LeafPlanes leaves,
             const LifeQuadrants *blocks,
             gsize count,
             gsize skip)
{
  for (gsize y = skip - skip % LIFE_LANES; y < SIDE - skip; y += LIFE_LANES)
    {
      LifeLanes square[LIFE_LANES];

#pragma GCC unroll 8
      for (gsize lane = 0; lane < LIFE_LANES; lane++)
        square[lane] = read_rows (leaves, &blocks[MIN (lane, count - 1)], y);
      life_lanes_transpose (square);
#pragma GCC unroll 8
      for (gsize lane = 0; lane < LIFE_LANES; lane++)
        lanes[y + lane] = square[lane];
    }
}

LIFE_INLINE void
write_middles (const LifeLanes *restrict lanes, LeafPlanes middles, gsize count)
{
  for (gsize y = 0; y < LIFE_LEAF_SIZE; y += LIFE_LANES)
    {
      LifeLanes square[LIFE_LANES];

#pragma GCC unroll 8
      for (gsize lane = 0; lane < LIFE_LANES; lane++)
        square[lane] = lanes[MARGIN + y + lane];
      life_lanes_transpose (square);
#pragma GCC unroll 8
      for (gsize lane = 0; lane < LIFE_LANES; lane++)
        write_rows (get_rows (middles, MIN (lane, count - 1)), y, square[lane]);
    }
}

LIFE_INLINE void
step_folded (LeafPlanes leaves,
             const LifeCircuitRule *rule,
             guint parity,
             guint generations,
             const LifeQuadrants *block,
             LifePlane *middle)
{
  LifeFold cells[LIFE_PLANES_MAX];
  _Alignas(LifeLanes) guint64 rows[SIDE];

  for (gsize plane = 0; plane < leaves.n_planes; plane++)
    {
#pragma GCC unroll 8
      for (gsize y = 0; y < SIDE; y += LIFE_LANES)
        life_lanes_store (
          rows + y, read_rows ((LeafPlanes){ leaves.first + plane, leaves.n_planes }, block, y));
      life_fold_read (&cells[plane], rows);
    }
  for (gsize done = 0; done < generations; done++)
    life_fold_step (rule, leaves.n_planes, (parity + done) & 1, cells, cells);
  for (gsize plane = 0; plane < leaves.n_planes; plane++)
    {
      life_fold_write (&cells[plane], rows);
#pragma GCC unroll 4
      for (gsize y = 0; y < LIFE_LEAF_SIZE; y += LIFE_LANES)
        write_rows (middle[plane], y, life_lanes_load (rows + MARGIN + y));
    }
}

LIFE_INLINE void
step_blocks (LeafPlanes leaves,
             const LifeCircuitRule *rule,
             guint parity,
             guint generations,
             const LifeQuadrants *blocks,
             gsize count,
             LifePlane *middles)
{
  LifeLanes lanes[LIFE_PLANES_MAX * SIDE];
  gsize unused = MARGIN - generations, n_planes = leaves.n_planes, first = 0;

  for (; first + FOLDED_MAX < count; first += LIFE_LANES)
    {
      for (gsize plane = 0; plane < n_planes; plane++)
        read_blocks (lanes + plane * SIDE, (LeafPlanes){ leaves.first + plane, n_planes },
                     blocks + first, count - first, unused);
      for (gsize done = 0; done < generations; done++)
        life_circuit_step (rule, n_planes, (parity + done) & 1,
                           (LifeStack){ lanes, lanes, SIDE, unused + done + 1 });
      for (gsize plane = 0; plane < n_planes; plane++)
        write_middles (lanes + plane * SIDE,
                       (LeafPlanes){ middles + first * n_planes + plane, n_planes }, count - first);
    }
  for (; first < count; first++)
    step_folded (leaves, rule, parity, generations, blocks + first, middles + first * n_planes);
}

void
LIFE_LEAF_KERNEL (const LifeStore *store,
                  const LifeCircuitRule *rule,
                  guint parity,
                  guint generations,
                  const LifeQuadrants *blocks,
                  gsize count,
                  LifePlane *middles)
{
  LifePlane *leaves = store->leaves.entries.data;

  /* Two states get code of their own, without the loops over planes. */
  if (rule->n_planes == 1)
    step_blocks ((LeafPlanes){ leaves, 1 }, rule, parity, generations, blocks, count, middles);
  else
    step_blocks ((LeafPlanes){ leaves, rule->n_planes }, rule, parity, generations, blocks, count,
                 middles);
}
