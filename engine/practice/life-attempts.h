#pragma once

#include "engine/practice/life-verdict.h"

/* The solutions that the user has run, as a file for each among the user's data. All of it blocks.
 */

#define LIFE_ATTEMPTS_MAX 50

/* It owns its source. */
typedef struct
{
  gint64 time; /* as from g_get_real_time() */
  const LifeToolchain *toolchain;
  char *source;
  char *label; /* what came of it, in the language of that day; NULL for a draft that was not run */
} LifeAttempt;

void life_attempt_free (LifeAttempt *self);

/* Of LifeAttempt, the latest first. One that cannot be read is left out. */
GPtrArray *life_attempts_load (const LifeChallenge *challenge);

/* It replaces one with the same source, but a draft that was not run never does. Beyond
 * LIFE_ATTEMPTS_MAX, the oldest go. */
gboolean
life_attempts_add (const LifeChallenge *challenge, const LifeAttempt *attempt, GError **error);
