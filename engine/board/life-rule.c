#include "engine/board/life-rule.h"

#include <string.h>

#define ANY_COUNT ((1U << (LIFE_NEIGHBORS_MAX + 1)) - 1)
#define ALL_ALIVE (LIFE_N_NEIGHBORHOODS - 1)

/* Rules are compared as bytes. */
G_STATIC_ASSERT (sizeof (LifeRule) == sizeof (LifeRuleTable) + 4 * sizeof (guint16));

LifeRule
life_rule_new_for_table (const LifeRuleTable *table, LifeFeatures features)
{
  LifeRule self = { *table, .n_states = 2, .features = features };
  LifeNeighborhood neighbors = life_rule_get_neighbors (self);
  guint counts[2][2] = { 0 }; /* by the cell, and then by its fate */

  for (LifeNeighborhood cells = 0; cells < LIFE_N_NEIGHBORHOODS; cells++)
    counts[(cells & LIFE_CELL_MIDDLE) != 0][life_rule_table_get (table, cells)] |=
      1U << __builtin_popcount (cells & neighbors);

  self.birth = counts[FALSE][TRUE] & ~counts[FALSE][FALSE];
  self.survival = counts[TRUE][TRUE] & ~counts[TRUE][FALSE];
  if (!(features & LIFE_FEATURE_MAP) &&
      (self.birth != counts[FALSE][TRUE] || self.survival != counts[TRUE][TRUE]))
    self.features |= LIFE_FEATURE_ISOTROPIC;
  if (life_rule_table_get (table, 0))
    self.features |= LIFE_FEATURE_B0;
  return self;
}

LifeRule
life_rule_new (guint birth, guint survival)
{
  LifeRuleTable table = { 0 };

  g_return_val_if_fail (birth <= ANY_COUNT && survival <= ANY_COUNT, life_rule_conway ());

  for (LifeNeighborhood cells = 0; cells < LIFE_N_NEIGHBORHOODS; cells++)
    {
      guint counts = cells & LIFE_CELL_MIDDLE ? survival : birth;

      life_rule_table_set (&table, cells,
                           (counts >> __builtin_popcount (cells & LIFE_CELLS_MOORE) & 1) != 0);
    }
  return life_rule_new_for_table (&table, 0);
}

static gpointer
make_conway (gpointer unused)
{
  static LifeRule conway;

  conway = life_rule_new (1 << 3, 1 << 2 | 1 << 3);
  return &conway;
}

LifeRule
life_rule_conway (void)
{
  static GOnce once = G_ONCE_INIT;

  return *(const LifeRule *) g_once (&once, make_conway, NULL);
}

static LifeRule
with_states (LifeRule self, guint n_states, LifeFeatures feature)
{
  self.n_states = n_states;
  self.features = (self.features & ~LIFE_FEATURES_STATES) | feature;
  return self;
}

LifeRule
life_rule_with_two_states (LifeRule self)
{
  return with_states (self, 2, 0);
}

LifeRule
life_rule_with_generations (LifeRule self, guint n_states)
{
  g_return_val_if_fail (n_states > 2 && n_states <= LIFE_STATES_MAX, self);
  g_return_val_if_fail (!life_rule_has (self, LIFE_FEATURE_B0), self);

  return with_states (self, n_states, LIFE_FEATURE_GENERATIONS);
}

LifeRule
life_rule_with_history (LifeRule self)
{
  return with_states (self, LIFE_N_HISTORY_STATES, LIFE_FEATURE_HISTORY);
}

gboolean
life_rule_equal (LifeRule a, LifeRule b)
{
  return memcmp (&a, &b, sizeof a) == 0;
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

LifeNeighborhood
life_rule_get_neighbors (LifeRule self)
{
  return life_neighborhood_for_features (self.features);
}

LifeRuleTable
life_rule_get_table (LifeRule self)
{
  return self.table;
}

gboolean
life_rule_alternates (LifeRule self)
{
  return life_rule_has (self, LIFE_FEATURE_B0) && !life_rule_table_get (&self.table, ALL_ALIVE);
}

LifeRuleTable
life_rule_get_step_table (LifeRule self, guint64 generation)
{
  if (!life_rule_has (self, LIFE_FEATURE_B0))
    return self.table;

  gboolean background = !life_rule_alternates (self) || generation % 2 == 1;
  LifeNeighborhood inversion = background ? ALL_ALIVE : 0;
  gboolean next_background = life_rule_table_get (&self.table, inversion);
  LifeRuleTable table = { 0 };

  for (LifeNeighborhood cells = 0; cells < LIFE_N_NEIGHBORHOODS; cells++)
    life_rule_table_set (&table, cells,
                         life_rule_table_get (&self.table, cells ^ inversion) != next_background);
  return table;
}

gboolean
life_rule_is_isotropic (LifeRule self)
{
  if (!life_rule_has (self, LIFE_FEATURE_MAP | LIFE_FEATURE_HEXAGONAL))
    return TRUE;

  for (LifeNeighborhood cells = 0; cells < LIFE_N_NEIGHBORHOODS; cells++)
    for (LifeTransform turn = 0; turn < LIFE_N_TRANSFORMS; turn++)
      if (life_rule_table_get (&self.table, cells) !=
          life_rule_table_get (&self.table, life_neighborhood_transform (cells, turn)))
        return FALSE;
  return TRUE;
}

static guint
next_history_state (guint state, gboolean lives, gboolean is_blocked)
{
  switch (state)
    {
    case LIFE_STATE_DEAD:
    case LIFE_STATE_ENVELOPE:
      return lives ? LIFE_STATE_ALIVE : state;
    case LIFE_STATE_MARKED_DEAD:
      return lives ? LIFE_STATE_MARKED_ALIVE : state;
    case LIFE_STATE_ALIVE:
      return lives && !is_blocked ? state : LIFE_STATE_ENVELOPE;
    case LIFE_STATE_MARKED_ALIVE:
    case LIFE_STATE_START:
      return lives && !is_blocked ? state : LIFE_STATE_MARKED_DEAD;
    default:
      return state;
    }
}

guint
life_rule_next_state (const LifeRule *self, guint state, gboolean lives, gboolean is_blocked)
{
  if (self->features & LIFE_FEATURE_HISTORY)
    return next_history_state (state, lives, is_blocked);
  if (state <= LIFE_STATE_ALIVE && lives)
    return LIFE_STATE_ALIVE;
  return state == LIFE_STATE_DEAD ? state : (state + 1) % self->n_states;
}
