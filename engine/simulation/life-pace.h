#pragma once

#include "engine/simulation/life-choice.h"

/* How often play takes a stride, and how many steps long. It has no clock of its own. */
typedef struct
{
  /*< private >*/
  guint speed;
  guint64 stride;
  gint64 due;
  gint64 doubled_at;
  gboolean has_time; /* the last step was so quick that several could be taken in one */
  gint64 counted_since;
  double counted;    /* the steps begun since then */
  double real_speed; /* in steps a second, or 0 until it is known */
} LifePace;

void life_pace_init (LifePace *self);

/* A new list of LifeChoice, from slow to fast. */
GListModel *life_pace_list_speeds (void);

/* Words that list for steps of so many generations. */
void life_pace_label_speeds (GListModel *choices, guint64 step_size);

const char *life_pace_get_speed (const LifePace *self);

/* FALSE if that is not another of the speeds. */
gboolean life_pace_set_speed (LifePace *self, const char *id);

/* Starts again from single steps, with the next due at once. */
void life_pace_restart (LifePace *self);

/* The monotonic time at which to take the next step. */
gint64 life_pace_get_due (const LifePace *self);

/* Begins a stride, and gives the number of steps in it. */
guint64 life_pace_take_step (LifePace *self, gint64 now);

/* The generations a second of the last second or so, such as "340 gen/s". NULL if they come close
 * to a speed that says its number, or have not been counted since the restart. */
char *life_pace_describe_real_speed (const LifePace *self, guint64 step_size);

/* Learns from how long the step took, so that frames keep coming whatever the board. */
void life_pace_learn (LifePace *self, GTimeSpan advancing, GTimeSpan converting, gint64 now);
