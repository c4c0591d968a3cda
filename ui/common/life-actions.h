#pragma once

#include "engine/simulation/life-simulation.h"

#include <gtk/gtk.h>

/* Adds an action that calls activate (self, GVariant *parameter) for as long as self lives.
 * parameter_type is NULL for none. The map holds what is returned. */
#define life_action_add(actions, name, parameter_type, activate, self)                             \
  life_action_add_callback (G_ACTION_MAP (actions), name, parameter_type, G_CALLBACK (activate),   \
                            self)
GSimpleAction *life_action_add_callback (GActionMap *actions,
                                         const char *name,
                                         const char *parameter_type,
                                         GCallback activate,
                                         gpointer self);

/* Adds "undo" and "redo". */
void life_actions_add_history (GActionMap *actions, LifeSimulation *simulation);

/* Puts all of group's into actions, and takes them out again. */
void life_actions_lend (GActionMap *actions, GSimpleActionGroup *group);
void life_actions_withdraw (GActionMap *actions, GSimpleActionGroup *group);

void life_action_set_enabled (GActionMap *actions, const char *name, gboolean enabled);

/* Makes a property of object an action of this name. */
void life_action_add_property (GActionMap *actions,
                               const char *name,
                               gpointer object,
                               const char *property);

/* The property starts from the last choice made in any window, and then goes its own way. */
void
life_preference_bind (GSettings *settings, const char *key, gpointer object, const char *property);
