#pragma once

#include "engine/practice/life-cases.h"
#include "engine/practice/life-diagnosis.h"
#include "engine/practice/life-space.h"
#include "engine/practice/life-trouble.h"
#include "engine/walkthrough/trace/life-trace.h"

/* A read with a negative index. */
typedef struct
{
  char *spelling; /* NULL if none was seen */
  guint line;
  LifePoint cell;
} LifeWrappedRead;

/* It owns its trial and its texts. */
typedef struct
{
  const LifeChallenge *challenge;
  LifeDiagnosis diagnosis;
  guint n_boards; /* that were tried, without those for shrinking */
  guint n_right;
  LifeSpace space;
  LifeTrial *trial; /* the smallest that failed, or else the first */
  LifeCasePlace placement;

  /* Why it could not be run. */
  LifeTrouble trouble;
  const LifeChallenge *other_challenge; /* that it answers, or NULL */

  /* What a watch has added. */
  gboolean was_watched;
  gboolean has_seen_counts;
  char *alias; /* as in LifeWatch */
  LifeWrappedRead wrapped_read;
} LifeVerdict;

void life_verdict_free (LifeVerdict *self);

/* Whether its results are right, whatever space it takes. */
gboolean life_verdict_is_right (const LifeVerdict *self);
/* One that has no mistake does not pass if its challenge limits space, and that is unknown. */
gboolean life_verdict_passes (const LifeVerdict *self);

/* Whether its trial has a board that shows what is wrong. */
gboolean life_verdict_has_example (const LifeVerdict *self);
/* As text: that board, what it should become and what it became. Any may be left NULL. */
void life_verdict_list_boards (const LifeVerdict *self, char *boards[3]);

/* The id of the lesson that helps, or NULL. */
const char *life_verdict_get_lesson (const LifeVerdict *self);
/* In a trace of that lesson on the example, the step that shows the mistake. */
guint life_verdict_find_step (const LifeVerdict *self, LifeTrace *trace);

/* For somebody's result for the board of a trace: the mistake that would give it, said as a guess.
 * NULL if there is none, or if the board has another rule or other edges than the problem. With a
 * guess, values, unless it is NULL, gets the result as it was read. */
char *life_guess_mistake (LifeTrace *trace, const char *answer, LifeValues **values);

/* The rest is in life-verdict-words.c. */

/* NULL for one that is unknown. */
const char *life_space_to_id (LifeSpace space);
/* For a table, such as "O(1)". */
const char *life_space_get_label (LifeSpace space);

/* A few words on its mistake, or on what kept it from running, or that it is right. */
const char *life_verdict_get_label (const LifeVerdict *self);

char *life_verdict_word_title (const LifeVerdict *self);
/* What lies behind that title. */
char *life_verdict_word_details (const LifeVerdict *self);
/* What happened on its board: where it failed, or for the first few wrong cells why. */
char *life_verdict_word_trial (const LifeVerdict *self);
/* On how many boards it was right. Empty if that says nothing more. */
char *life_verdict_word_score (const LifeVerdict *self);
/* All of those. */
char *life_verdict_explain (const LifeVerdict *self);

/* The start of what the solution or its compiler printed. May be empty. */
char *life_verdict_dup_output (const LifeVerdict *self);
const char *life_verdict_head_output (const LifeVerdict *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeVerdict, life_verdict_free)
