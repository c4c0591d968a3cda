#pragma once

#include "engine/base/life-i18n.h"
#include "engine/walkthrough/trace/life-trace.h"

/* The parts of Live Set. Its steps are "prepare", a "tally" for each live cell, "second-pass", and
 * then "write" for each cell that is or will be alive and "drop" for each run of others. */

enum
{
  LIFE_SET_PANE_PLANE = LIFE_BOARD_PANE + 1,
  LIFE_SET_PANE_LIVE,
  LIFE_SET_PANE_TALLIES,
  LIFE_SET_PANE_NEXT,
};

/* The notes of a step. */
enum
{
  LIFE_SET_N_CELLS, /* that are listed, get their first tally, or are dropped */
  LIFE_SET_IS_CUT_OFF,
};

extern const LifeReason life_set_lesson_reasons[];

void life_set_lesson_record (LifeTrace *trace);
void life_set_lesson_ask (LifeTrace *trace, GArray *questions);
LifeBoard *life_set_lesson_draw (GRand *random);
gboolean life_set_lesson_suits (LifeTrace *trace);

static inline gboolean
life_set_lesson_is_outside (LifeTrace *trace, LifeRect area)
{
  return !life_rect_contains (life_trace_get_frame (trace), area);
}
