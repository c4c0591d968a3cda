#pragma once

#include "engine/document/life-tab.h"
#include "ui/board/life-board-panel.h"
#include "ui/common/life-keys.h"
#include "ui/export/life-export-dialog.h"

#include <adwaita.h>

/* The board a generation at a time: the canvas, its tools, and the panel beside it.
 *
 * Properties: "presenting" (the canvas alone), and "pause-when-settled".
 *
 * Signals:
 *   explain-cell (LifePoint *)   asks for a walkthrough around this cell
 *   explain-area (LifeRect *)    asks for a walkthrough of this selection */
#define LIFE_TYPE_BOARD_VIEW (life_board_view_get_type ())
G_DECLARE_FINAL_TYPE (LifeBoardView, life_board_view, LIFE, BOARD_VIEW, AdwBin)

extern const LifeKey life_board_view_keys[];

/* Adds its actions to actions, which then holds the view. Grabbing its focus focuses the grid. */
GtkWidget *life_board_view_new (LifeTab *tab, GActionMap *actions);

void life_board_view_bind_settings (LifeBoardView *self, GSettings *settings);

/* What is at its foot, and must not be covered. */
GtkWidget *life_board_view_get_footer (LifeBoardView *self);

LifeCanvas *life_board_view_get_canvas (LifeBoardView *self);
LifeBoardPanel *life_board_view_get_panel (LifeBoardView *self);

/* Adds what the view knows: what is in sight and selected, the step, the colors, and how the
 * pattern began and moves. The boards are borrowed until the board changes. */
void life_board_view_describe_subject (LifeBoardView *self, LifeExportSubject *subject);

/* Lets the cells of pattern follow the pointer until a click places them. */
void life_board_view_stamp (LifeBoardView *self, LifeBoard *pattern);

/* Whether such cells are on show, and not yet part of the board. Resolving places or drops them. */
gboolean life_board_view_shows_ghost (LifeBoardView *self);
void life_board_view_resolve_ghost (LifeBoardView *self, gboolean place);

/* Places the words of the Text tool, which look as if they were on the board already. */
void life_board_view_finish_text (LifeBoardView *self);
