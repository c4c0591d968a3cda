#pragma once

#include "engine/simulation/observers/life-identifier.h"
#include "ui/board/life-canvas.h"

#include <adwaita.h>

/* What stands beside the canvas: population, behavior, steps, rule, edges, and how cells are shown.
 * The census takes the place of all these. */
#define LIFE_TYPE_BOARD_PANEL (life_board_panel_get_type ())
G_DECLARE_FINAL_TYPE (LifeBoardPanel, life_board_panel, LIFE, BOARD_PANEL, AdwBin)

/* Once, with a canvas that has its editor. */
void
life_board_panel_set_canvas (LifeBoardPanel *self, LifeCanvas *canvas, LifeIdentifier *identifier);

void life_board_panel_take_census (LifeBoardPanel *self);
