#include "ui/board/life-reset-item.h"

#include "engine/base/life-signal.h"

#include <glib/gi18n.h>

static void
update (GMenu *section, LifeChange change, LifeSimulation *simulation)
{
  if (change == LIFE_CHANGE_RUN)
    return;

  g_autofree char *generation =
    life_count_format (life_board_get_generation (life_simulation_get_start (simulation)));
  g_autofree char *label = g_strdup_printf (_ ("Rese_t to Generation %s"), generation);

  g_autofree char *before = NULL;

  g_menu_model_get_item_attribute (G_MENU_MODEL (section), 0, G_MENU_ATTRIBUTE_LABEL, "s", &before);
  if (g_strcmp0 (before, label) == 0)
    return;

  g_menu_remove (section, 0);
  g_menu_prepend (section, label, "win.reset");
}

void
life_reset_item_add (GMenu *section, LifeSimulation *simulation)
{
  g_menu_prepend (section, "", NULL);
  update (section, LIFE_CHANGE_LOAD, simulation);
  life_signal_follow (simulation, "generation-changed", update, section);
}
