#pragma once

#include "engine/practice/life-submission.h"

/* Gets each submission once, when it has its verdict or its excuse. On any thread, one at a time.
 */
typedef void (*LifeArrivalFunc) (LifeSubmission *submission, gpointer data);

typedef struct
{
  const LifeChallenge *challenge;
  gboolean is_unconfined;
  guint n_threads;         /* 0 for one on each processor */
  LifeArrivalFunc arrived; /* may be NULL */
  gpointer data;
  const char *const *paths; /* that it was gathered from, which no solution may read */
} LifeClassPlan;

/* Checks submissions side by side, and blocks. A failure that another could have caused counts only
 * if it comes again alone. Fails if it is cancelled or has no sandbox, and excuses the rest then.
 */
gboolean life_class_check (GPtrArray *submissions,
                           LifeClassPlan plan,
                           LifeProgress *progress,
                           GError **error);

/* How many have passed, as a sentence. */
char *life_class_word_summary (const GPtrArray *submissions);
/* The commonest mistakes with their counts, as a sentence. Empty if there are none. */
char *life_class_word_mistakes (const GPtrArray *submissions);
