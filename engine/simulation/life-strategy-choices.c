#include "engine/simulation/life-strategy-choices.h"

#include "engine/base/life-i18n.h"
#include "engine/strategies/table/life-strategy-table.h"

GListModel *
life_strategy_choices_new (void)
{
  GListStore *choices = g_list_store_new (LIFE_TYPE_CHOICE);

  for (const LifeStrategy *const *strategy = life_strategies (); *strategy != NULL; strategy++)
    life_choice_append (choices, (*strategy)->id, _ ((*strategy)->label));
  return G_LIST_MODEL (choices);
}

/* Most strategies refuse the same rules, and a sentence from each would bury the others. */
static gboolean
is_for_rule (const LifeStrategy *strategy, LifeBoard *board)
{
  g_autoptr (LifeBoard) empty =
    life_board_new (life_board_get_rule (board), life_edges_unbounded ());

  return life_strategy_can_run (strategy, empty, NULL);
}

void
life_strategy_choices_check (GListModel *choices, LifeBoard *board)
{
  for (guint i = 0; life_strategies ()[i] != NULL; i++)
    {
      g_autoptr (LifeChoice) choice = g_list_model_get_item (choices, i);
      g_autoptr (GError) error = NULL;

      life_strategy_can_run (life_strategies ()[i], board, &error);
      life_choice_set_obstacle (choice, error == NULL ? NULL
                                        : is_for_rule (life_strategies ()[i], board)
                                          ? error->message
                                          : _ ("Not for this rule"));
    }
}

void
life_strategy_choices_show_working (GListModel *choices,
                                    const LifeStrategy *chosen,
                                    const LifeStrategy *working)
{
  for (guint i = 0; life_strategies ()[i] != NULL; i++)
    {
      const LifeStrategy *strategy = life_strategies ()[i];
      g_autoptr (LifeChoice) choice = g_list_model_get_item (choices, i);
      g_autofree char *label =
        life_strategy_describe (strategy, strategy == chosen ? working : NULL);

      life_choice_set_long_label (choice, label);
    }
}
