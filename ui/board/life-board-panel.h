#pragma once

#include "engine/document/life-tab.h"
#include "engine/simulation/observers/life-identifier.h"
#include "ui/board/life-canvas.h"

#include <adwaita.h>

/* What stands beside the canvas, on three pages: facts about the pattern, the board's settings,
 * and a search. The census takes the place of all.
 *
 * Property: "page", which is "facts", "board" or "search". Any other name is ignored. */
#define LIFE_TYPE_BOARD_PANEL (life_board_panel_get_type ())
G_DECLARE_FINAL_TYPE (LifeBoardPanel, life_board_panel, LIFE, BOARD_PANEL, AdwBin)

/* Once, with a canvas that has its editor. */
void life_board_panel_set_up (LifeBoardPanel *self,
                              LifeTab *tab,
                              LifeCanvas *canvas,
                              LifeIdentifier *identifier);

/* The last page belongs to the window. NULL gives it back. */
void life_board_panel_set_search_page (LifeBoardPanel *self, GtkWidget *page);

void life_board_panel_take_census (LifeBoardPanel *self);
