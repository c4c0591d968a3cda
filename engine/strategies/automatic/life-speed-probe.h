#pragma once

#include "engine/strategies/life-strategy.h"

/* The generations a second that Bit-Parallel would do on this board, in steps of at most
 * longest_step, found by trying for a moment. 0 if it cannot, should not or was cancelled. */
double life_probe_bit_parallel (LifeBoard *board,
                                guint64 longest_step,
                                LifeBudget budget,
                                LifeProgress *progress);
