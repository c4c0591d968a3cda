#pragma once

#include <gio/gio.h>

/* The two-way link to long work: the worker says how far it is, and its caller may cancel it.
 *
 * Every function may be called from any thread and accepts NULL, for work that nobody watches.
 * Whoever shows the fraction polls it, until the job emits "finished" (gboolean was_cancelled). */
#define LIFE_TYPE_PROGRESS (life_progress_get_type ())
G_DECLARE_FINAL_TYPE (LifeProgress, life_progress, LIFE, PROGRESS, GObject)

LifeProgress *life_progress_new (void);

/* The progress that has this cancellable, or else a new one around it. NULL for NULL. */
LifeProgress *life_progress_obtain (GCancellable *cancellable);

/* For a part of some work: it shares the cancel of the whole, but has a fraction of its own. */
LifeProgress *life_progress_new_part (LifeProgress *whole);

void life_progress_set_fraction (LifeProgress *self, double fraction);
double life_progress_get_fraction (LifeProgress *self);

void life_progress_cancel (LifeProgress *self);
GCancellable *life_progress_get_cancellable (LifeProgress *self);

/* Once cancelled, returns TRUE and sets G_IO_ERROR_CANCELLED. It costs one atomic load. */
gboolean life_progress_is_cancelled (LifeProgress *self, GError **error);

/* For the thread that started a job and has no more use for it: cancels *progress, if there is one,
 * and clears the pointer. The job's done function will not be called. */
void life_progress_abandon (LifeProgress **progress);
gboolean life_progress_is_abandoned (LifeProgress *self);
