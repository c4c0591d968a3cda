#include "ui/common/life-actions.h"

#include "engine/base/life-signal.h"

GSimpleAction *
life_action_add_callback (GActionMap *actions,
                          const char *name,
                          const char *parameter_type,
                          GCallback activate,
                          gpointer self)
{
  g_autoptr (GSimpleAction) action =
    g_simple_action_new (name, parameter_type != NULL ? G_VARIANT_TYPE (parameter_type) : NULL);

  life_signal_follow (action, "activate", activate, self);
  g_action_map_add_action (actions, G_ACTION (action));
  return action;
}

void
life_actions_add_history (GActionMap *actions, LifeSimulation *simulation)
{
  g_object_bind_property (simulation, "can-undo",
                          life_action_add (actions, "undo", NULL, life_simulation_undo, simulation),
                          "enabled", G_BINDING_SYNC_CREATE);
  g_object_bind_property (simulation, "can-redo",
                          life_action_add (actions, "redo", NULL, life_simulation_redo, simulation),
                          "enabled", G_BINDING_SYNC_CREATE);
}

void
life_actions_lend (GActionMap *actions, GSimpleActionGroup *group)
{
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (group));

  for (char **name = names; *name != NULL; name++)
    g_action_map_add_action (actions, g_action_map_lookup_action (G_ACTION_MAP (group), *name));
}

void
life_actions_withdraw (GActionMap *actions, GSimpleActionGroup *group)
{
  g_auto (GStrv) names = g_action_group_list_actions (G_ACTION_GROUP (group));

  for (char **name = names; *name != NULL; name++)
    g_action_map_remove_action (actions, *name);
}

void
life_action_set_enabled (GActionMap *actions, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (G_SIMPLE_ACTION (g_action_map_lookup_action (actions, name)),
                               enabled);
}

void
life_action_add_property (GActionMap *actions,
                          const char *name,
                          gpointer object,
                          const char *property)
{
  g_autoptr (GPropertyAction) action = g_property_action_new (name, object, property);

  g_action_map_add_action (actions, G_ACTION (action));
}

void
life_preference_bind (GSettings *settings, const char *key, gpointer object, const char *property)
{
  g_settings_bind (settings, key, object, property,
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_GET_NO_CHANGES | G_SETTINGS_BIND_SET |
                     G_SETTINGS_BIND_NO_SENSITIVITY);
}
