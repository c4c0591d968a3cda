#pragma once

#include "engine/strategies/life-strategy.h"

/* The table, with NULL at its end. */
const LifeStrategy *const *life_strategies (void);

/* Their ids, with commas. */
char *life_strategies_list (void);

/* Those that are worth comparing on a board, though some may refuse it: for Larger than Life the
 * few that take it, and for other rules all but Running Sums. NULL past the last. */
const LifeStrategy *life_strategy_get_rival (LifeBoard *board, guint index);

/* NULL if there is none of that id. */
const LifeStrategy *life_strategy_find (const char *id);
const LifeStrategy *life_strategy_get_default (void);
