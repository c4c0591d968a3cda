#pragma once

#include <glib.h>

/* Threads that each call one function, at a low priority, so that a search which takes all the
 * processors leaves the desktop as quick as it was. */
typedef struct _LifeCrew LifeCrew;

typedef void (*LifeCrewFunc) (gpointer data);

/* 0 threads means one for each processor. Fails if not even one can be started. */
LifeCrew *life_crew_start (guint n_threads, LifeCrewFunc work, gpointer data, GError **error);

/* Waits for at most so long, and returns whether all have finished. */
gboolean life_crew_wait (LifeCrew *self, GTimeSpan patience);

/* Waits until they have. */
void life_crew_free (LifeCrew *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeCrew, life_crew_free)
