#pragma once

#include "engine/document/life-closer.h"
#include "engine/walkthrough/life-walkthrough.h"
#include "ui/sidebar/life-sidebar.h"

#include <adwaita.h>

/* Three views, of which the one on show brings its actions, header buttons, sidebar and player.
 *
 * Signals:
 *   state-changed ()   something that life_window_capture() records has changed */
#define LIFE_TYPE_WINDOW (life_window_get_type ())
G_DECLARE_FINAL_TYPE (LifeWindow, life_window, LIFE, WINDOW, AdwApplicationWindow)

/* tabs may be NULL for a blank one. view is as for life_window_show_view(), or NULL for the first.
 * The application adds opening. */
LifeWindow *life_window_new (GtkApplication *application, LifeTabs *tabs, const char *view);

LifeTabs *life_window_get_tabs (LifeWindow *self);
LifeCloser *life_window_get_closer (LifeWindow *self);
LifeWalkthrough *life_window_get_walkthrough (LifeWindow *self);

/* The Board view's. */
LifeSidebar *life_window_get_sidebar (LifeWindow *self);

/* Actions that hold in every view, unless that has one of the same name. */
GActionMap *life_window_get_common_actions (LifeWindow *self);

/* Says, until it is called with NULL, what will not come back at the next launch. */
void life_window_show_shortfall (LifeWindow *self, const char *text);

/* name is "walkthrough", "board" or "practice". */
void life_window_show_view (LifeWindow *self, const char *name);
const char *life_window_get_view_name (LifeWindow *self);

/* Shows the Board view, with the patterns of a folder or an archive in the sidebar. */
void life_window_browse (LifeWindow *self, GFile *place);

void life_window_pause (LifeWindow *self);

/* For the application to call as the window is added to it. */
void life_window_bind_settings (LifeWindow *self, GSettings *settings);
