#pragma once

#include "engine/practice/life-harness.h"

typedef enum
{
  LIFE_MISTAKE_NONE,
  LIFE_MISTAKE_OVERWRITES,
  LIFE_MISTAKE_MISREADS_MARKERS,
  LIFE_MISTAKE_UNSETTLED,
  LIFE_MISTAKE_COUNTS_ITSELF,
  LIFE_MISTAKE_MISSES_NEIGHBORS,
  LIFE_MISTAKE_WRAPS,
  LIFE_MISTAKE_WRONG_RULE,
  LIFE_MISTAKE_UNCHANGED,
  LIFE_MISTAKE_NOT_IN_PLACE,
  LIFE_MISTAKE_DOES_NOT_COMPILE,
  LIFE_MISTAKE_CRASHES,
  LIFE_MISTAKE_HANGS,
  LIFE_MISTAKE_OTHER,
} LifeMistake;

typedef struct
{
  LifeMistake mistake;
  LifeMistake second; /* one that it makes as well */
  guint birth;        /* of a wrong rule, as masks of counts */
  guint survival;
} LifeDiagnosis;

/* Names a mistake by running known wrong algorithms on the boards of trials, which have all run.
 * One fits only if it gives the same on every board, and at least evidence_min of those are wrong.
 */
LifeDiagnosis life_diagnose (const GPtrArray *trials, guint evidence_min);

/* Whether it is wrong, in a way that can serve as an example of mistake. */
gboolean life_trial_shows (const LifeTrial *self, LifeMistake mistake);
