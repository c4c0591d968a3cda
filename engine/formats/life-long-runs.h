#pragma once

#include "engine/base/life-progress.h"
#include "engine/board/life-board-builder.h"

/* Very long runs of live cells, put aside until all are known. A few bytes of text can ask for
 * gigabytes of them. This way too many are refused before any is drawn, and a leaf that 32 of them
 * cross is made once. It starts as zeros. */
typedef struct
{
  GArray *ends;
  LifeCount n_cells;
} LifeLongRuns;

void life_long_runs_clear (LifeLongRuns *self);

/* From left up to right, which are both on the edge of a leaf. Runs must not overlap. FALSE once
 * they are too many for any board. */
gboolean life_long_runs_add (LifeLongRuns *self, gint64 left, gint64 right, gint64 y);

gboolean life_long_runs_draw (LifeLongRuns *self,
                              LifeBoardBuilder *builder,
                              LifeProgress *progress,
                              GError **error);
