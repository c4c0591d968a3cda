#pragma once

#include "engine/simulation/observers/life-identifier.h"
#include "ui/board/life-canvas.h"

#include <adwaita.h>

/* Lists the objects that the board settles into, and marks those of a chosen kind on the canvas.
 * While it is mapped, it counts again after each edit.
 *
 * Signal: closed () */
#define LIFE_TYPE_CENSUS_PAGE (life_census_page_get_type ())
G_DECLARE_FINAL_TYPE (LifeCensusPage, life_census_page, LIFE, CENSUS_PAGE, AdwBin)

GtkWidget *life_census_page_new (LifeCanvas *canvas, LifeIdentifier *identifier);

/* Of the selection, unless that has been moved or there is none. */
void life_census_page_count (LifeCensusPage *self);
