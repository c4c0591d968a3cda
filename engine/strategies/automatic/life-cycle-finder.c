#include "engine/strategies/automatic/life-cycle-finder.h"

void
life_cycle_finder_see (LifeCycleFinder *self, LifeBoard *board)
{
  if (self->kept != NULL && life_board_repeats (self->kept, board))
    self->period = life_board_get_generation (board) - life_board_get_generation (self->kept);

  /* A board is kept twice as long each time, so in the end it stays for a whole cycle. */
  if ((self->seen & (self->seen + 1)) == 0)
    life_board_assign (&self->kept, board);
  self->seen++;
}

void
life_cycle_finder_clear (LifeCycleFinder *self)
{
  life_board_assign (&self->kept, NULL);
}
