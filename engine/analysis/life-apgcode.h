#pragma once

#include "engine/analysis/life-cycle.h"

/* The code under which Catagolue lists a cycle on an unbounded board, such as "xq4_153": of all
 * phases and orientations, the shortest, and then the first in ASCII order. *code is NULL if the
 * cycle is too large to have one. */
gboolean life_apgcode_find (const LifeCycle *cycle,
                            const LifeLookahead *lookahead,
                            char **code,
                            GError **error);

/* The other way round, in one of its phases. NULL for a text that is no apgcode. */
LifeBoard *life_apgcode_to_board (const char *code, LifeRule *rule);
guint64 life_apgcode_get_period (const char *code);
