#include "engine/strategies/kernel/life-circuit-rule.h"

LifeCircuitRule
life_circuit_rule_new (LifeRule rule)
{
  LifeCircuitRule self = { .is_conway = life_rule_equal (rule, life_rule_conway ()) };

  for (guint total = 1; total < LIFE_CIRCUIT_RULE_TERMS; total++)
    self.terms[total] = life_rule_next (rule, FALSE, total) | life_rule_next (rule, TRUE, total - 1)
                                                                << 1;

  /* The Möbius transform turns the truth table into the terms. */
  for (guint digit = 1; digit < LIFE_CIRCUIT_RULE_TERMS; digit <<= 1)
    for (guint i = 0; i < LIFE_CIRCUIT_RULE_TERMS; i++)
      if (i & digit)
        self.terms[i] ^= self.terms[i ^ digit];
  return self;
}
