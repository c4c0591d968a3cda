#pragma once

#include "engine/document/life-tab.h"
#include "ui/board/life-canvas.h"

#include <adwaita.h>

/* What comes of the selection in each place nearby, by outcome. */
#define LIFE_TYPE_PLACEMENT_PAGE (life_placement_page_get_type ())
G_DECLARE_FINAL_TYPE (LifePlacementPage, life_placement_page, LIFE, PLACEMENT_PAGE, AdwBin)

void life_placement_page_set_tab (LifePlacementPage *self, LifeTab *tab, LifeCanvas *canvas);
void life_placement_page_start (LifePlacementPage *self);
