#pragma once

#include "engine/document/life-tabs.h"

#include <gtk/gtk.h>

/* Runs one script at a time on the selected tab, and keeps the output of the latest.
 *
 * Signals:
 *   stamp (LifeBoard *)   its pattern is to be placed on the selected tab */
#define LIFE_TYPE_SCRIPT_RUNNER (life_script_runner_get_type ())
G_DECLARE_FINAL_TYPE (LifeScriptRunner, life_script_runner, LIFE, SCRIPT_RUNNER, GObject)

/* For all windows: what scripts get in place of Life's own environment. */
void life_script_runner_set_environment (const char *const *environment);

/* Adds the actions "stop-script", "show-script-output" and "place-script-output". widget shows the
 * tabs. */
LifeScriptRunner *life_script_runner_new (GtkWidget *widget, LifeTabs *tabs, GActionMap *actions);

void life_script_runner_start (LifeScriptRunner *self, const char *path);
