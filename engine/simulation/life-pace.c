#include "engine/simulation/life-pace.h"

#include "engine/base/life-count.h"
#include "engine/base/life-i18n.h"

#include <math.h>

#define FRAME_RATE 60
#define DEFAULT_SPEED "10"

/* A step that takes less may grow, and one that takes four times as long must shrink. */
#define QUICK_STEP (20 * G_TIME_SPAN_MILLISECOND)

/* After a longer delay, play goes on from where it was and does not leap. */
#define CATCHING_UP_MAX (100 * G_TIME_SPAN_MILLISECOND)

#define DOUBLING_INTERVAL (250 * G_TIME_SPAN_MILLISECOND)
#define DOUBLING_PATIENCE G_TIME_SPAN_SECOND

/* Without a bound, HashLife would reach the end of time within a second of play. */
#define FULL_SPEED_STRIDE (1 << 20)

#define COUNTING_TIME G_TIME_SPAN_SECOND

/* Of the chosen speed. The first second of a fast one, in which the strides grow, reaches it. */
#define CLOSE_ENOUGH 0.8

/* A speed with more digits is shown with an exponent. */
#define SPEED_DIGITS_MAX 6

typedef struct
{
  const char *id;
  guint steps_per_second;
  guint64 longest_stride; /* 0 for none */
  const char *label;      /* NULL where the numbers say it */
} Speed;

static const Speed speeds[] = {
  { "1", 1, 1 },
  { "2", 2, 1 },
  { "5", 5, 1 },
  { "10", 10, 1 },
  { "30", 30, 1 },
  { "60", FRAME_RATE, 1 },
  { "4-per-frame", FRAME_RATE, 4 },
  { "32-per-frame", FRAME_RATE, 32 },
  { "1024-per-frame", FRAME_RATE, 1024 },
  { "full", FRAME_RATE, FULL_SPEED_STRIDE, N_ ("Full speed") },
  /* Translators: a speed at which each step is twice as long as the ones before. */
  { "doubling", FRAME_RATE, 0, N_ ("Doubling") },
};

static char *
describe (const Speed *speed, guint64 step_size)
{
  g_autofree char *stride = life_count_format (speed->longest_stride);

  if (speed->label != NULL)
    return g_strdup (_ (speed->label));
  if (speed->longest_stride > 1 && step_size > 1)
    /* Translators: a speed, in steps of several generations for each picture. Keep it short. */
    return g_strdup_printf (_ ("%s steps/frame"), stride);
  if (step_size > 1)
    /* Translators: a speed, in steps of several generations a second. Keep it short. */
    return g_strdup_printf (P_ ("%u step/s", "%u steps/s", speed->steps_per_second),
                            speed->steps_per_second);
  if (speed->longest_stride > 1)
    /* Translators: a speed, in generations for each picture shown. Keep it short. */
    return g_strdup_printf (_ ("%s gen/frame"), stride);
  /* Translators: a speed, in generations a second. Keep it short. */
  return g_strdup_printf (_ ("%u gen/s"), speed->steps_per_second);
}

void
life_pace_init (LifePace *self)
{
  *self = (LifePace){ .stride = 1 };
  life_pace_set_speed (self, DEFAULT_SPEED);
}

GListModel *
life_pace_list_speeds (void)
{
  GListStore *choices = g_list_store_new (LIFE_TYPE_CHOICE);

  for (guint i = 0; i < G_N_ELEMENTS (speeds); i++)
    {
      g_autofree char *label = describe (&speeds[i], 1);

      life_choice_append (choices, speeds[i].id, label);
    }
  return G_LIST_MODEL (choices);
}

void
life_pace_label_speeds (GListModel *choices, guint64 step_size)
{
  for (guint i = 0; i < G_N_ELEMENTS (speeds); i++)
    {
      g_autoptr (LifeChoice) choice = g_list_model_get_item (choices, i);
      g_autofree char *label = describe (&speeds[i], step_size);

      life_choice_set_label (choice, label);
    }
}

const char *
life_pace_get_speed (const LifePace *self)
{
  return speeds[self->speed].id;
}

gboolean
life_pace_set_speed (LifePace *self, const char *id)
{
  for (guint i = 0; i < G_N_ELEMENTS (speeds); i++)
    if (i != self->speed && g_strcmp0 (speeds[i].id, id) == 0)
      {
        self->speed = i;
        life_pace_restart (self);
        return TRUE;
      }
  return FALSE;
}

void
life_pace_restart (LifePace *self)
{
  self->stride = 1;
  self->due = 0;
  self->counted = self->real_speed = 0;
}

gint64
life_pace_get_due (const LifePace *self)
{
  return self->due;
}

static guint64
schedule_step (LifePace *self, gint64 now)
{
  GTimeSpan period = G_TIME_SPAN_SECOND / speeds[self->speed].steps_per_second;

  GTimeSpan delay = now - self->due;

  /* A slow frame must not slow the board, so the beats that it has missed are taken together. */
  if (self->has_time && delay < CATCHING_UP_MAX)
    {
      gint64 beats = 1 + MAX (delay, 0) / period;

      self->due += beats * period;
      return beats * self->stride;
    }
  self->due = (delay < period / 4 ? self->due : now) + period;
  return self->stride;
}

/* When a stride begins, those before it are done. */
guint64
life_pace_take_step (LifePace *self, gint64 now)
{
  guint64 steps = schedule_step (self, now);

  if (self->counted > 0 && now - self->counted_since >= COUNTING_TIME)
    {
      self->real_speed = self->counted * G_TIME_SPAN_SECOND / (double) (now - self->counted_since);
      self->counted = 0;
    }
  if (self->counted == 0)
    self->counted_since = now;
  self->counted += (double) steps;
  return steps;
}

/* To two digits, since more would only flicker. */
static char *
format_speed (double speed)
{
  double unit = pow (10, floor (log10 (speed)) - 1);

  if (speed < 10)
    return g_strdup_printf ("%.2g", speed);
  return life_count_format_briefly ((LifeCount) (round (speed / unit) * unit), SPEED_DIGITS_MAX);
}

char *
life_pace_describe_real_speed (const LifePace *self, guint64 step_size)
{
  const Speed *speed = &speeds[self->speed];
  double chosen = (double) speed->steps_per_second * (double) speed->longest_stride;

  if (self->real_speed == 0 || (speed->label == NULL && self->real_speed >= CLOSE_ENOUGH * chosen))
    return NULL;

  g_autofree char *number = format_speed (self->real_speed * (double) step_size);

  /* Translators: the speed that is reached, in generations a second. Keep it short. */
  return g_strdup_printf (_ ("%s gen/s"), number);
}

void
life_pace_learn (LifePace *self, GTimeSpan advancing, GTimeSpan converting, gint64 now)
{
  guint64 longest = speeds[self->speed].longest_stride;

  self->has_time = longest > 0 && advancing < QUICK_STEP / 2;
  if (longest == 0)
    {
      if (advancing < DOUBLING_PATIENCE && now - self->doubled_at >= DOUBLING_INTERVAL)
        {
          self->stride = MIN (2 * self->stride, G_MAXINT64 / 4 + 1);
          self->doubled_at = now;
        }
    }
  else if (advancing < QUICK_STEP + converting)
    self->stride = MIN (2 * self->stride, longest);
  else if (advancing > 4 * (QUICK_STEP + converting))
    self->stride = MAX (self->stride / 2, 1);
}
