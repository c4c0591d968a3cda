#include "engine/strategies/bit-parallel/life-bit-parallel.h"

#include "engine/base/life-i18n.h"
#include "engine/strategies/bit-parallel/life-tile-kernel.h"
#include "engine/strategies/tiles/life-tile-run.h"

static LifeRun *
load (LifeBoard *board, LifeBudget budget, LifeProgress *progress, GError **error)
{
  LifeTileMethod method = { &life_strategy_bit_parallel, LIFE_CHOOSE_KERNEL (life_tile_kernel),
                            life_circuit_rule_new (board) };

  return life_tile_run_new (method, board, budget, progress, error);
}

const LifeStrategy life_strategy_bit_parallel = {
  .id = "bit-parallel",
  .load = load,
  .advance = life_tile_run_advance,
  .get_board = life_tile_run_get_board,
  .free = life_tile_run_free,
  .label = N_ ("Bit-Parallel"),
  .features =
    LIFE_FEATURES_TWO_STATE | LIFE_FEATURE_GENERATIONS | LIFE_FEATURE_HISTORY | LIFE_FEATURES_GRIDS,
};
