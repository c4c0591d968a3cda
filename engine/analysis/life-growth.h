#pragma once

#include "engine/analysis/life-objects.h"

/* An engine that comes back cell for cell, and leaves the same new objects each time. It is a gun
 * if it stays in its place, and else a puffer. */
typedef struct
{
  guint64 period; /* 0 if none was found */
  LifePoint offset;
  guint64 generation; /* from which it repeats, to within a period */
  gboolean leaves_debris;
  gboolean emits_gliders;
  gboolean emits_other_ships;
} LifeGrowth;

/* Looks at an unbounded board, with no more than LIFE_OBJECTS_FEATURES, as it is after about
 * search->generations. To be sure, it then runs several times as far. self must be zeroed. */
gboolean
life_growth_find (LifeGrowth *self, LifeBoard *board, const LifeSearch *search, GError **error);
