#pragma once

#include "engine/strategies/life-strategy.h"

/* The seconds that this thread has computed for. Unlike the time of day, it leaves out the turns
 * of other programs, so a busy machine does not sway a choice. */
double life_thread_seconds (void);

/* Whether storing every copy of the board's shared parts would take about as little memory as the
 * board does now. Quick, however large the board is. */
gboolean life_board_is_worth_expanding (LifeBoard *board);

/* The generations a second that Bit-Parallel would do on this board, in steps of at most
 * longest_step, found by trying for a moment. 0 if it cannot, should not or was cancelled. */
double life_try_bit_parallel (LifeBoard *board,
                              guint64 longest_step,
                              LifeBudget budget,
                              LifeProgress *progress);
