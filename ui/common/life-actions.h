#pragma once

#include <gtk/gtk.h>

void life_action_set_enabled (GActionMap *actions, const char *name, gboolean enabled);

/* Makes a property of object an action of this name. */
void life_action_add_property (GActionMap *actions,
                               const char *name,
                               gpointer object,
                               const char *property);

/* Binds a trigger, such as "<Control>z|Undo", in a GtkShortcutController. Takes action. */
void life_keys_add (GtkEventController *keys, const char *trigger, GtkShortcutAction *action);

/* The property starts from the last choice made in any window, and then goes its own way. */
void
life_preference_bind (GSettings *settings, const char *key, gpointer object, const char *property);
