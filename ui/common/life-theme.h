#pragma once

#include "ui/paint/life-palette.h"

#include <adwaita.h>

/* The palette for the present color scheme and contrast. */
const LifePalette *life_theme_get_palette (void);

/* Redraws widget whenever that changes. */
void life_theme_watch (GtkWidget *widget);
