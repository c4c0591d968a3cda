#include "engine/board/rules/life-automata.h"

#include "engine/base/life-i18n.h"
#include "engine/board/rules/life-turmite.h"
#include "engine/board/rules/life-von-neumann.h"

typedef enum
{
  WIRE_EMPTY,
  WIRE_HEAD,
  WIRE_TAIL,
  WIRE_COPPER,
  N_WIRE_STATES,
} WireState;

/* A summary is the middle cell, and how many heads lie around it. */
static void
see_wire (const GArray *before, guint place, guint state, GArray *after, gpointer unused)
{
  guint32 words[] = { state, 0 };

  if (before->len > 0)
    {
      words[0] = g_array_index (before, guint32, 0);
      words[1] = g_array_index (before, guint32, 1) + (state == WIRE_HEAD);
    }
  g_array_append_vals (after, words, G_N_ELEMENTS (words));
}

static guint
decide_wire (const GArray *summary, gpointer unused)
{
  guint middle = g_array_index (summary, guint32, 0), heads = g_array_index (summary, guint32, 1);

  if (middle == WIRE_COPPER)
    return heads == 1 || heads == 2 ? WIRE_HEAD : WIRE_COPPER;
  return middle == WIRE_EMPTY ? WIRE_EMPTY : middle + 1;
}

static LifeRule *
wireworld_new (void)
{
  static const LifeStateLook looks[N_WIRE_STATES] = {
    { NC_ ("state of a cell", "empty"), LIFE_RGB (0x26262b) },
    { NC_ ("state of a cell", "electron head"), LIFE_RGB (0x4aa3ff) },
    { NC_ ("state of a cell", "electron tail"), LIFE_RGB (0xf2f2f2) },
    { NC_ ("state of a cell", "wire"), LIFE_RGB (0xd9822b) },
  };
  LifeTableRule *self = life_table_rule_new ("WireWorld", N_WIRE_STATES, 0);

  memcpy (self->looks, looks, sizeof looks);
  self->fold.see = see_wire;
  self->fold.decide = decide_wire;
  self->parent.is_isotropic = TRUE;
  return &self->parent;
}

LifeRule *
life_automaton_parse (LifeSpan name, GError **error)
{
  if (life_span_is (name, "WireWorld"))
    return wireworld_new ();
  if (life_span_is (name, "JvN29") || life_span_is (name, "JvN-29"))
    return life_von_neumann_new (LIFE_JVN_29);
  if (life_span_is (name, "Nobili32") || life_span_is (name, "JvN-32"))
    return life_von_neumann_new (LIFE_NOBILI_32);
  if (life_span_is (name, "Hutton32") || life_span_is (name, "modJvN-32"))
    return life_von_neumann_new (LIFE_HUTTON_32);
  return life_turmite_parse (name, error);
}
