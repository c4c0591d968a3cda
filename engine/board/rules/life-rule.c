#include "engine/board/rules/life-rule.h"

#include "engine/base/life-i18n.h"

/* Investigator's states that count as neighbors of any cell. */
#define LIVE_AGENTS (1 << 1 | 1 << 2 | 1 << 4 | 1 << 6 | 1 << 8 | 1 << 10 | 1 << 12 | 3 << 15)

gpointer
life_rule_alloc (const LifeRuleClass *class, gsize size)
{
  LifeRule *self = g_atomic_rc_box_alloc0 (size);

  *self = (LifeRule){ class, .n_states = 2, .reach = 1 };
  return self;
}

LifeRule *
life_rule_ref (LifeRule *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  LifeRule *self = data;

  if (self->class->clear != NULL)
    self->class->clear (self);
  g_clear_pointer (&self->trees[0], life_rule_tree_unref);
  g_clear_pointer (&self->trees[1], life_rule_tree_unref);
  g_free (self->text);
}

void
life_rule_unref (LifeRule *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

void
life_rule_assign (LifeRule **slot, LifeRule *rule)
{
  g_autoptr (LifeRule) old = *slot;

  *slot = rule != NULL ? life_rule_ref (rule) : NULL;
}

gboolean
life_rule_equal (LifeRule *a, LifeRule *b)
{
  return a == b || (a->class == b->class && a->features == b->features &&
                    a->n_states == b->n_states && a->class->equal (a, b));
}

gboolean
life_rule_is_other_version (LifeRule *a, LifeRule *b)
{
  g_autofree char *name = life_rule_to_string (a);
  g_autofree char *other = life_rule_to_string (b);

  return g_str_equal (name, other) && !life_rule_equal (a, b);
}

char *
life_rule_to_string (LifeRule *self)
{
  return self->class->to_string (self);
}

guint
life_rule_next_state (LifeRule *self, LifeSurroundings cell)
{
  return self->class->next_state (self, cell);
}

const LifeRuleTree *
life_rule_get_tree (LifeRule *self, guint64 generation)
{
  guint parity = self->alternates ? generation % 2 : 0;

  if (self->class->make_tree != NULL && g_once_init_enter (&self->has_trees[parity]))
    {
      self->trees[parity] = self->class->make_tree (self, generation);
      g_once_init_leave (&self->has_trees[parity], TRUE);
    }
  return self->trees[parity];
}

gboolean
life_rule_is_alive (LifeRule *self, guint state)
{
  switch (self->state_kind)
    {
    case LIFE_STATES_MARKS:
      return state % 2 == 1;
    case LIFE_STATES_AGENTS:
      return state < self->n_states && (LIVE_AGENTS >> state & 1) != 0;
    case LIFE_STATES_OWN:
      return state != LIFE_STATE_DEAD;
    default:
      return state == LIFE_STATE_ALIVE;
    }
}

guint
life_rule_turn_state (LifeRule *self, guint state, LifeTransform transform)
{
  return self->class->turn_state != NULL && state < self->n_states
           ? self->class->turn_state (self, state, transform)
           : state;
}

const LifeStateLook *
life_rule_get_look (LifeRule *self, guint state)
{
  static const LifeStateLook plain;

  return self->looks != NULL && state < self->n_states ? &self->looks[state] : &plain;
}

const char *
life_rule_get_state_name (LifeRule *self, guint state)
{
  const LifeStateLook *look = life_rule_get_look (self, state);

  if (look->name != NULL)
    return look->is_own_name ? look->name : g_dpgettext2 (NULL, "state of a cell", look->name);
  if (self->state_kind > LIFE_STATES_AGES)
    return NULL;
  if (state > LIFE_STATE_ALIVE)
    return C_ ("state of a cell", "dying");
  return state == LIFE_STATE_ALIVE ? C_ ("state of a cell", "alive")
                                   : C_ ("state of a cell", "dead");
}
