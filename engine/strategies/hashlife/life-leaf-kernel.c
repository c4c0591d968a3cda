/* HashLife's base case: the future of a block of two by two leaves, worked out cell by cell.
 *
 * The block is 64 cells a side, so a row is a word. Its outermost cells lack neighbors, and their
 * next state is wrong. That wrong rim grows inwards by a cell a generation, which leaves the middle
 * 32 by 32 cells, one leaf, right for 16 generations. Rows that cannot reach the middle in the
 * generations that remain are skipped.
 *
 * A vector holds the same row of several blocks, one in each lane, so the rows above and below are
 * simply other vectors. read_blocks() transposes the blocks into that form, the circuit of
 * life-circuit.h steps them in place, and write_middles() transposes the middles back. */

#include "engine/strategies/hashlife/life-leaf-kernel.h"

#include "engine/strategies/kernel/life-circuit.h"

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

/* So many rows of one block, from y on. */
LIFE_INLINE LifeLanes
read_rows (const LifeStore *store, const LifeQuadrants *block, gsize y)
{
  const LifeSquare *pair = block->at + y / LIFE_LEAF_SIZE * 2;
  HalfLanes west, east;

  memcpy (&west, life_store_get_leaf (store, pair[0])->rows + y % LIFE_LEAF_SIZE, sizeof west);
  memcpy (&east, life_store_get_leaf (store, pair[1])->rows + y % LIFE_LEAF_SIZE, sizeof east);
  return (LifeLanes) __builtin_shufflevector (west, east, LIFE_EACH_LANE (INTERLEAVE, 0));
}

LIFE_INLINE void
write_rows (LifeLeaf *middle, gsize y, LifeLanes rows)
{
  HalfLanes narrow = __builtin_convertvector(rows >> MARGIN, HalfLanes);

  memcpy (middle->rows + y, &narrow, sizeof narrow);
}

/* Lanes past count repeat the last block. */
LIFE_INLINE void
read_blocks (LifeLanes *restrict lanes,
             const LifeStore *store,
             const LifeQuadrants *blocks,
             gsize count,
             gsize skip)
{
  for (gsize y = skip - skip % LIFE_LANES; y < SIDE - skip; y += LIFE_LANES)
    {
      LifeLanes square[LIFE_LANES];

#pragma GCC unroll 8
      for (gsize lane = 0; lane < LIFE_LANES; lane++)
        square[lane] = read_rows (store, &blocks[MIN (lane, count - 1)], y);
      life_lanes_transpose (square);
#pragma GCC unroll 8
      for (gsize lane = 0; lane < LIFE_LANES; lane++)
        lanes[y + lane] = square[lane];
    }
}

LIFE_INLINE void
write_middles (const LifeLanes *lanes, LifeLeaf *restrict middles, gsize count)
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
        write_rows (&middles[MIN (lane, count - 1)], y, square[lane]);
    }
}

void
LIFE_LEAF_KERNEL (const LifeStore *store,
                  const LifeCircuitRule *rule,
                  guint generations,
                  const LifeQuadrants *blocks,
                  gsize count,
                  LifeLeaf *middles)
{
  LifeLanes lanes[SIDE];
  gsize unused = MARGIN - generations;

  for (gsize first = 0; first < count; first += LIFE_LANES)
    {
      read_blocks (lanes, store, blocks + first, count - first, unused);
      for (gsize skip = unused + 1; skip <= MARGIN; skip++)
        if (rule->is_conway)
          life_circuit_next_rows (NULL, lanes, lanes, skip, SIDE - skip);
        else
          life_circuit_next_rows (rule, lanes, lanes, skip, SIDE - skip);
      write_middles (lanes, middles + first, count - first);
    }
}
