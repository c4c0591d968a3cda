#pragma once

#include "engine/analysis/life-cycle.h"

/* The code under which Catagolue lists a cycle on an unbounded board, such as "xq4_153": of all
 * phases and orientations, the shortest, and then the first in ASCII order. *code is NULL if the
 * cycle is too large to have one. */
gboolean life_apgcode_find (const LifeCycle *cycle,
                            const LifeLookahead *lookahead,
                            char **code,
                            GError **error);
