/* Bit Manipulation: in place, with the present state in bit 0 and the next in bit 1. */

#include "engine/base/life-i18n.h"
#include "engine/strategies/textbook/life-array-run.h"
#include "engine/strategies/textbook/life-pass.h"

enum
{
  NOW = 1 << 0,
  NEXT = 1 << 1,
};

static inline gboolean
is_alive_now (guint8 value)
{
  return value & NOW;
}

LIFE_INLINE void
update_cell (const LifeCellArray *array, LifeCell cell, LifeObserver *observer)
{
  guint neighbors = life_pass_count (array, array->cells, cell, is_alive_now, observer);
  guint8 value = life_pass_read (array->cells, cell, observer);
  gboolean next = life_rule_next (array->rule, is_alive_now (value), neighbors);

  if (next)
    life_pass_write (array->cells, cell, value | NEXT, observer);
  LIFE_REPORT (observer, decided, cell.index, life_fate_of (is_alive_now (value), next));
}

LIFE_INLINE void
settle_cell (const LifeCellArray *array, LifeCell cell, LifeObserver *observer)
{
  life_pass_write (array->cells, cell, life_pass_read (array->cells, cell, observer) >> 1,
                   observer);
  LIFE_REPORT (observer, settled, cell.index);
}

LIFE_INLINE void
restore_cell (const LifeCellArray *array, LifeCell cell, LifeObserver *observer)
{
  array->cells[cell.index] &= NOW;
}

LIFE_DEFINE_PASS (update, update_cell)
LIFE_DEFINE_PASS (settle, settle_cell)
LIFE_DEFINE_PASS (restore, restore_cell)

const LifeAlgorithm life_algorithm_bit_manipulation = {
  .update = update,
  .settle = settle,
  .restore = restore,
  .stored = { [LIFE_FATE_DIES] = NOW, [LIFE_FATE_BORN] = NEXT, [LIFE_FATE_SURVIVES] = NEXT | NOW },
};

static LifeRun *
load (LifeBoard *board, LifeBudget budget, LifeProgress *progress, GError **error)
{
  return life_array_run_new (&life_strategy_bit_manipulation, &life_algorithm_bit_manipulation,
                             board, budget, error);
}

const LifeStrategy life_strategy_bit_manipulation = {
  .id = "bit-manipulation",
  .label = N_ ("Bit Manipulation"),
  .can_run = life_array_run_fits,
  .load = load,
  .advance = life_array_run_advance,
  .get_board = life_array_run_get_board,
  .free = life_array_run_free,
};
