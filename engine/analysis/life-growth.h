#pragma once

#include "engine/analysis/life-emitter.h"

/* An emitter that comes back cell for cell, and leaves the same new objects each time. It is a gun
 * if it stays in its place, and else a puffer. */
typedef struct
{
  guint64 period; /* 0 if none was found */
  LifePoint offset;
  guint64 generation; /* from which it repeats, to within a period */
  LifeOutput output;
  guint64 output_period; /* of that alone, which may divide the period */
} LifeGrowth;

/* Looks at the second half of a run on the plane, with no more than LIFE_OBJECTS_FEATURES, for a
 * period that comes more than twice in it. To be sure, it then runs several times as far. self must
 * be zeroed. */
gboolean life_growth_find (LifeGrowth *self,
                           LifeBoard *start,
                           LifeBoard *end,
                           const LifeLookahead *lookahead,
                           GError **error);

static inline gboolean
life_growth_moves (const LifeGrowth *self)
{
  return self->offset.x != 0 || self->offset.y != 0;
}
