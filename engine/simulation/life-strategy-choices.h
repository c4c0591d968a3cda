#pragma once

#include "engine/simulation/life-choice.h"
#include "engine/strategies/life-strategy.h"

/* A new list of LifeChoice, one for each strategy of the table. */
GListModel *life_strategy_choices_new (void);

/* Notes on each choice why it cannot run board, if it cannot. */
void life_strategy_choices_check (GListModel *choices, LifeBoard *board);

/* Names, in the label of a strategy that delegates, the one that works. That may be NULL. */
void life_strategy_choices_show_working (GListModel *choices,
                                         const LifeStrategy *chosen,
                                         const LifeStrategy *working);
