/* HashLife's base case: the future of a block of two by two leaves, worked out cell by cell.
 *
 * With large leaves the block is 64 cells a side, so a row is a word. Its outermost cells lack
 * neighbors, and their next state is wrong. That wrong rim grows inwards by a cell a generation,
 * which leaves the middle 32 by 32 cells, one leaf, right for 16 generations. Rows that cannot
 * reach the middle in the generations that remain are skipped. With small leaves all that is
 * halved, and since it does not matter what lies beyond the rim, two blocks lie side by side in a
 * word.
 *
 * A vector holds the same row of several blocks, a word in each lane, so the rows above and below
 * are simply other vectors. read_batch() transposes the blocks into that form, a circuit of
 * life-circuit-step.h steps them in place, and write_batch() transposes the middles back. Blocks
 * that would leave most lanes empty are folded instead, as life-fold.h describes. */

#include "engine/strategies/hashlife/life-leaf-kernel.h"

#include "engine/strategies/kernel/life-fold.h"

#ifndef LIFE_LEAF_KERNEL
#define LIFE_LEAF_KERNEL life_leaf_kernel_baseline
#endif

G_STATIC_ASSERT (2 * LIFE_LEAF_SIZE <= LIFE_CIRCUIT_ROWS_MAX &&
                 2 * LIFE_LEAF_SIZE == LIFE_FOLD_ROWS);

/* The blocks that remain. Any past the last stand for the last. */
typedef struct
{
  gsize leaf; /* its side, which is a constant wherever this is used */
  gsize n_planes;
  const char *leaves;
  const LifeQuadrants *blocks;
  char *middles;
  gsize count;
} Blocks;

LIFE_INLINE gsize
count_abreast (Blocks self)
{
  return LIFE_LEAF_SIZE / self.leaf;
}

/* In bytes, from the first of a row of leaves. */
LIFE_INLINE gsize
locate (Blocks self, gsize index, gsize plane, gsize y)
{
  return ((index * self.n_planes + plane) * self.leaf + y) * (self.leaf / 8);
}

LIFE_INLINE Blocks
skip_blocks (Blocks self, gsize n)
{
  n = MIN (n, self.count);
  self.blocks += n;
  self.middles += locate (self, n, 0, 0);
  self.count -= n;
  return self;
}

/* A row in each lane, from y on, of the block at index and any abreast of it. */
LIFE_INLINE LifeLanes
read_rows (Blocks self, gsize plane, gsize index, gsize y)
{
  LifeLanes words = { 0 };

#pragma GCC unroll 4
  for (gsize i = 0; i < 2 * count_abreast (self); i++)
    {
      const LifeQuadrants *block = &self.blocks[MIN (index + i / 2, self.count - 1)];
      gsize leaf = block->at[y / self.leaf * 2 + i % 2] & ~LIFE_SQUARE_LEAF_BIT;

      words |=
        life_lanes_load_narrow (self.leaves + locate (self, leaf, plane, y % self.leaf), self.leaf)
        << i * self.leaf;
    }
  return words;
}

/* The same for their middles. */
LIFE_INLINE void
write_rows (Blocks self, gsize plane, gsize index, gsize y, LifeLanes words)
{
#pragma GCC unroll 2
  for (gsize i = 0; i < count_abreast (self); i++)
    life_lanes_store_narrow (self.middles +
                               locate (self, MIN (index + i, self.count - 1), plane, y),
                             self.leaf, words >> (i * 2 * self.leaf + self.leaf / 2));
}

LIFE_INLINE void
read_batch (LifeLanes *restrict lanes, Blocks self, gsize plane)
{
#pragma GCC unroll 8
  for (gsize y = 0; y < 2 * self.leaf; y += LIFE_LANES)
    {
#pragma GCC unroll 8
      for (gsize lane = 0; lane < LIFE_LANES; lane++)
        lanes[y + lane] = read_rows (self, plane, lane * count_abreast (self), y);
      life_lanes_transpose (lanes + y);
    }
}

LIFE_INLINE void
write_batch (LifeLanes *restrict middle, Blocks self, gsize plane)
{
  for (gsize y = 0; y < self.leaf; y += LIFE_LANES)
    {
      life_lanes_transpose (middle + y);
#pragma GCC unroll 8
      for (gsize lane = 0; lane < LIFE_LANES; lane++)
        write_rows (self, plane, lane * count_abreast (self), y, middle[y + lane]);
    }
}

LIFE_INLINE void
step_batch (Blocks self, const LifeCircuitRule *rule, guint parity, guint generations)
{
  LifeLanes lanes[LIFE_PLANES_MAX * 2 * LIFE_SMALL_LEAF_SIZE];
  gsize side = 2 * self.leaf, margin = self.leaf / 2;

  for (gsize plane = 0; plane < self.n_planes; plane++)
    read_batch (lanes + plane * side, self, plane);
  for (gsize done = 0; done < generations; done++)
    life_circuit_step (rule, self.n_planes, (parity + done) & 1,
                       (LifeStack){ lanes, lanes, side, margin - generations + done + 1 });
  for (gsize plane = 0; plane < self.n_planes; plane++)
    write_batch (lanes + plane * side + margin, self, plane);
}

/* As many blocks lie below each other as abreast. */
LIFE_INLINE void
step_folded (Blocks self, const LifeCircuitRule *rule, guint parity, guint generations)
{
  LifeFold cells[LIFE_PLANES_MAX];
  _Alignas(LifeLanes) guint64 rows[LIFE_FOLD_ROWS];
  gsize side = 2 * self.leaf;

  for (gsize plane = 0; plane < self.n_planes; plane++)
    {
#pragma GCC unroll 8
      for (gsize y = 0; y < LIFE_FOLD_ROWS; y += LIFE_LANES)
        life_lanes_store (rows + y,
                          read_rows (self, plane, y / side * count_abreast (self), y % side));
      life_fold_read (&cells[plane], rows);
    }
  for (gsize done = 0; done < generations; done++)
    life_fold_step (rule, self.n_planes, (parity + done) & 1, cells, cells);
  for (gsize plane = 0; plane < self.n_planes; plane++)
    {
      life_fold_write (&cells[plane], rows);
#pragma GCC unroll 4
      for (gsize i = 0; i < LIFE_FOLD_ROWS / 2; i += LIFE_LANES)
        {
          gsize tier = i / self.leaf, y = i % self.leaf;

          write_rows (self, plane, tier * count_abreast (self), y,
                      life_lanes_load (rows + tier * side + self.leaf / 2 + y));
        }
    }
}

LIFE_INLINE void
step_blocks (Blocks self, const LifeCircuitRule *rule, guint parity, guint generations)
{
  gsize per_batch = LIFE_LANES * count_abreast (self);
  gsize per_fold = count_abreast (self) * count_abreast (self);

  /* Up to half a batch is quicker folded. */
  for (; self.count > per_batch / 2; self = skip_blocks (self, per_batch))
    step_batch (self, rule, parity, generations);
  for (; self.count > 0; self = skip_blocks (self, per_fold))
    step_folded (self, rule, parity, generations);
}

void
LIFE_LEAF_KERNEL (const LifeStore *store,
                  const LifeCircuitRule *rule,
                  guint parity,
                  guint generations,
                  const LifeQuadrants *blocks,
                  gsize count,
                  gpointer middles)
{
  const char *leaves = store->leaves.entries.data;

  /* Two states get code of their own, without the loops over planes. */
  if (store->leaf_level == LIFE_LEAF_LEVEL)
    step_blocks ((Blocks){ LIFE_LEAF_SIZE, 1, leaves, blocks, middles, count }, rule, parity,
                 generations);
  else if (rule->n_planes == 1)
    step_blocks ((Blocks){ LIFE_SMALL_LEAF_SIZE, 1, leaves, blocks, middles, count }, rule, parity,
                 generations);
  else
    step_blocks ((Blocks){ LIFE_SMALL_LEAF_SIZE, rule->n_planes, leaves, blocks, middles, count },
                 rule, parity, generations);
}
