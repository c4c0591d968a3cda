#pragma once

#include "engine/strategies/kernel/life-circuit-rule.h"
#include "engine/strategies/kernel/life-instruction-set.h"

/* A dish is cut into upright strips, in which each row is the low bits of a word, and those into
 * tiles. A tile and a margin of its neighbors fill a word, and so go that many generations alone.
 */
#define LIFE_DISH_MARGIN 8
#define LIFE_DISH_TILE_WIDTH (64 - 2 * LIFE_DISH_MARGIN)
#define LIFE_DISH_TILE_HEIGHT 32
#define LIFE_DISH_TILE_ROWS (LIFE_DISH_TILE_HEIGHT + 2 * LIFE_DISH_MARGIN)
#define LIFE_DISH_COLUMNS 20
#define LIFE_DISH_ROWS 30

/* In words. The rest keeps the strips from competing for the same lines of the cache. */
#define LIFE_DISH_STRIDE (LIFE_DISH_ROWS * LIFE_DISH_TILE_HEIGHT + 24)

/* The most lanes that any kernel has. */
#define LIFE_DISH_BATCH 8

/* A tile, of any dish, that is to be stepped. */
typedef struct
{
  const guint64 *from; /* its first row */
  guint64 *to;

  /* Where it then differs from two generations before: three bits for the western strip, from the
   * tile above to that below, three for its own, and three for the eastern. */
  guint wakes;
  guint64 changed_columns;
  guint64 taken_columns; /* with any cell before the step, the margins included */
} LifeDishVisit;

/* Takes the tiles LIFE_DISH_MARGIN generations on, and reads all before it writes any. Given
 * n_traced, it instead adds the cells of the present and of so many more generations to those in
 * "to". scratch is aligned for any vector, and has LIFE_DISH_TILE_ROWS words for each tile of whole
 * batches. */
typedef void LifeDishKernel (const LifeCircuit *circuit,
                             LifeDishVisit *visits,
                             gsize n_visits,
                             guint n_traced,
                             gpointer scratch);

LIFE_DECLARE_KERNEL (LifeDishKernel, life_dish_kernel);
