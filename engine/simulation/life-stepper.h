#pragma once

#include "engine/simulation/life-history.h"
#include "engine/strategies/life-strategy.h"

/* Keeps a strategy's run alive from one job to the next, so that its layout and caches last
 * through play and pauses. Jobs on any thread take turns with it. */
#define LIFE_TYPE_STEPPER (life_stepper_get_type ())
G_DECLARE_FINAL_TYPE (LifeStepper, life_stepper, LIFE, STEPPER, GObject)

/* One job: what is asked, and what came of it. */
typedef struct
{
  LifeStepper *stepper;
  const LifeStrategy *strategy;
  LifeStartingPoint from;
  guint64 generation;
  gboolean rewinding; /* so the generations just before will be wanted next */

  LifeBoard *board;      /* after an error, the last good one if there is any */
  LifeBoard *checkpoint; /* NULL unless enough work has been done since the last */
  gsize checkpoint_bytes;
  const LifeStrategy *working;
  GTimeSpan advancing;  /* the time spent on generations */
  GTimeSpan converting; /* and on giving the board back */
} LifeStepJob;

LifeStepper *life_stepper_new (void);

/* Takes the caller's reference, and frees the run in the background, since it may be gigabytes. */
void life_stepper_discard (LifeStepper *self);

LifeStepJob *life_step_job_new (LifeStepper *stepper,
                                const LifeStrategy *strategy,
                                LifeStartingPoint from,
                                guint64 generation);
void life_step_job_free (LifeStepJob *self);

/* Blocks. */
gboolean life_step_job_run (LifeStepJob *self, LifeProgress *progress, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeStepJob, life_step_job_free)
