#pragma once

#include "ui/paint/life-palette.h"

#include <pango/pango.h>

/* The syntax colors of a line of a listing. */
PangoAttrList *life_code_colors_new (const char *line, const LifePalette *palette);
