#pragma once

#include "engine/analysis/life-cycle.h"

/* The generations in which a board does something new. Later ones are no fair work, since some
 * strategies notice a repeat and skip it, and others do not. */
typedef struct
{
  guint64 generations; /* 0 for a board that never changes */
  gboolean is_all;     /* or else the search has ended there */
} LifeWorkload;

/* Searches for about a second at most, and fails only if cancelled. */
gboolean life_workload_find (LifeWorkload *self,
                             LifeBoard *board,
                             const LifeLookahead *lookahead,
                             GError **error);
