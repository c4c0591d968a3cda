#pragma once

#include "engine/practice/life-check.h"
#include "engine/practice/life-replay.h"

#include <gio/gio.h>

/* A solution as it was when a job on it began, and what the job has made of it. It owns its fields,
 * and holds the application, so that quitting waits for the job to clean up. */
typedef struct
{
  LifeSolution solution;
  LifeCase one;
  GFile *file;
  LifeVerdict *verdict;
  LifeReplay *replay;

  /*< private >*/
  GApplication *application;
} LifeSolutionJob;

LifeSolutionJob *life_solution_job_new (const LifeSolution *solution);
void life_solution_job_free (gpointer data);
