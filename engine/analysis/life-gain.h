#pragma once

#include "engine/analysis/life-cycle.h"

/* Given the middle and the end of a run on the plane, finds a number of generations that raises the
 * population as much each time as the time before. It need not be the smallest, and is 0 if none
 * fits more than twice between the two. */
gboolean life_gain_find_period (LifeBoard *middle,
                                LifeBoard *end,
                                const LifeLookahead *lookahead,
                                guint64 *period,
                                GError **error);
