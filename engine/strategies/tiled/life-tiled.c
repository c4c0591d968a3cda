#include "engine/strategies/tiled/life-tiled.h"

#include "engine/base/life-i18n.h"
#include "engine/strategies/bit-parallel/life-bit-parallel.h"
#include "engine/strategies/bit-parallel/life-tile-kernel.h"
#include "engine/strategies/tiled/life-byte-tile-kernel.h"
#include "engine/strategies/tiles/life-tile-run.h"

/* Bit-Parallel refuses a whole family, though its circuits are right for some of the boards. */
static LifeTileMethod
choose_method (LifeBoard *board, LifeBudget budget)
{
  if (life_circuit_rule_fits (board) &&
      !life_strategy_can_run (&life_strategy_bit_parallel, board, NULL))
    return (LifeTileMethod){ &life_strategy_tiled, LIFE_CHOOSE_KERNEL (life_tile_kernel),
                             life_circuit_rule_new (board) };
  return (LifeTileMethod){ &life_strategy_tiled, LIFE_CHOOSE_KERNEL (life_byte_tile_kernel),
                           .lookup = life_lookup_new (board, budget.memory) };
}

static LifeRun *
load (LifeBoard *board, LifeBudget budget, LifeProgress *progress, GError **error)
{
  return life_tile_run_new (choose_method (board, budget), board, budget, progress, error);
}

const LifeStrategy life_strategy_tiled = {
  .id = "tiled",
  .load = load,
  .advance = life_tile_run_advance,
  .get_board = life_tile_run_get_board,
  .free = life_tile_run_free,
  /* Translators: the name of a strategy that cuts the board into tiles. */
  .label = N_ ("Tiled"),
  .features = LIFE_FEATURES_TWO_STATE | LIFE_FEATURE_GENERATIONS | LIFE_FEATURE_HISTORY |
              LIFE_FEATURE_SUPER | LIFE_FEATURE_INVESTIGATOR | LIFE_FEATURE_TABLE |
              LIFE_FEATURES_GRIDS,
};
