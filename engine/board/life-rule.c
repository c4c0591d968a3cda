#include "engine/board/life-rule.h"

#define MAX_NEIGHBORS 8

enum
{
  N0 = 1 << 0,
  N1 = 1 << 1,
  N2 = 1 << 2,
  N3 = 1 << 3,
  N4 = 1 << 4,
  N5 = 1 << 5,
  N6 = 1 << 6,
  N7 = 1 << 7,
  N8 = 1 << 8,
  ANY = (1 << 9) - 1,
};

static const LifeNamedRule named_rules[] = {
  { "Life", { N3, N2 | N3 } },
  { "HighLife", { N3 | N6, N2 | N3 } },
  { "Seeds", { N2, 0 } },
  { "Day & Night", { N3 | N6 | N7 | N8, N3 | N4 | N6 | N7 | N8 } },
  { "Maze", { N3, N1 | N2 | N3 | N4 | N5 } },
  { "Mazectric", { N3, N1 | N2 | N3 | N4 } },
  { "Life without Death", { N3, ANY } },
  { "Replicator", { N1 | N3 | N5 | N7, N1 | N3 | N5 | N7 } },
  { "2x2", { N3 | N6, N1 | N2 | N5 } },
  { "34 Life", { N3 | N4, N3 | N4 } },
  { "Morley", { N3 | N6 | N8, N2 | N4 | N5 } },
  { "Diamoeba", { N3 | N5 | N6 | N7 | N8, N5 | N6 | N7 | N8 } },
  { "Amoeba", { N3 | N5 | N7, N1 | N3 | N5 | N8 } },
  { "Anneal", { N4 | N6 | N7 | N8, N3 | N5 | N6 | N7 | N8 } },
  { "Coral", { N3, N4 | N5 | N6 | N7 | N8 } },
  { "DryLife", { N3 | N7, N2 | N3 } },
  { "Pedestrian Life", { N3 | N8, N2 | N3 } },
  { "Live Free or Die", { N2, N0 } },
  { NULL },
};

LifeRule
life_rule_new (guint birth, guint survival)
{
  g_return_val_if_fail (birth <= ANY && survival <= ANY && !(birth & N0), life_rule_conway ());

  return (LifeRule){ birth, survival };
}

LifeRule
life_rule_conway (void)
{
  return named_rules[0].rule;
}

guint
life_rule_get_birth (LifeRule self)
{
  return self.birth;
}

guint
life_rule_get_survival (LifeRule self)
{
  return self.survival;
}

gboolean
life_rule_equal (LifeRule a, LifeRule b)
{
  return a.birth == b.birth && a.survival == b.survival;
}

char *
life_rule_list_counts (guint mask, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (int count = 0; count <= MAX_NEIGHBORS; count++)
    if (mask >> count & 1)
      g_string_append_printf (text, "%s%d", text->len > 0 ? separator : "", count);
  return g_string_free (text, FALSE);
}

char *
life_rule_to_string (LifeRule self)
{
  g_autofree char *birth = life_rule_list_counts (self.birth, "");
  g_autofree char *survival = life_rule_list_counts (self.survival, "");

  return g_strdup_printf ("B%s/S%s", birth, survival);
}

const LifeNamedRule *
life_named_rules (void)
{
  return named_rules;
}

const char *
life_rule_get_name (LifeRule self)
{
  const LifeNamedRule *named = named_rules;

  while (named->name != NULL && !life_rule_equal (named->rule, self))
    named++;
  return named->name;
}
