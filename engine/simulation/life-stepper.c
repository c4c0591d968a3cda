#include "engine/simulation/life-stepper.h"

/* About the longest that stepping back should have to recompute. */
#define WORK_BETWEEN_CHECKPOINTS (40 * G_TIME_SPAN_MILLISECOND)

/* How far before the goal of a long rewind a checkpoint is left. */
#define REWIND_MARGIN 32

struct _LifeStepper
{
  GObject parent_instance;

  GMutex lock;
  LifeRun *run;
  guint64 edition;
  GTimeSpan work_since_checkpoint;
};

G_DEFINE_FINAL_TYPE (LifeStepper, life_stepper, G_TYPE_OBJECT)

static void
life_stepper_finalize (GObject *object)
{
  LifeStepper *self = LIFE_STEPPER (object);

  g_clear_pointer (&self->run, life_run_free);
  g_mutex_clear (&self->lock);

  G_OBJECT_CLASS (life_stepper_parent_class)->finalize (object);
}

static void
life_stepper_class_init (LifeStepperClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_stepper_finalize;
}

static void
life_stepper_init (LifeStepper *self)
{
  g_mutex_init (&self->lock);
}

LifeStepper *
life_stepper_new (void)
{
  return g_object_new (LIFE_TYPE_STEPPER, NULL);
}

static void
free_run (GTask *task, gpointer stepper, gpointer data, GCancellable *cancellable)
{
  LifeStepper *self = stepper;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  g_clear_pointer (&self->run, life_run_free);
  g_task_return_boolean (task, TRUE);
}

void
life_stepper_discard (LifeStepper *self)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, NULL, NULL);

  g_task_run_in_thread (task, free_run);
  g_object_unref (self);
}

LifeStepJob *
life_step_job_new (LifeStepper *stepper,
                   const LifeStrategy *strategy,
                   LifeStartingPoint from,
                   guint64 generation)
{
  LifeStepJob *self = g_new0 (LifeStepJob, 1);

  self->stepper = g_object_ref (stepper);
  self->strategy = strategy;
  self->from = (LifeStartingPoint){ life_board_ref (from.board), from.edition };
  self->generation = generation;
  return self;
}

void
life_step_job_free (LifeStepJob *self)
{
  g_object_unref (self->stepper);
  life_board_unref (self->from.board);
  g_clear_pointer (&self->board, life_board_unref);
  g_clear_pointer (&self->checkpoint, life_board_unref);
  g_free (self);
}

/* A run that a cancel left part of the way is as good as one that stands at the starting point. */
static gboolean
run_serves (LifeStepper *self, const LifeStepJob *step)
{
  return self->run != NULL && self->run->strategy == step->strategy &&
         self->edition == step->from.edition &&
         self->run->generation >= life_board_get_generation (step->from.board) &&
         self->run->generation <= step->generation;
}

static gboolean
prepare_run (LifeStepper *self, const LifeStepJob *step, LifeProgress *progress, GError **error)
{
  if (!run_serves (self, step))
    {
      g_clear_pointer (&self->run, life_run_free);
      self->run =
        life_run_new (step->strategy, step->from.board, (LifeBudget){ 0 }, progress, error);
      self->edition = step->from.edition;
    }
  return self->run != NULL;
}

static gboolean
advance_to (
  LifeStepper *self, LifeStepJob *step, guint64 generation, LifeProgress *progress, GError **error)
{
  gint64 began = g_get_monotonic_time ();
  gboolean advanced =
    life_run_advance (self->run, generation - self->run->generation, progress, error);
  gint64 arrived = g_get_monotonic_time ();

  self->work_since_checkpoint += arrived - began;
  if (!advanced && life_progress_is_cancelled (progress, NULL))
    return FALSE;

  g_clear_pointer (&step->board, life_board_unref);
  step->board = life_run_get_board (self->run, advanced ? error : NULL);
  step->working = self->run->working;
  step->advancing = arrived - began;
  step->converting = g_get_monotonic_time () - arrived;

  if (step->board != NULL && step->checkpoint == NULL &&
      self->work_since_checkpoint >= WORK_BETWEEN_CHECKPOINTS)
    {
      step->checkpoint = life_board_ref (step->board);
      step->checkpoint_bytes = life_board_measure (step->board, NULL);
      self->work_since_checkpoint = 0;
    }
  return advanced && step->board != NULL;
}

gboolean
life_step_job_run (LifeStepJob *self, LifeProgress *progress, GError **error)
{
  LifeStepper *stepper = self->stepper;
  G_GNUC_UNUSED g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&stepper->lock);

  if (life_progress_is_cancelled (progress, error) || !prepare_run (stepper, self, progress, error))
    return FALSE;

  if (self->rewinding && self->generation - stepper->run->generation > REWIND_MARGIN &&
      !advance_to (stepper, self, self->generation - REWIND_MARGIN, progress, error))
    return FALSE;
  return advance_to (stepper, self, self->generation, progress, error);
}
