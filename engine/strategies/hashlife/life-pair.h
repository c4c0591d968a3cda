#pragma once

#include "engine/base/life-pages.h"

/* ThreadSanitizer understands these, and not GLib's own locks. */
#include <pthread.h>
#include <stdatomic.h>

/* Two threads that share a recursion: the caller's, which is thread 0, and a helper.
 *
 * Whenever one is idle, the other may offer it a task, go on with work of its own, and then finish
 * the task: by taking it back if it has not been begun, or else by waiting. One that waits is idle,
 * and so is offered parts of the very task that it waits for. That keeps both busy without a queue.
 *
 * A thread is inside while it works. To change what both use, it has the other step outside. */
typedef struct _LifeTask LifeTask;

struct _LifeTask
{
  void (*run) (LifeTask *self, guint thread);
  atomic_bool is_done;
};

typedef struct
{
  /* NULL while the thread is busy, or else the task on offer, or a mark for none. */
  _Alignas(LIFE_CACHE_LINE) LifeTask *_Atomic task;
} LifeTaskSlot;

typedef struct
{
  LifeTaskSlot slots[2];

  _Alignas(LIFE_CACHE_LINE) atomic_bool is_called_out;
  atomic_bool helper_sleeps;
  atomic_bool is_stopping;
  gboolean has_helper;
  pthread_t helper;

  _Alignas(LIFE_CACHE_LINE) pthread_rwlock_t inside;
  pthread_mutex_t door;
  pthread_mutex_t bed;
  pthread_cond_t alarm;
} LifePair;

void life_pair_init (LifePair *self);
void life_pair_clear (LifePair *self);

/* Until this is called, or if the system has no more threads, no offer is taken. */
void life_pair_start_helper (LifePair *self);

/* Thread 0 calls the rest between these two. Tasks run inside. */
void life_pair_enter (LifePair *self);
void life_pair_leave (LifePair *self);

/* FALSE if the other thread is busy. Otherwise the task must be finished. */
gboolean life_pair_offer (LifePair *self, guint thread, LifeTask *task);
void life_pair_finish (LifePair *self, guint thread, LifeTask *task);

/* Between these two, the other thread is outside. It may have its own turn before or after. */
void life_pair_begin_alone (LifePair *self);
void life_pair_end_alone (LifePair *self);

/* A thread inside asks this often, and if so lets the other have its turn. */
static inline gboolean
life_pair_is_called_out (const LifePair *self)
{
  return atomic_load_explicit (&self->is_called_out, memory_order_relaxed);
}

void life_pair_step_out (LifePair *self);
