#pragma once

#include "engine/analysis/life-growth.h"

typedef enum
{
  LIFE_BEHAVIOR_UNKNOWN,
  LIFE_BEHAVIOR_EMPTY,
  LIFE_BEHAVIOR_STILL_LIFE,
  LIFE_BEHAVIOR_OSCILLATOR,
  LIFE_BEHAVIOR_SPACESHIP,
} LifeBehavior;

/* What becomes of a board that never repeats as a whole. */
typedef enum
{
  LIFE_OUTCOME_NONE,
  LIFE_OUTCOME_GUN,
  LIFE_OUTCOME_PUFFER,
  LIFE_OUTCOME_SETTLES, /* into objects, of which some fly away from the others */
} LifeOutcomeKind;

typedef struct
{
  LifeOutcomeKind kind;
  guint64 period; /* of the emitter, or after which all the objects repeat */
  guint64 generation;
  LifeGrowth growth; /* of a gun or a puffer */
  guint n_objects;   /* that it settles into, and how many of them move */
  guint n_ships;
} LifeOutcome;

/* What a board is or becomes. */
typedef struct
{
  LifeBehavior behavior;
  guint64 start; /* the generation of the board that was asked about */
  LifeCycle cycle;
  LifeOutcome outcome;
  char *limit;   /* why an outcome could not be looked for, for people, or NULL */
  char *apgcode; /* NULL if it is empty, too large, or depends on more than its shape */
} LifeIdentity;

/* It blocks. self must be zeroed. After an error or a cancel it holds what was learned so far. */
gboolean life_identify (LifeIdentity *self,
                        LifeBoard *board,
                        const LifeLookahead *lookahead,
                        GError **error);

void life_identity_clear (LifeIdentity *self);

/* Whether it has a cycle or an outcome, and if so from which generation and with which period. */
gboolean life_identity_is_known (const LifeIdentity *self);
guint64 life_identity_get_onset (const LifeIdentity *self);
guint64 life_identity_get_period (const LifeIdentity *self);

/* Whether that generation is after the start. The summary or the last line of detail names it. */
gboolean life_identity_settles_later (const LifeIdentity *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeIdentity, life_identity_clear)
