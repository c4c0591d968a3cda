#pragma once

#include "engine/base/life-span.h"
#include "engine/board/life-rule.h"

/* What a name stands for, or NULL. Only its case, the blanks within it and the shape of an
 * apostrophe may differ. */
const char *life_rule_find_notation (LifeSpan name);
