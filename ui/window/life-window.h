#pragma once

#include "engine/document/life-saver.h"
#include "ui/board/life-board-view.h"
#include "ui/practice/life-practice-view.h"
#include "ui/sidebar/life-sidebar.h"

#include <adwaita.h>

/* The three views of one document, with the sidebar and the control bar.
 *
 * Signals:
 *   state-changed ()   something that life_window_capture() records has changed */
#define LIFE_TYPE_WINDOW (life_window_get_type ())
G_DECLARE_FINAL_TYPE (LifeWindow, life_window, LIFE, WINDOW, AdwApplicationWindow)

/* With document NULL, it shows what a first launch does. The application adds opening and saving.
 */
LifeWindow *life_window_new (GtkApplication *application, LifeDocument *document);

LifeDocument *life_window_get_document (LifeWindow *self);
LifeBoardView *life_window_get_board_view (LifeWindow *self);
LifeWalkthrough *life_window_get_walkthrough (LifeWindow *self);
LifeSidebar *life_window_get_sidebar (LifeWindow *self);
LifeSaver *life_window_get_saver (LifeWindow *self);

/* Says, until it is called with NULL, what will not come back at the next launch. */
void life_window_show_shortfall (LifeWindow *self, const char *text);

/* name is "walkthrough", "board" or "practice". */
void life_window_show_view (LifeWindow *self, const char *name);
const char *life_window_get_view_name (LifeWindow *self);
gboolean life_window_shows_board (LifeWindow *self);
/* NULL unless that view is on show. */
LifePracticeView *life_window_get_shown_practice (LifeWindow *self);

/* Shows the Board view, with the patterns of a folder or an archive in the sidebar. */
void life_window_browse (LifeWindow *self, GFile *place);

void life_window_pause (LifeWindow *self);

/* Keeps the preferences of the views in settings. */
void life_window_bind_settings (LifeWindow *self, GSettings *settings);
