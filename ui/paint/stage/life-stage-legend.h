#pragma once

#include "engine/walkthrough/trace/life-lesson.h"
#include "ui/paint/stage/life-pen.h"

/* Slots one below the other, around the height middle. */
void life_stage_paint_legend (const LifePen *pen,
                              const LifeLegendEntry *entries,
                              cairo_rectangle_t box,
                              double middle);
/* Rings in one line. The hint after them gives way where there is no room for it. */
void life_stage_paint_footer (const LifePen *pen,
                              const LifeLegendEntry *entries,
                              const char *hint,
                              cairo_rectangle_t box);
