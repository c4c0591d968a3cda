/* State Encoding: in place, with two more values for the cells that are about to change. */

#include "engine/base/life-i18n.h"
#include "engine/strategies/textbook/life-array-run.h"
#include "engine/strategies/textbook/life-pass.h"

enum
{
  DEAD,
  ALIVE,
  DYING,
  BORN,
};

static inline gboolean
was_alive (guint8 value)
{
  return value == ALIVE || value == DYING;
}

LIFE_INLINE void
update_cell (const LifeCellArray *array, LifeCell cell, LifeObserver *observer)
{
  guint neighbors = life_pass_count (array, array->cells, cell, was_alive, observer);
  gboolean alive = life_pass_read (array->cells, cell, observer) == ALIVE;
  gboolean next = life_rule_next (array->rule, alive, neighbors);

  if (next != alive)
    life_pass_write (array->cells, cell, alive ? DYING : BORN, observer);
  LIFE_REPORT (observer, decided, cell.index, life_fate_of (alive, next));
}

LIFE_INLINE void
settle_cell (const LifeCellArray *array, LifeCell cell, LifeObserver *observer)
{
  life_pass_write (array->cells, cell, life_pass_read (array->cells, cell, observer) % 2, observer);
  LIFE_REPORT (observer, settled, cell.index);
}

LIFE_INLINE void
restore_cell (const LifeCellArray *array, LifeCell cell, LifeObserver *observer)
{
  array->cells[cell.index] = was_alive (array->cells[cell.index]);
}

LIFE_DEFINE_PASS (update, update_cell)
LIFE_DEFINE_PASS (settle, settle_cell)
LIFE_DEFINE_PASS (restore, restore_cell)

const LifeAlgorithm life_algorithm_state_encoding = {
  .update = update,
  .settle = settle,
  .restore = restore,
  .stored = { [LIFE_FATE_DIES] = DYING, [LIFE_FATE_BORN] = BORN, [LIFE_FATE_SURVIVES] = ALIVE },
};

static LifeRun *
load (LifeBoard *board, LifeBudget budget, LifeProgress *progress, GError **error)
{
  return life_array_run_new (&life_strategy_state_encoding, &life_algorithm_state_encoding, board,
                             budget, error);
}

const LifeStrategy life_strategy_state_encoding = {
  .id = "state-encoding",
  .label = N_ ("State Encoding"),
  .can_run = life_array_run_fits,
  .load = load,
  .advance = life_array_run_advance,
  .get_board = life_array_run_get_board,
  .free = life_array_run_free,
};
