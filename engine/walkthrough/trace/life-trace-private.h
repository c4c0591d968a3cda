#pragma once

#include "engine/walkthrough/trace/life-trace.h"

/* life-recording.c fills it in, and life-trace.c reads it. */
struct _LifeTrace
{
  const LifeLesson *lesson;
  LifeBoard *board;
  LifeBoard *result;
  LifeScope scope;
  gboolean wraps;

  LifePane *panes[LIFE_PANES_MAX];
  guint n_panes;
  GArray *steps;
  GArray *rings;
  guint last;
  LifeStep step; /* the one under way, while recording */
};
