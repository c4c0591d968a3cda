#pragma once

#include "engine/walkthrough/trace/life-trace.h"
#include "ui/paint/stage/life-stage-layout.h"

/* A step, or a moment on the way to it from the step before. */
typedef struct
{
  LifeTrace *trace;
  guint step;
  double progress;    /* from 0, just leaving the step before, to 1, at rest */
  gboolean can_click; /* to draw at the first step, and to go to a cell after that */
  gboolean is_veiled; /* nothing gives away which neighbors count */
} LifeMoment;

/* The panes of a trace, with their headings and legend. */
LifeStageLayout
life_stage_lay_out (LifeTrace *trace, LifeSpot camera, double width, double height, double em);
void life_stage_paint (const LifePen *pen, const LifeStageLayout *layout, LifeMoment moment);

/* The place of the grid that shows the board itself. */
const LifePlace *life_stage_get_board_place (const LifeStageLayout *layout);
/* Where the camera belongs at that step. FALSE if it may stay where it is. */
gboolean life_stage_find_focus (LifeTrace *trace, guint step, LifeSpot *focus);

/* The current cell and its neighbors as they were read, in a square at (x, y). */
void
life_stage_paint_neighbors (const LifePen *pen, LifeMoment moment, double x, double y, double side);

/* The same for any neighbors. */
void life_stage_paint_around (const LifePen *pen,
                              const LifeNeighbor around[LIFE_N_PLACES],
                              LifeBit bit,
                              cairo_rectangle_t box);

/* How far the marker has got on its way to the cell, from 0 to 1. */
double life_moment_get_glide (LifeMoment self);

/* How many live neighbors have lit up. */
guint life_moment_get_count (LifeMoment self);

static inline gboolean
life_moment_can_draw (LifeMoment self)
{
  return self.can_click && self.step == 0 && !life_trace_get_scope (self.trace).is_excerpt;
}
