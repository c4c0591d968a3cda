#include "engine/strategies/table/life-strategy-table.h"

#include "engine/strategies/automatic/life-automatic.h"
#include "engine/strategies/bit-parallel/life-bit-parallel.h"
#include "engine/strategies/hashlife/life-hashlife.h"
#include "engine/strategies/running-sums/life-running-sums.h"
#include "engine/strategies/textbook/life-array-run.h"
#include "engine/strategies/textbook/life-live-set.h"
#include "engine/strategies/tiled/life-tiled.h"

/* In the order of the selector, the default first. */
static const LifeStrategy *const strategies[] = {
  &life_strategy_automatic,
  &life_strategy_brute_force,
  &life_strategy_state_encoding,
  &life_strategy_bit_manipulation,
  &life_strategy_row_buffer,
  &life_strategy_live_set,
  &life_strategy_bit_parallel,
  &life_strategy_tiled,
  &life_strategy_hashlife,
  &life_strategy_running_sums,
  NULL,
};

const LifeStrategy *const *
life_strategies (void)
{
  return strategies;
}

const LifeStrategy *
life_strategy_get_rival (LifeBoard *board, guint index)
{
  gboolean has_range = life_rule_has (life_board_get_rule (board), LIFE_FEATURE_RANGE);

  for (const LifeStrategy *const *strategy = strategies; *strategy != NULL; strategy++)
    if ((has_range ? ((*strategy)->features & LIFE_FEATURE_RANGE) != 0
                   : *strategy != &life_strategy_running_sums) &&
        index-- == 0)
      return *strategy;
  return NULL;
}

const LifeStrategy *
life_strategy_get_default (void)
{
  return strategies[0];
}

char *
life_strategies_list (void)
{
  GString *list = g_string_new (NULL);

  for (const LifeStrategy *const *strategy = life_strategies (); *strategy != NULL; strategy++)
    g_string_append_printf (list, list->len > 0 ? ", %s" : "%s", (*strategy)->id);
  return g_string_free (list, FALSE);
}

const LifeStrategy *
life_strategy_find (const char *id)
{
  const LifeStrategy *const *strategy = life_strategies ();

  while (*strategy != NULL && g_strcmp0 ((*strategy)->id, id) != 0)
    strategy++;
  return *strategy;
}
