#pragma once

#include "engine/base/life-error.h"
#include "engine/base/life-progress.h"

/* Runs on a worker thread, and leaves its result in data. */
typedef gboolean (*LifeJobWork) (gpointer data, LifeProgress *progress, GError **error);

/* Runs on the thread that started the job. error is NULL if the work succeeded. */
typedef void (*LifeJobDone) (gpointer owner, gpointer data, const GError *error);

/* Does work in the background, and returns a reference to its progress. As in GIO, every job ends
 * in done: after a cancel with G_IO_ERROR_CANCELLED, whatever the work came to. Only a job that is
 * abandoned, or whose owner, a GObject held weakly, is gone, has nobody to tell. */
LifeProgress *life_job_start (gpointer owner,
                              LifeJobWork work,
                              LifeJobDone done,
                              gpointer data,
                              GDestroyNotify free_data) G_GNUC_WARN_UNUSED_RESULT;

/* The same for work that changes files. A cancel that comes too late to stop it is not reported. */
LifeProgress *life_job_start_writing (gpointer owner,
                                      LifeJobWork work,
                                      LifeJobDone done,
                                      gpointer data,
                                      GDestroyNotify free_data) G_GNUC_WARN_UNUSED_RESULT;
