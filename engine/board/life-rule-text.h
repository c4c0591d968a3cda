#pragma once

#include "engine/base/life-span.h"
#include "engine/board/life-edges.h"
#include "engine/board/life-rule.h"

/* Reads any spelling of a B/S rule, or a common name. Other families are refused by name. */
gboolean life_rule_parse (const char *text, LifeRule *rule, GError **error);

/* The same, and gives the number of states that cells may have in a file of this rule: more than
 * two for LifeHistory and LifeSuper, whose odd states are alive. */
gboolean life_rule_parse_span (LifeSpan text, LifeRule *rule, guint *n_states, GError **error);

/* Reads the grid that follows a rule and a colon, such as "T30,20". */
gboolean life_grid_parse (LifeSpan text, LifeEdges *edges, GError **error);

/* Where files have a grid of this size: centered on the origin. */
LifeRect life_grid_get_bounds (gint64 width, gint64 height);

/* Such as "B3/S23:T30,20". */
char *life_rule_to_string_with_grid (LifeRule rule, LifeEdges edges);
