#pragma once

#include "engine/strategies/life-strategy.h"

/* The table, with NULL at its end. */
const LifeStrategy *const *life_strategies (void);

/* NULL if there is none of that id. */
const LifeStrategy *life_strategy_find (const char *id);
const LifeStrategy *life_strategy_get_default (void);
