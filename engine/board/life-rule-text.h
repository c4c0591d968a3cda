#pragma once

#include "engine/base/life-span.h"
#include "engine/board/life-rule.h"

/* Reads any spelling of a rule, or a common name. Families that Life does not run are refused by
 * name. */
gboolean life_rule_parse (const char *text, LifeRule *rule, GError **error);

/* The same, and gives the number of states that cells may have in a file of this rule. That is the
 * rule's own but for Super, which is read as History: their first seven states are the same. */
gboolean life_rule_parse_span (LifeSpan text, LifeRule *rule, guint *n_states, GError **error);
