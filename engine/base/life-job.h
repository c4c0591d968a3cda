#pragma once

#include "engine/base/life-progress.h"

/* Runs on a worker thread, and leaves its result in data. */
typedef gboolean (*LifeJobWork) (gpointer data, LifeProgress *progress, GError **error);

/* Runs on the thread that started the job. error is NULL if the work succeeded. A job
 * need not have one. */
typedef void (*LifeJobDone) (gpointer owner, gpointer data, const GError *error);

/* Does work in the background. The job holds owner, a GObject, weakly: done is skipped if the
 * owner is gone or the job was cancelled. Either way the progress then emits "finished", and
 * free_data runs, both on the starting thread. Returns a reference to the job's progress. */
LifeProgress *life_job_start (gpointer owner,
                              LifeJobWork work,
                              LifeJobDone done,
                              gpointer data,
                              GDestroyNotify free_data) G_GNUC_WARN_UNUSED_RESULT;
