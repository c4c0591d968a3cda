#pragma once

#include "engine/practice/life-diagnosis.h"
#include "engine/practice/life-space.h"
#include "engine/practice/life-trouble.h"
#include "engine/walkthrough/trace/life-trace.h"

typedef struct
{
  const LifeChallenge *challenge;
  LifeDiagnosis diagnosis;
  guint n_boards; /* that were tried, without those for shrinking */
  guint n_right;
  LifeSpace space;
  LifeTrouble trouble;
  LifeTrial *trial; /* the smallest that failed, or else the first */
} LifeVerdict;

void life_verdict_free (LifeVerdict *self);

/* One that has no mistake does not pass if its challenge limits space, and that is unknown. */
gboolean life_verdict_passes (const LifeVerdict *self);

/* As text: the board that shows the mistake, what it should become and what it became. Any may be
 * NULL. */
void life_verdict_list_boards (const LifeVerdict *self, char *boards[3]);

/* NULL for one that is unknown. */
const char *life_space_to_id (LifeSpace space);
/* A few words for a table, such as "O(1)". */
const char *life_space_get_label (LifeSpace space);

/* A few words for a list, such as "Reads across an edge". NULL for none. */
const char *life_mistake_get_label (LifeMistake mistake);
/* That of its mistake, or what kept it from running, or that it is right. */
const char *life_verdict_get_label (const LifeVerdict *self);

/* Such as "misreads-markers". NULL for none. */
const char *life_mistake_to_id (LifeMistake mistake);
/* The id of the lesson that deals with it, or NULL. */
const char *life_mistake_get_lesson (LifeMistake mistake);

/* In a trace of that lesson on the failing board, the step that shows it. */
guint life_verdict_find_step (const LifeVerdict *self, LifeTrace *trace);

/* For somebody's result for the board of a trace: the mistake that would give it, said as a guess.
 * NULL if there is none, or if the board has another rule or other edges than the problem. With a
 * guess, values, unless it is NULL, gets the result as it was read. */
char *life_guess_mistake (LifeTrace *trace, const char *answer, LifeValues **values);

/* What is wrong, and for the first few wrong cells why. */
char *life_verdict_word_title (const LifeVerdict *self);
char *life_verdict_word_details (const LifeVerdict *self);
/* Both together. */
char *life_verdict_explain (const LifeVerdict *self);
/* The start of what the solution or its compiler printed. May be empty. */
char *life_verdict_dup_output (const LifeVerdict *self);
const char *life_verdict_head_output (const LifeVerdict *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeVerdict, life_verdict_free)
