#include "ui/practice/life-solution-job.h"

LifeSolutionJob *
life_solution_job_new (const LifeSolution *solution)
{
  LifeSolutionJob *self = g_new (LifeSolutionJob, 1);

  *self =
    (LifeSolutionJob){ *solution, .application = g_object_ref (g_application_get_default ()) };
  self->solution.source = g_strdup (solution->source);
  g_application_hold (self->application);
  return self;
}

void
life_solution_job_free (gpointer data)
{
  g_autofree LifeSolutionJob *self = data;

  g_free ((char *) self->solution.source);
  g_free (self->one.board);
  g_clear_object (&self->file);
  g_clear_pointer (&self->verdict, life_verdict_free);
  g_clear_pointer (&self->replay, life_replay_free);
  g_application_release (self->application);
  g_object_unref (self->application);
}
