#pragma once

#include "engine/base/life-span.h"
#include "engine/board/life-rule.h"

/* Reads any spelling of a B/S rule, or a common name. Other families are refused by name. */
gboolean life_rule_parse (const char *text, LifeRule *rule, GError **error);

/* The same, and gives the number of states that cells may have in a file of this rule: more than
 * two for LifeHistory and LifeSuper, whose odd states are alive. */
gboolean life_rule_parse_span (LifeSpan text, LifeRule *rule, guint *n_states, GError **error);
