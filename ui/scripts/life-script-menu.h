#pragma once

#include <gtk/gtk.h>

/* Lists the user's scripts and the examples, anew whenever its submenu opens. So no folder is
 * watched, and none is read before somebody asks.
 *
 * Signals:
 *   chosen (path)   only ever one that is listed */
#define LIFE_TYPE_SCRIPT_MENU (life_script_menu_get_type ())
G_DECLARE_FINAL_TYPE (LifeScriptMenu, life_script_menu, LIFE, SCRIPT_MENU, GObject)

/* For all windows. */
void life_script_menu_set_examples (const char *folder);

/* Fills the two sections, and adds the actions "scripts-shown", "run-script" and
 * "open-scripts-folder". */
LifeScriptMenu *
life_script_menu_new (GtkWidget *widget, GMenu *own, GMenu *examples, GActionMap *actions);
