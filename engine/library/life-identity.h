#pragma once

#include "engine/analysis/life-cycle.h"
#include "engine/library/life-library.h"

typedef enum
{
  LIFE_BEHAVIOR_UNKNOWN,
  LIFE_BEHAVIOR_EMPTY,
  LIFE_BEHAVIOR_STILL_LIFE,
  LIFE_BEHAVIOR_OSCILLATOR,
  LIFE_BEHAVIOR_SPACESHIP,
} LifeBehavior;

/* What a board is or becomes. */
typedef struct
{
  LifeBehavior behavior;
  guint64 start; /* the generation of the board that was asked about */
  LifeCycle cycle;
  char *apgcode;          /* NULL if it is empty, too large, or depends on more than its shape */
  const LifeEntry *entry; /* the library's name for the cycle, or else for the start, or NULL */
  gboolean names_cycle;   /* which of the two it is */
} LifeIdentity;

/* It blocks. self must be zeroed. After an error or a cancel it holds what was learned so far. */
gboolean
life_identify (LifeIdentity *self, LifeBoard *board, const LifeSearch *search, GError **error);

void life_identity_clear (LifeIdentity *self);

/* "unknown", "empty", "still-life", "oscillator" and "spaceship". */
const char *life_behavior_to_id (LifeBehavior behavior);

/* For people: a few words, such as "Oscillator, period 3", and lines of detail, which may be "". */
char *life_identity_summarize (const LifeIdentity *self);
char *life_identity_explain (const LifeIdentity *self);

/* Such as "Block" or "Starts as: Acorn". NULL without an entry. */
char *life_identity_describe_name (const LifeIdentity *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeIdentity, life_identity_clear)
