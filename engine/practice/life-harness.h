#pragma once

#include "engine/base/life-progress.h"
#include "engine/practice/life-challenge.h"
#include "engine/practice/life-sandbox.h"
#include "engine/practice/life-toolchain.h"
#include "engine/practice/life-trial.h"

/* Somebody's solution: source code in a language, or else a command that filters a matrix. */
typedef struct
{
  const LifeToolchain *toolchain;
  const char *source;
  const char *const *command;
  gboolean is_watched;            /* only for Python: its trials list what it read and wrote */
  gboolean is_unconfined;         /* it has the user's rights and environment */
  const LifeChallenge *challenge; /* NULL for the first, which is the only one for a command */
  const char *const *hidden; /* paths that it must not read even among the system's; may be NULL */
  GHashTable *companions;    /* from the name of each file beside it to its text; may be NULL */
} LifeSolution;

static inline const LifeChallenge *
life_solution_get_challenge (const LifeSolution *self)
{
  return self->challenge != NULL ? self->challenge : life_challenges;
}

/* Runs a solution in a scratch folder and a sandbox. All of it blocks. */
typedef struct _LifeHarness LifeHarness;

/* The solution must outlive it. Here or later, LIFE_SANDBOX_ERROR says that nothing was run. */
LifeHarness *
life_harness_new (const LifeSolution *solution, LifeProgress *progress, GError **error);
void life_harness_free (LifeHarness *self);

const LifeSolution *life_harness_get_solution (LifeHarness *self);

/* Compiles and starts the solution, unless it is still running from the board before. Fails only
 * if it could not be tried, as with a broken toolchain, or is cancelled. */
LifeTrial *
life_harness_try (LifeHarness *self, const LifeValues *board, double seconds, GError **error);

/* The same for a challenge that takes a set. cells holds LifePoint, each once, within ±2³⁰. board
 * only becomes the trial's, once the solution has been given the cells. */
LifeTrial *life_harness_try_cells (
  LifeHarness *self, const GArray *cells, const LifeValues *board, double seconds, GError **error);

/* The next board gets a new process, in which nothing is left of those before. */
void life_harness_restart (LifeHarness *self);

/* Tries a board of any size, and has the memory measured. The trial's watched holds the readings,
 * an amount and its noise for each meter. Not for a command or a set. */
LifeTrial *
life_harness_weigh (LifeHarness *self, const LifeValues *board, double seconds, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeHarness, life_harness_free)
