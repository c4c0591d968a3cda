#pragma once

#include "engine/board/life-rule.h"

/* Any rule, in a form that takes no branch and no lookup for each cell.
 *
 * The next state is a function of the cell and of the four binary digits of the total of its 3×3
 * block. Every such function is an exclusive or of terms. Term i is the product of the digits that
 * are set in i, and of a factor that depends on the cell alone: bit 0 of terms[i] is its value for
 * a dead cell, and bit 1 for a live one. The total stops at 9, so no further term is needed. */
#define LIFE_CIRCUIT_RULE_TERMS 10

typedef struct
{
  gboolean is_conway; /* which has a shorter circuit of its own */
  guint8 terms[LIFE_CIRCUIT_RULE_TERMS];
} LifeCircuitRule;

LifeCircuitRule life_circuit_rule_new (LifeRule rule);
