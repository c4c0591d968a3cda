#pragma once

#include <gtk/gtk.h>

void life_action_set_enabled (GActionMap *actions, const char *name, gboolean enabled);

/* Makes a property of object an action of this name. */
void life_action_add_property (GActionMap *actions,
                               const char *name,
                               gpointer object,
                               const char *property);

/* The property starts from the last choice made in any window, and then goes its own way. */
void
life_preference_bind (GSettings *settings, const char *key, gpointer object, const char *property);
