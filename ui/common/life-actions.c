#include "ui/common/life-actions.h"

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
