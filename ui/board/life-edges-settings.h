#pragma once

#include "ui/board/life-canvas.h"

/* The rows of the panel that show and change a board's edges: their kind, their size, and what else
 * that kind has. */
#define LIFE_TYPE_EDGES_SETTINGS (life_edges_settings_get_type ())
G_DECLARE_FINAL_TYPE (LifeEdgesSettings, life_edges_settings, LIFE, EDGES_SETTINGS, GtkBox)

/* Once, before it is shown. */
void life_edges_settings_set_canvas (LifeEdgesSettings *self, LifeCanvas *canvas);
