#include "engine/simulation/observers/life-trail.h"

/* Beyond the first, boards are kept while they have no more live cells than this in all. */
#define POPULATION_MAX (1 << 24)

#define ALL_BUT_ONE ((LIFE_TRAIL_BOARDS_MAX - 1) * sizeof (LifeBoard *))

static void
keep_first (LifeTrail *self, guint count)
{
  for (guint i = count; i < LIFE_TRAIL_BOARDS_MAX; i++)
    g_clear_pointer (&self->earlier[i], life_board_unref);
}

static void
push (LifeTrail *self, LifeBoard *board)
{
  LifeCount population = 0;

  keep_first (self, LIFE_TRAIL_BOARDS_MAX - 1);
  memmove (self->earlier + 1, self->earlier, ALL_BUT_ONE);
  self->earlier[0] = life_board_ref (board);

  for (guint i = 1; i < LIFE_TRAIL_BOARDS_MAX && self->earlier[i] != NULL; i++)
    {
      population += life_board_count_cells (self->earlier[i]);
      if (population > POPULATION_MAX)
        keep_first (self, i);
    }
}

static void
pop (LifeTrail *self)
{
  life_board_unref (self->earlier[0]);
  memmove (self->earlier, self->earlier + 1, ALL_BUT_ONE);
  self->earlier[LIFE_TRAIL_BOARDS_MAX - 1] = NULL;
}

/* Play shows what boards it can. Otherwise, one from before a jump is not the last one. */
static gboolean
is_within_a_step (LifeBoard *earlier, LifeSimulation *simulation)
{
  guint64 present = life_board_get_generation (life_simulation_get_board (simulation));

  return life_player_get_playing (LIFE_PLAYER (simulation)) ||
         present - life_board_get_generation (earlier) <=
           life_simulation_get_step_size (simulation);
}

void
life_trail_follow (LifeTrail *self, LifeSimulation *simulation, LifeChange change)
{
  LifeBoard *board = life_simulation_get_board (simulation);
  guint64 edition = life_simulation_get_present_edition (simulation);

  /* What an edit adds or removes was not born, and did not die, even when a run replays it. */
  if (change != LIFE_CHANGE_RUN || edition != self->edition)
    keep_first (self, 0);
  else if (self->present != NULL)
    push (self, self->present);

  while (self->earlier[0] != NULL &&
         life_board_get_generation (self->earlier[0]) >= life_board_get_generation (board))
    pop (self);
  if (self->earlier[0] != NULL && !is_within_a_step (self->earlier[0], simulation))
    keep_first (self, 0);
  life_board_assign (&self->present, board);
  self->edition = edition;
}

void
life_trail_clear (LifeTrail *self)
{
  keep_first (self, 0);
  g_clear_pointer (&self->present, life_board_unref);
}
