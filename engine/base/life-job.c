#include "engine/base/life-job.h"

typedef struct
{
  LifeJobWork work;
  LifeJobDone done;
  gpointer data;
  GDestroyNotify free_data;
  gboolean writes;
  GWeakRef owner;
  LifeProgress *progress;
} Job;

static void
run_work (GTask *task, gpointer source, gpointer task_data, GCancellable *cancellable)
{
  Job *job = task_data;
  GError *error = NULL;

  if (job->work (job->data, job->progress, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
finish (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree Job *job = user_data;
  g_autoptr (GObject) owner = g_weak_ref_get (&job->owner);
  g_autoptr (GError) error = NULL;

  g_task_propagate_boolean (G_TASK (result), &error);
  if (owner != NULL && !life_progress_is_abandoned (job->progress))
    job->done (owner, job->data, error);
  g_signal_emit_by_name (job->progress, "finished", life_error_is_cancel (error));

  if (job->free_data != NULL)
    job->free_data (job->data);
  g_weak_ref_clear (&job->owner);
  g_object_unref (job->progress);
}

static LifeProgress *
start (gpointer owner, Job asked)
{
  Job *job = g_memdup2 (&asked, sizeof asked);

  job->progress = life_progress_new ();
  g_weak_ref_init (&job->owner, owner);

  g_autoptr (GTask) task =
    g_task_new (NULL, life_progress_get_cancellable (job->progress), finish, job);

  g_task_set_check_cancellable (task, !job->writes);
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, run_work);
  return g_object_ref (job->progress);
}

LifeProgress *
life_job_start (
  gpointer owner, LifeJobWork work, LifeJobDone done, gpointer data, GDestroyNotify free_data)
{
  return start (owner, (Job){ work, done, data, free_data });
}

LifeProgress *
life_job_start_writing (
  gpointer owner, LifeJobWork work, LifeJobDone done, gpointer data, GDestroyNotify free_data)
{
  return start (owner, (Job){ work, done, data, free_data, .writes = TRUE });
}
