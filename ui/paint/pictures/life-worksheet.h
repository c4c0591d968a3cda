#pragma once

#include "engine/walkthrough/trace/life-trace.h"
#include "ui/paint/stage/life-pen.h"

/* An A4 page, in points, and the size of its type. */
#define LIFE_WORKSHEET_WIDTH 595
#define LIFE_WORKSHEET_HEIGHT 842
#define LIFE_WORKSHEET_EM 11

/* Fails if the cells would be too small to write in. */
gboolean life_worksheet_check (LifeTrace *trace, GError **error);
/* The board of trace with empty grids to work out its next generation in, or with those filled. */
void life_worksheet_paint (LifeTrace *trace, const LifePen *pen, gboolean has_answers);
