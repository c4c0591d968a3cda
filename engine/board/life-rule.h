#pragma once

#include "engine/board/life-features.h"
#include "engine/board/life-neighborhood.h"

#define LIFE_STATES_MAX 256

/* The states of a History rule. The odd ones are alive. */
typedef enum
{
  LIFE_STATE_DEAD,
  LIFE_STATE_ALIVE,
  LIFE_STATE_ENVELOPE, /* has been alive */
  LIFE_STATE_MARKED_ALIVE,
  LIFE_STATE_MARKED_DEAD,
  LIFE_STATE_START,    /* is marked when it dies */
  LIFE_STATE_BOUNDARY, /* never changes, and kills the live cells beside it */
  LIFE_N_HISTORY_STATES,
} LifeHistoryState;

/* For each neighborhood, whether its middle cell is alive next. */
typedef struct
{
  guint64 bits[LIFE_N_NEIGHBORHOODS / 64];
} LifeRuleTable;

/* What becomes of a cell. A value, passed by copy. */
typedef struct
{
  /*< private >*/
  LifeRuleTable table;
  guint16 birth;
  guint16 survival;
  guint16 n_states;
  guint16 features;
} LifeRule;

typedef struct
{
  const char *name; /* a proper name, the same in every language */
  const char *notation;
} LifeNamedRule;

/* In both masks, bit n stands for n live neighbors of eight. */
LifeRule life_rule_new (guint birth, guint survival);
LifeRule life_rule_conway (void);

/* features says how it is written: as a MAP or not, and for which neighborhood. The table must be
 * one that can be written so. */
LifeRule life_rule_new_for_table (const LifeRuleTable *table, LifeFeatures features);

/* The same births and survivals with other states. In a Generations rule, which must not have B0, a
 * cell that dies counts up to the last state before it is empty. */
LifeRule life_rule_with_two_states (LifeRule self);
LifeRule life_rule_with_generations (LifeRule self, guint n_states);
LifeRule life_rule_with_history (LifeRule self);

gboolean life_rule_equal (LifeRule a, LifeRule b);

/* The counts of neighbors that do it however they lie. */
guint life_rule_get_birth (LifeRule self);
guint life_rule_get_survival (LifeRule self);

LifeNeighborhood life_rule_get_neighbors (LifeRule self);
LifeRuleTable life_rule_get_table (LifeRule self);

/* Under B0, empty space comes alive. A board then holds the cells that differ from the background,
 * as in Golly, and this is the table that takes those from one generation to the next. It leaves
 * empty space empty. For any other rule it is the rule's own. */
LifeRuleTable life_rule_get_step_table (LifeRule self, guint64 generation);

/* Whether the step from an odd generation is not that from an even one. */
gboolean life_rule_alternates (LifeRule self);

/* Whether a pattern does the same when it is turned or flipped on the square grid. */
gboolean life_rule_is_isotropic (LifeRule self);

/* The state that follows, given what the table says and whether a boundary cell is beside it. */
guint life_rule_next_state (const LifeRule *self, guint state, gboolean lives, gboolean is_blocked);

/* The numbers in a mask of births or survivals, such as "2, 3". */
char *life_counts_to_string (guint mask, const char *separator);

/* The counts of neighbors that a dead cell is born with, or a live one survives with, such as "2,
 * 3" or "2-i, 3, 4q". */
char *life_rule_list_counts (LifeRule self, gboolean is_alive, const char *separator);

/* For a count of neighbors that gives life in only some of its arrangements: their letters, or else
 * a minus and the others', whichever is shorter. NULL for any other count. */
char *life_rule_list_letters (LifeRule self, gboolean is_alive, guint count);

/* As Golly spells it, such as "B3/S23", "345/2/4" or "LifeHistory". */
char *life_rule_to_string (LifeRule self);

/* The best-known rules, Life first, with a NULL name at the end. */
const LifeNamedRule *life_named_rules (void);

/* NULL if it has none. */
const char *life_rule_get_name (LifeRule self);

static inline gboolean
life_rule_table_get (const LifeRuleTable *self, LifeNeighborhood cells)
{
  return (self->bits[cells / 64] >> cells % 64 & 1) != 0;
}

static inline void
life_rule_table_set (LifeRuleTable *self, LifeNeighborhood cells, gboolean lives)
{
  self->bits[cells / 64] |= (guint64) lives << cells % 64;
}

static inline LifeFeatures
life_rule_get_features (LifeRule self)
{
  return self.features;
}

static inline gboolean
life_rule_has (LifeRule self, LifeFeatures features)
{
  return (self.features & features) != 0;
}

static inline guint
life_rule_get_n_states (LifeRule self)
{
  return self.n_states;
}

/* Whether a cell in that state counts as a neighbor. */
static inline gboolean
life_rule_is_alive (LifeRule self, guint state)
{
  return self.features & LIFE_FEATURE_HISTORY ? state % 2 == 1 : state == LIFE_STATE_ALIVE;
}

/* For a rule without features. */
static inline gboolean
life_rule_next (LifeRule self, gboolean alive, guint neighbors)
{
  return ((alive ? self.survival : self.birth) >> neighbors) & 1;
}
