#include "engine/base/life-job.h"

typedef struct
{
  GWeakRef owner;
  LifeProgress *progress;
  LifeJobWork work;
  LifeJobDone done;
  gpointer data;
  GDestroyNotify free_data;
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
  if (owner != NULL && job->done != NULL && !life_progress_is_cancelled (job->progress, NULL))
    job->done (owner, job->data, error);
  g_signal_emit_by_name (job->progress, "finished");

  if (job->free_data != NULL)
    job->free_data (job->data);
  g_weak_ref_clear (&job->owner);
  g_object_unref (job->progress);
}

LifeProgress *
life_job_start (
  gpointer owner, LifeJobWork work, LifeJobDone done, gpointer data, GDestroyNotify free_data)
{
  Job *job = g_new (Job, 1);
  g_autoptr (GTask) task = g_task_new (NULL, NULL, finish, job);

  *job = (Job){ .progress = life_progress_new (),
                .work = work,
                .done = done,
                .data = data,
                .free_data = free_data };
  g_weak_ref_init (&job->owner, owner);
  g_task_set_task_data (task, job, NULL);
  g_task_run_in_thread (task, run_work);

  return g_object_ref (job->progress);
}
