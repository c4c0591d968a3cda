#pragma once

#include <glib.h>

/* Which cells are born and which survive. A small value, passed by copy. */
typedef struct
{
  /*< private >*/
  guint16 birth;
  guint16 survival;
} LifeRule;

typedef struct
{
  const char *name; /* a proper name, the same in every language */
  LifeRule rule;
} LifeNamedRule;

/* In both masks, bit n stands for n live neighbors. Bit 0 of birth must be clear. */
LifeRule life_rule_new (guint birth, guint survival);
LifeRule life_rule_conway (void);

guint life_rule_get_birth (LifeRule self);
guint life_rule_get_survival (LifeRule self);
gboolean life_rule_equal (LifeRule a, LifeRule b);

/* The numbers in a mask of births or survivals, such as "2, 3". */
char *life_rule_list_counts (guint mask, const char *separator);

/* Such as "B3/S23". */
char *life_rule_to_string (LifeRule self);

/* The rules that have a common name, Life first, with a NULL name at the end. */
const LifeNamedRule *life_named_rules (void);

/* NULL if it has none. */
const char *life_rule_get_name (LifeRule self);

static inline gboolean
life_rule_next (LifeRule self, gboolean alive, guint neighbors)
{
  return ((alive ? self.survival : self.birth) >> neighbors) & 1;
}
