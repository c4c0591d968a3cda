#include "ui/paint/pictures/life-animation.h"

static void
start_over (LifeAnimation *self)
{
  g_clear_pointer (&self->run, life_run_free);
  g_clear_pointer (&self->present, life_board_unref);
  life_earlier_assign (self->earlier, NULL);
}

static LifeBoard *
run_to (LifeAnimation *self, guint64 generation, GError **error)
{
  if (life_progress_is_cancelled (self->progress, error))
    return NULL;
  if (generation == life_board_get_generation (self->start))
    return life_board_ref (self->start);

  if (self->run == NULL)
    self->run = life_run_new (self->strategy, self->start, self->budget, self->progress, error);
  if (self->run == NULL ||
      !life_run_advance (self->run, generation - self->run->generation, self->progress, error))
    return NULL;
  return life_run_get_board (self->run, error);
}

static gboolean
show (LifeAnimation *self, guint64 generation, GError **error)
{
  g_autoptr (LifeBoard) board = run_to (self, generation, error);

  if (board == NULL)
    return FALSE;

  for (guint i = LIFE_TRAIL_LENGTH; self->keeps_trail && i-- > 0;)
    life_board_assign (&self->earlier[i], i > 0 ? self->earlier[i - 1] : self->present);
  if (self->keeps_trail && self->present == NULL)
    life_earlier_assign (self->earlier, self->before_start);
  life_board_assign (&self->present, board);
  return TRUE;
}

LifeBoard *
life_animation_get_frame (LifeAnimation *self, guint frame, GError **error)
{
  guint64 first = life_board_get_generation (self->start);
  guint64 wanted = first + (self->lead + frame) * self->every;

  if (self->present != NULL && life_board_get_generation (self->present) > wanted)
    start_over (self);

  while (self->present == NULL || life_board_get_generation (self->present) < wanted)
    if (!show (self,
               self->present == NULL ? first
                                     : life_board_get_generation (self->present) + self->every,
               error))
      return NULL;
  return self->present;
}

gboolean
life_animation_skip (LifeAnimation *self, guint64 generations, GError **error)
{
  start_over (self);

  g_autoptr (LifeBoard) board =
    run_to (self, life_board_get_generation (self->start) + generations, error);

  start_over (self);
  life_earlier_assign (self->before_start, NULL);
  if (board != NULL)
    life_board_assign (&self->start, board);
  return board != NULL;
}

void
life_animation_clear (LifeAnimation *self)
{
  start_over (self);
  life_earlier_assign (self->before_start, NULL);
  g_clear_pointer (&self->start, life_board_unref);
  g_clear_object (&self->progress);
}
