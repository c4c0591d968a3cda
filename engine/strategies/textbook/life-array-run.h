#pragma once

#include "engine/strategies/life-strategy.h"
#include "engine/strategies/textbook/life-algorithm.h"

#define LIFE_ARRAY_CELLS_MAX (1 << 26)

/* Makes a strategy of a textbook algorithm: these are the functions of its LifeStrategy. On an
 * unbounded board the array follows the pattern. */

gboolean life_array_run_fits (LifeBoard *board, GError **error);
LifeRun *life_array_run_new (const LifeStrategy *strategy,
                             const LifeAlgorithm *algorithm,
                             LifeBoard *board,
                             LifeBudget budget,
                             GError **error);
gboolean
life_array_run_advance (LifeRun *run, guint64 generations, LifeProgress *progress, GError **error);
LifeBoard *life_array_run_get_board (LifeRun *run, GError **error);
void life_array_run_free (LifeRun *run);

extern const LifeStrategy life_strategy_brute_force;
extern const LifeStrategy life_strategy_state_encoding;
extern const LifeStrategy life_strategy_bit_manipulation;
extern const LifeStrategy life_strategy_row_buffer;
