#pragma once

#include "engine/document/life-tabs.h"
#include "ui/board/life-canvas.h"

#include <adwaita.h>

/* The panel's page for soups and placements. A window has one, which goes along from tab to tab,
 * since a result may open in another. It is empty until it is first shown. */
#define LIFE_TYPE_SEARCH_PAGE (life_search_page_get_type ())
G_DECLARE_FINAL_TYPE (LifeSearchPage, life_search_page, LIFE, SEARCH_PAGE, AdwBin)

LifeSearchPage *life_search_page_new (LifeTabs *tabs);

/* That of the selected tab. */
void life_search_page_set_canvas (LifeSearchPage *self, LifeCanvas *canvas);

void life_search_page_find_placements (LifeSearchPage *self);
