/* HashLife's base case: the future of a block of two by two leaves, worked out cell by cell.
 *
 * The block is 32 cells a side. Its outermost cells lack neighbors, and their next state is wrong.
 * That wrong rim grows inwards by a cell a generation, which leaves the middle 16 by 16 cells, one
 * leaf, right for 8 generations. It does not matter what lies beyond the rim, so two blocks lie
 * side by side in a word. Rows that cannot reach the middle in the generations that remain are
 * skipped.
 *
 * A vector holds the same row of several such pairs, one in each lane, so the rows above and below
 * are simply other vectors. read_batch() transposes the blocks into that form, a circuit of
 * life-circuit-step.h steps them in place, and write_batch() transposes the middles back. Blocks
 * that would leave most lanes empty go four at a time, as life-fold.h describes. */

#include "engine/strategies/hashlife/life-leaf-kernel.h"

#include "engine/strategies/kernel/life-fold.h"

#ifndef LIFE_LEAF_KERNEL
#define LIFE_LEAF_KERNEL life_leaf_kernel_baseline
#endif

#define LEAF ((gsize) LIFE_SMALL_LEAF_SIZE)
#define SIDE (2 * LEAF)
#define MARGIN (LEAF / 2)

#define BLOCKS_PER_BATCH ((gsize) 2 * LIFE_LANES)
#define BLOCKS_PER_FOLD 4

/* Up to so many blocks are quicker folded. */
#define FOLDED_MAX (LIFE_LANES / 4 * BLOCKS_PER_FOLD)

G_STATIC_ASSERT (SIDE <= LIFE_CIRCUIT_ROWS_MAX && 2 * SIDE == LIFE_FOLD_ROWS);

typedef guint16 LeafRows __attribute__ ((vector_size (LIFE_LANES * sizeof (guint16))));

/* GCC takes several steps for what is one instruction. */
LIFE_INLINE LifeLanes
widen (const guint16 *rows)
{
#if LIFE_LANES == 8
  return (LifeLanes) _mm512_cvtepu16_epi64 (_mm_loadu_si128 ((gconstpointer) rows));
#elif LIFE_LANES == 4
  return (LifeLanes) _mm256_cvtepu16_epi64 (_mm_loadu_si64 (rows));
#else
  return (LifeLanes){ rows[0], rows[1] };
#endif
}

LIFE_INLINE LeafRows
narrow (LifeLanes words)
{
#if LIFE_LANES == 8
  return (LeafRows) _mm512_cvtepi64_epi16 ((__m512i) words);
#else
  return __builtin_convertvector(words, LeafRows);
#endif
}

/* The blocks that remain. Any past the last stand for the last. */
typedef struct
{
  const LifeSmallPlane *leaves;
  gsize n_planes;
  const LifeQuadrants *blocks;
  LifeSmallPlane *middles;
  gsize count;
} Blocks;

LIFE_INLINE Blocks
skip_blocks (Blocks self, gsize n)
{
  n = MIN (n, self.count);
  return (Blocks){ self.leaves, self.n_planes, self.blocks + n, self.middles + n * self.n_planes,
                   self.count - n };
}

/* So many rows from y on, of the block at index and the next, side by side. */
LIFE_INLINE LifeLanes
read_rows (Blocks self, gsize plane, gsize index, gsize y)
{
  LifeLanes words = { 0 };

#pragma GCC unroll 4
  for (gsize i = 0; i < 4; i++)
    {
      const LifeQuadrants *block = &self.blocks[MIN (index + i / 2, self.count - 1)];
      gsize leaf = block->at[y / LEAF * 2 + i % 2] & ~LIFE_SQUARE_LEAF_BIT;
      words |= widen (self.leaves[leaf * self.n_planes + plane] + y % LEAF) << i * LEAF;
    }
  return words;
}

/* The same for their middles. */
LIFE_INLINE void
write_rows (Blocks self, gsize plane, gsize index, gsize y, LifeLanes words)
{
#pragma GCC unroll 2
  for (gsize i = 0; i < 2; i++)
    {
      LeafRows rows = narrow (words >> (i * SIDE + MARGIN));

      memcpy (self.middles[MIN (index + i, self.count - 1) * self.n_planes + plane] + y, &rows,
              sizeof rows);
    }
}

LIFE_INLINE void
read_batch (LifeLanes *restrict lanes, Blocks self, gsize plane)
{
#pragma GCC unroll 4
  for (gsize y = 0; y < SIDE; y += LIFE_LANES)
    {
#pragma GCC unroll 8
      for (gsize lane = 0; lane < LIFE_LANES; lane++)
        lanes[y + lane] = read_rows (self, plane, 2 * lane, y);
      life_lanes_transpose (lanes + y);
    }
}

LIFE_INLINE void
write_batch (LifeLanes *restrict lanes, Blocks self, gsize plane)
{
  for (gsize y = 0; y < LEAF; y += LIFE_LANES)
    {
      life_lanes_transpose (lanes + MARGIN + y);
#pragma GCC unroll 8
      for (gsize lane = 0; lane < LIFE_LANES; lane++)
        write_rows (self, plane, 2 * lane, y, lanes[MARGIN + y + lane]);
    }
}

LIFE_INLINE void
step_batch (Blocks self, const LifeCircuitRule *rule, guint parity, guint generations)
{
  LifeLanes lanes[LIFE_PLANES_MAX * SIDE];

  for (gsize plane = 0; plane < self.n_planes; plane++)
    read_batch (lanes + plane * SIDE, self, plane);
  for (gsize done = 0; done < generations; done++)
    life_circuit_step (rule, self.n_planes, (parity + done) & 1,
                       (LifeStack){ lanes, lanes, SIDE, MARGIN - generations + done + 1 });
  for (gsize plane = 0; plane < self.n_planes; plane++)
    write_batch (lanes + plane * SIDE, self, plane);
}

LIFE_INLINE void
step_folded (Blocks self, const LifeCircuitRule *rule, guint parity, guint generations)
{
  LifeFold cells[LIFE_PLANES_MAX];
  _Alignas(LifeLanes) guint64 rows[2 * SIDE];

  for (gsize plane = 0; plane < self.n_planes; plane++)
    {
#pragma GCC unroll 8
      for (gsize y = 0; y < 2 * SIDE; y += LIFE_LANES)
        life_lanes_store (rows + y, read_rows (self, plane, y / SIDE * 2, y % SIDE));
      life_fold_read (&cells[plane], rows);
    }
  for (gsize done = 0; done < generations; done++)
    life_fold_step (rule, self.n_planes, (parity + done) & 1, cells, cells);
  for (gsize plane = 0; plane < self.n_planes; plane++)
    {
      life_fold_write (&cells[plane], rows);
#pragma GCC unroll 4
      for (gsize y = 0; y < 2 * LEAF; y += LIFE_LANES)
        write_rows (self, plane, y / LEAF * 2, y % LEAF,
                    life_lanes_load (rows + y / LEAF * SIDE + MARGIN + y % LEAF));
    }
}

LIFE_INLINE void
step_blocks (Blocks self, const LifeCircuitRule *rule, guint parity, guint generations)
{
  for (; self.count > FOLDED_MAX; self = skip_blocks (self, BLOCKS_PER_BATCH))
    step_batch (self, rule, parity, generations);
  for (; self.count > 0; self = skip_blocks (self, BLOCKS_PER_FOLD))
    step_folded (self, rule, parity, generations);
}

void
LIFE_LEAF_KERNEL (const LifeStore *store,
                  const LifeCircuitRule *rule,
                  guint parity,
                  guint generations,
                  const LifeQuadrants *blocks,
                  gsize count,
                  LifeSmallPlane *middles)
{
  const LifeSmallPlane *leaves = store->leaves.entries.data;

  /* Two states get code of their own, without the loops over planes. */
  if (rule->n_planes == 1)
    step_blocks ((Blocks){ leaves, 1, blocks, middles, count }, rule, parity, generations);
  else
    step_blocks ((Blocks){ leaves, rule->n_planes, blocks, middles, count }, rule, parity,
                 generations);
}
