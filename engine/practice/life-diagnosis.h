#pragma once

#include "engine/practice/life-harness.h"
#include "engine/practice/life-variant.h"

typedef struct
{
  LifeMistake mistake;
  LifeMistake second; /* one that it makes as well */
  guint birth;        /* of a wrong rule, as masks of counts */
  guint survival;
  LifeVariant rest; /* what it would still do wrong without the first mistake, if that is known */
} LifeDiagnosis;

/* Names mistakes by running known wrong algorithms on the boards of trials, which have all run. One
 * fits only if it gives the same on every board, and at least evidence_min of those are wrong. Two
 * mistakes at once take more than one board. */
LifeDiagnosis life_diagnose (const GPtrArray *trials, guint evidence_min);

gboolean life_diagnosis_has (const LifeDiagnosis *self, LifeMistake mistake);

gboolean life_trial_is_right (const LifeTrial *self);

/* Whether a board is large enough to make the first mistake plain, and whether a trial does. */
gboolean life_diagnosis_can_show (const LifeDiagnosis *self, const LifeValues *board);
gboolean life_trial_shows (const LifeTrial *self, const LifeDiagnosis *diagnosis);
