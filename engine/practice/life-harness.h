#pragma once

#include "engine/base/life-progress.h"
#include "engine/practice/life-challenge.h"
#include "engine/practice/life-sandbox.h"
#include "engine/practice/life-toolchain.h"
#include "engine/practice/life-values.h"

/* Somebody's solution: source code in a language, or else a command that filters a matrix. */
typedef struct
{
  const LifeToolchain *toolchain;
  const char *source;
  const char *const *command;
  gboolean is_watched;            /* only for Python: its trials list what it read and wrote */
  gboolean is_unconfined;         /* it has the user's rights and environment */
  const LifeChallenge *challenge; /* NULL for the first, which is the only one for a command */
} LifeSolution;

static inline const LifeChallenge *
life_solution_get_challenge (const LifeSolution *self)
{
  return self->challenge != NULL ? self->challenge : life_challenges;
}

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

/* Runs a solution in a scratch folder and a sandbox. All of it blocks. */
typedef struct _LifeHarness LifeHarness;

/* The solution must outlive it. Here or later, LIFE_SANDBOX_ERROR says that nothing was run. */
LifeHarness *
life_harness_new (const LifeSolution *solution, LifeProgress *progress, GError **error);
void life_harness_free (LifeHarness *self);

/* Compiles and starts the solution, unless it is still running from the board before. Fails only
 * if it could not be tried, as with a broken toolchain, or is cancelled. */
LifeTrial *
life_harness_try (LifeHarness *self, const LifeValues *board, double seconds, GError **error);

/* The same for a challenge that takes a set. cells holds LifePoint, each once, within ±2³⁰. board
 * only becomes the trial's, once the solution has been given the cells. */
LifeTrial *life_harness_try_cells (
  LifeHarness *self, const GArray *cells, const LifeValues *board, double seconds, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeTrial, life_trial_free)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeHarness, life_harness_free)
