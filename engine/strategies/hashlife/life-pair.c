#include "engine/strategies/hashlife/life-pair.h"

/* In microseconds: how long the helper looks out for another task before it sleeps. */
#define HELPER_PATIENCE 300

/* An idle thread looks this often between two readings of the clock. */
#define LOOKS 1024

static LifeTask no_task;

void
life_pair_init (LifePair *self)
{
  *self = (LifePair){ .inside = PTHREAD_RWLOCK_INITIALIZER,
                      .door = PTHREAD_MUTEX_INITIALIZER,
                      .bed = PTHREAD_MUTEX_INITIALIZER,
                      .alarm = PTHREAD_COND_INITIALIZER };
}

static void
wake_helper (LifePair *self)
{
  pthread_mutex_lock (&self->bed);
  self->helper_sleeps = FALSE;
  pthread_mutex_unlock (&self->bed);
  pthread_cond_signal (&self->alarm);
}

void
life_pair_clear (LifePair *self)
{
  if (self->has_helper)
    {
      self->is_stopping = TRUE;
      wake_helper (self);
      pthread_join (self->helper, NULL);
    }
  pthread_cond_destroy (&self->alarm);
  pthread_mutex_destroy (&self->bed);
  pthread_mutex_destroy (&self->door);
  pthread_rwlock_destroy (&self->inside);
}

void
life_pair_enter (LifePair *self)
{
  pthread_rwlock_rdlock (&self->inside);
}

void
life_pair_leave (LifePair *self)
{
  pthread_rwlock_unlock (&self->inside);
}

/* For an idle thread: runs the task on offer, if there is one. */
static gboolean
take_offer (LifePair *self, guint thread)
{
  LifeTaskSlot *slot = &self->slots[thread];
  LifeTask *task = slot->task;

  if (task == &no_task || !atomic_compare_exchange_strong (&slot->task, &task, NULL))
    return FALSE;

  life_pair_enter (self);
  task->run (task, thread);
  life_pair_leave (self);
  atomic_store_explicit (&slot->task, &no_task, memory_order_release);
  atomic_store_explicit (&task->is_done, TRUE, memory_order_release);
  return TRUE;
}

/* Takes offers for a moment, or until that flag is set. FALSE if there was none. */
static gboolean
look_out (LifePair *self, guint thread, const atomic_bool *until)
{
  for (guint i = 0; i < LOOKS; i++)
    if (*until || take_offer (self, thread))
      return TRUE;

  g_thread_yield ();
  return FALSE;
}

static void
sleep_until_offer (LifePair *self)
{
  pthread_mutex_lock (&self->bed);
  self->helper_sleeps = TRUE;
  while (self->helper_sleeps && self->slots[1].task == &no_task && !self->is_stopping)
    pthread_cond_wait (&self->alarm, &self->bed);
  self->helper_sleeps = FALSE;
  pthread_mutex_unlock (&self->bed);
}

static gpointer
help (gpointer data)
{
  LifePair *self = data;
  gint64 idle_since = 0;

  self->slots[1].task = &no_task;
  while (!self->is_stopping)
    if (look_out (self, 1, &self->is_stopping))
      idle_since = 0;
    else if (idle_since == 0)
      idle_since = g_get_monotonic_time ();
    else if (g_get_monotonic_time () > idle_since + HELPER_PATIENCE)
      {
        sleep_until_offer (self);
        idle_since = 0;
      }
  return NULL;
}

void
life_pair_start_helper (LifePair *self)
{
  if (!self->has_helper)
    self->has_helper = pthread_create (&self->helper, NULL, help, self) == 0;
}

gboolean
life_pair_offer (LifePair *self, guint thread, LifeTask *task)
{
  LifeTaskSlot *slot = &self->slots[!thread];
  LifeTask *none = &no_task;

  if (slot->task != none || !atomic_compare_exchange_strong (&slot->task, &none, task))
    return FALSE;

  if (self->helper_sleeps)
    wake_helper (self);
  return TRUE;
}

void
life_pair_finish (LifePair *self, guint thread, LifeTask *task)
{
  LifeTask *offered = task;

  if (task->is_done)
    return;
  if (atomic_compare_exchange_strong (&self->slots[!thread].task, &offered, &no_task))
    {
      task->run (task, thread);
      return;
    }

  /* Offers come only from within the task, so none is left when it is done. */
  self->slots[thread].task = &no_task;
  life_pair_leave (self);
  while (!task->is_done)
    look_out (self, thread, &task->is_done);
  self->slots[thread].task = NULL;
  life_pair_enter (self);
}

void
life_pair_begin_alone (LifePair *self)
{
  life_pair_leave (self);
  pthread_mutex_lock (&self->door);
  self->is_called_out = TRUE;
  pthread_rwlock_wrlock (&self->inside);
}

void
life_pair_end_alone (LifePair *self)
{
  self->is_called_out = FALSE;
  pthread_rwlock_unlock (&self->inside);
  pthread_mutex_unlock (&self->door);
  life_pair_enter (self);
}

void
life_pair_step_out (LifePair *self)
{
  life_pair_leave (self);
  pthread_mutex_lock (&self->door);
  pthread_mutex_unlock (&self->door);
  life_pair_enter (self);
}
