#pragma once

#include "engine/practice/life-child.h"
#include "engine/practice/life-values.h"

typedef enum
{
  LIFE_TRIAL_RAN,
  LIFE_TRIAL_REJECTED, /* it could not be compiled, or has no function to call */
  LIFE_TRIAL_CRASHED,
  LIFE_TRIAL_HUNG,
} LifeTrialKind;

/* What a solution did with one board. It owns all its fields. */
typedef struct
{
  LifeTrialKind kind;
  LifeValues *board;    /* NULL if it failed before it was given one */
  LifeValues *got;      /* its result, or NULL if that is no matrix of whole numbers */
  LifeValues *returned; /* by a function that had to write in place; may be NULL */
  GArray *cells;        /* of LifePoint: the result for a set, or NULL if that is none */
  char *cause;          /* of a failure, if it is known */
  guint line;           /* of the solution at which it failed, or 0 */
  char *output;         /* what it printed meanwhile */
  double seconds;       /* that it took, without compiling and loading */
  char *watched;        /* as watch.py reports it; NULL unless it was watched */
  gboolean lacks_function;
  LifeObstacle obstacle;
} LifeTrial;

void life_trial_free (LifeTrial *self);

/* For the harness. file is the solution's name in messages, or NULL for a command. */

/* From the output of a child that has ended before it answered. */
void life_trial_note_ending (LifeTrial *self, LifeChild *child, const char *file);
/* From the output of a compiler that has failed. */
void life_trial_note_rejection (LifeTrial *self, const char *file);
/* Whether the output has an error at a line of a driver. */
gboolean life_trial_blames_driver (const LifeTrial *self);
/* Takes the lines that name a driver's files out of the output. */
void life_trial_hide_driver (LifeTrial *self);
/* What is known of a failure, on one line. */
char *life_trial_quote_failure (const LifeTrial *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeTrial, life_trial_free)
