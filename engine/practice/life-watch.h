#pragma once

#include "engine/practice/life-harness.h"

/* What a Python solution was seen to do with one board. */

typedef enum
{
  LIFE_EVENT_READ = 'r',
  LIFE_EVENT_WRITE = 'w',
  LIFE_EVENT_COUNT = 'c',   /* it is about to decide on a cell by its count, which is the value */
  LIFE_EVENT_FAILURE = 'x', /* it has no cell */
} LifeEventKind;

typedef struct
{
  LifeEventKind kind;
  guint line;
  LifePoint cell;
  int value;
  gboolean is_on_copy;
  guint visit;           /* the same for all that it does for one cell, if its counts are known */
  const char *spelling;  /* such as "board[-1][0]"; empty if a whole row is meant */
  const char *variables; /* such as "r=0  c=1"; the same pointer for as long as they stay */
} LifeEvent;

typedef struct
{
  LifeTrial *trial;
  GArray *events;
  const char *alias; /* the name of a list that has the board's own rows, or NULL */

  /*< private >*/
  GStrv parts;
} LifeWatch;

gboolean life_solution_can_be_watched (const LifeSolution *self);

/* Runs the solution, and so blocks. Fails if it could not be started or did not end. */
LifeWatch *life_watch_new (const LifeSolution *solution,
                           const LifeValues *board,
                           LifeProgress *progress,
                           GError **error);
void life_watch_free (LifeWatch *self);

static inline const LifeEvent *
life_watch_get_event (const LifeWatch *self, guint index)
{
  return &g_array_index (self->events, LifeEvent, index);
}

/* The count of the visit that an event belongs to, or NULL. */
const LifeEvent *life_watch_find_count (const LifeWatch *self, guint index);

/* The position of the event from which the first wrong cell, or a crash, follows. G_MAXUINT if
 * there is none. */
guint life_watch_find_fault (const LifeWatch *self);

/* Whether a read has a negative index. */
gboolean life_event_counts_from_end (const LifeEvent *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeWatch, life_watch_free)
