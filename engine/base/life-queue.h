#pragma once

#include <glib-object.h>

/* Lets things that must not overtake each other take turns, in the order asked. For the main thread
 * only. "emptied" is emitted when the last turn is over. */
#define LIFE_TYPE_QUEUE (life_queue_get_type ())
G_DECLARE_FINAL_TYPE (LifeQueue, life_queue, LIFE, QUEUE, GObject)

typedef void (*LifeTurnFunc) (gpointer owner, gpointer data);

LifeQueue *life_queue_new (void);

/* Calls func when its turn comes, unless owner, a GObject, is gone by then. That is at once if the
 * queue is not busy. free_data may be NULL. */
void life_queue_add (
  LifeQueue *self, gpointer owner, LifeTurnFunc func, gpointer data, GDestroyNotify free_data);

/* A turn ends when its function returns, or if that holds the queue, at the release. */
void life_queue_hold (LifeQueue *self);
void life_queue_release (LifeQueue *self);

/* Whether a new turn would have to wait. What a turn's own function asks for does not. */
gboolean life_queue_is_busy (LifeQueue *self);

gboolean life_queue_has_waiting (LifeQueue *self);
