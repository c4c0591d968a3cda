#include "ui/practice/life-solution-job.h"

LifeSolutionJob *
life_solution_job_new (const LifeSolution *solution)
{
  LifeSolutionJob *self = g_new (LifeSolutionJob, 1);

  *self =
    (LifeSolutionJob){ *solution, .application = g_object_ref (g_application_get_default ()) };
  self->solution.source = g_strdup (solution->source);
  self->solution.hidden = (const char *const *) g_strdupv ((GStrv) solution->hidden);
  if (solution->companions != NULL)
    g_hash_table_ref (solution->companions);
  g_application_hold (self->application);
  return self;
}

void
life_solution_job_free (gpointer data)
{
  g_autofree LifeSolutionJob *self = data;

  g_free ((char *) self->solution.source);
  g_strfreev ((GStrv) self->solution.hidden);
  g_clear_pointer (&self->solution.companions, g_hash_table_unref);
  g_free (self->one.board);
  g_clear_object (&self->file);
  g_clear_pointer (&self->verdict, life_verdict_free);
  g_clear_pointer (&self->replay, life_replay_free);
  g_application_release (self->application);
  g_object_unref (self->application);
}
