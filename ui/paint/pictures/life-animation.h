#pragma once

#include "engine/strategies/life-strategy.h"
#include "ui/paint/grid/life-grid-painter.h"

/* The boards of an animation's frames, computed as they are asked for. It owns its references. */
typedef struct
{
  LifeBoard *start;
  LifeBoard *before_start[LIFE_TRAIL_LENGTH];
  guint64 every; /* generations from frame to frame */
  guint lead;    /* frames from start to the first one, which only leave their trail */
  const LifeStrategy *strategy;
  LifeBudget budget;
  LifeProgress *progress;

  LifeBoard *earlier[LIFE_TRAIL_LENGTH]; /* than the frame last given, if keeps_trail */
  gboolean keeps_trail;

  /*< private >*/
  LifeRun *run;
  LifeBoard *present;
} LifeAnimation;

/* Borrowed until the next call. Frames are quickest in rising order. */
LifeBoard *life_animation_get_frame (LifeAnimation *self, guint frame, GError **error);

/* Moves the start ahead. */
gboolean life_animation_skip (LifeAnimation *self, guint64 generations, GError **error);

void life_animation_clear (LifeAnimation *self);
