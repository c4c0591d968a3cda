#pragma once

#include "engine/document/life-tabs.h"
#include "ui/board/life-canvas.h"

#include <adwaita.h>

/* Shows the application's soup search, or else the form for a new one. */
#define LIFE_TYPE_SOUP_PAGE (life_soup_page_get_type ())
G_DECLARE_FINAL_TYPE (LifeSoupPage, life_soup_page, LIFE, SOUP_PAGE, AdwBin)

LifeSoupPage *life_soup_page_new (LifeTabs *tabs);

/* That of the selected tab. */
void life_soup_page_set_canvas (LifeSoupPage *self, LifeCanvas *canvas);
