#pragma once

#include "engine/walkthrough/trace/life-trace.h"
#include "ui/paint/stage/life-pen.h"

/* A pane that is a list: as many entries as fit in box, around those that the step points to. */
void life_stage_paint_list (
  const LifePen *pen, LifeTrace *trace, guint step, guint pane, cairo_rectangle_t box);
