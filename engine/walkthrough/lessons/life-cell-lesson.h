#pragma once

#include "engine/base/life-i18n.h"
#include "engine/walkthrough/trace/life-trace.h"

/* The second pane of such a lesson: what its algorithm copies, or the mistake's right result. */
#define LIFE_SIDE_PANE 1

/* What to say of some neighbors, given as "(0, 1) and (2, 0)", that all hold value. */
typedef char *(*LifeNeighborsFunc) (guint value, const char *cells, guint n_cells);

/* A lesson on a LifeAlgorithm, which counts and decides one cell after the other. Its steps are
 * "prepare", then "count" and "write" for each cell, and where there are markers "second-pass" and
 * a "settle" for each cell. */
typedef struct
{
  LifeLesson lesson;

  const char *first_pass; /* these two are NULL if there is only one */
  const char *second_pass;
  const char *prepare_title;
  const char *prepare_text;
  LifeNeighborsFunc explain_marked; /* may be NULL, like the next */
  LifeNeighborsFunc explain_copied;
  const char *write_texts[4]; /* by LifeFate; NULL to say only what the board gets */
  const char *second_pass_text;
  const char *settle_texts[4];
} LifeCellLesson;

extern const LifeLegendEntry life_cell_lesson_rings[];

void life_cell_lesson_record (LifeTrace *trace);
void life_cell_lesson_narrate (LifeNarration *narration, LifeTrace *trace, guint index);
void life_cell_lesson_ask (LifeTrace *trace, GArray *questions);

static inline const LifeCellLesson *
life_trace_get_cell_lesson (LifeTrace *trace)
{
  return (const LifeCellLesson *) life_trace_get_lesson (trace);
}
