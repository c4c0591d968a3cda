#include "engine/base/life-queue.h"

typedef struct
{
  GWeakRef owner;
  LifeTurnFunc func;
  gpointer data;
  GDestroyNotify free_data;
} Turn;

struct _LifeQueue
{
  GObject parent_instance;

  GQueue waiting;
  gboolean held;
  gboolean running; /* take_turns() is on the stack */
};

G_DEFINE_FINAL_TYPE (LifeQueue, life_queue, G_TYPE_OBJECT)

static guint emptied_signal;

static void
turn_free (gpointer data)
{
  g_autofree Turn *turn = data;

  if (turn->free_data != NULL)
    turn->free_data (turn->data);
  g_weak_ref_clear (&turn->owner);
}

static void
take (Turn *turn)
{
  g_autoptr (GObject) owner = g_weak_ref_get (&turn->owner);

  if (owner != NULL)
    turn->func (owner, turn->data);
  turn_free (turn);
}

static void
take_turns (LifeQueue *self)
{
  if (self->running)
    return;

  /* A turn may close the window that this belongs to. */
  g_object_ref (self);
  self->running = TRUE;
  while (!self->held && life_queue_has_waiting (self))
    take (g_queue_pop_head (&self->waiting));
  self->running = FALSE;

  if (!self->held)
    g_signal_emit (self, emptied_signal, 0);
  g_object_unref (self);
}

void
life_queue_add (
  LifeQueue *self, gpointer owner, LifeTurnFunc func, gpointer data, GDestroyNotify free_data)
{
  Turn *turn = g_new (Turn, 1);

  *turn = (Turn){ .func = func, .data = data, .free_data = free_data };
  g_weak_ref_init (&turn->owner, owner);
  if (self->running && !self->held)
    {
      take (turn);
      return;
    }

  g_queue_push_tail (&self->waiting, turn);
  take_turns (self);
}

void
life_queue_hold (LifeQueue *self)
{
  g_return_if_fail (!self->held);

  self->held = TRUE;
}

void
life_queue_release (LifeQueue *self)
{
  g_return_if_fail (self->held);

  self->held = FALSE;
  take_turns (self);
}

gboolean
life_queue_is_busy (LifeQueue *self)
{
  return self->held;
}

gboolean
life_queue_has_waiting (LifeQueue *self)
{
  return !g_queue_is_empty (&self->waiting);
}

static void
life_queue_finalize (GObject *object)
{
  g_queue_clear_full (&LIFE_QUEUE (object)->waiting, turn_free);

  G_OBJECT_CLASS (life_queue_parent_class)->finalize (object);
}

static void
life_queue_class_init (LifeQueueClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_queue_finalize;

  emptied_signal = g_signal_new ("emptied", LIFE_TYPE_QUEUE, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
life_queue_init (LifeQueue *self)
{
}

LifeQueue *
life_queue_new (void)
{
  return g_object_new (LIFE_TYPE_QUEUE, NULL);
}
