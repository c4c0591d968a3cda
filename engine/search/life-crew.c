#include "engine/search/life-crew.h"

#include <sys/resource.h>
#include <unistd.h>

#define NICENESS 5

struct _LifeCrew
{
  LifeCrewFunc work;
  gpointer data;
  GAsyncQueue *finished; /* the threads that have */
  guint n_working;       /* as far as the caller has heard */
};

static gpointer
serve (gpointer crew)
{
  LifeCrew *self = crew;

  setpriority (PRIO_PROCESS, gettid (), getpriority (PRIO_PROCESS, gettid ()) + NICENESS);
  self->work (self->data);
  g_async_queue_push (self->finished, g_thread_self ());
  return NULL;
}

LifeCrew *
life_crew_start (guint n_threads, LifeCrewFunc work, gpointer data, GError **error)
{
  g_autoptr (LifeCrew) self = g_new (LifeCrew, 1);

  *self = (LifeCrew){ work, data, g_async_queue_new () };
  if (n_threads == 0)
    n_threads = g_get_num_processors ();
  while (self->n_working < n_threads &&
         g_thread_try_new ("search", serve, self, self->n_working == 0 ? error : NULL) != NULL)
    self->n_working++;
  return self->n_working > 0 ? g_steal_pointer (&self) : NULL;
}

gboolean
life_crew_wait (LifeCrew *self, GTimeSpan patience)
{
  for (GThread *thread; self->n_working > 0 &&
                        (thread = g_async_queue_timeout_pop (self->finished, patience)) != NULL;
       self->n_working--)
    g_thread_join (thread);
  return self->n_working == 0;
}

void
life_crew_free (LifeCrew *self)
{
  for (; self->n_working > 0; self->n_working--)
    g_thread_join (g_async_queue_pop (self->finished));
  g_async_queue_unref (self->finished);
  g_free (self);
}
