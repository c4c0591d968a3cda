#include "engine/walkthrough/life-handover.h"

#include "engine/strategies/table/life-strategy-table.h"
#include "engine/walkthrough/life-lesson-board.h"

static gboolean
prepare (gpointer data, LifeProgress *progress, GError **error)
{
  LifeHandover *self = data;
  g_autoptr (LifeBoard) board =
    life_strategy_advance (life_strategy_get_default (), self->board, self->generations,
                           (LifeBudget){ 0 }, progress, error);

  if (board == NULL)
    return FALSE;

  life_board_unref (self->board);
  self->board = life_board_without_passive_marks (board);
  return TRUE;
}

static void
handover_free (gpointer data)
{
  life_board_unref (((LifeHandover *) data)->board);
  g_free (data);
}

LifeProgress *
life_handover_start (LifeSimulation *simulation,
                     LifeHandoverKind kind,
                     LifeRect area,
                     gpointer owner,
                     LifeJobDone done)
{
  LifeBoard *present = life_simulation_get_board (simulation);
  LifeBoard *earlier = kind == LIFE_HANDOVER_CELL ? life_simulation_get_earlier (simulation) : NULL;
  LifeHandover self = { kind, area, life_board_ref (earlier != NULL ? earlier : present) };

  if (earlier != NULL)
    self.generations =
      life_board_get_generation (present) - life_board_get_generation (earlier) - 1;
  return life_job_start (owner, prepare, done, g_memdup2 (&self, sizeof self), handover_free);
}

void
life_handover_give (const LifeHandover *self, LifeWalkthrough *walkthrough)
{
  LifeScope whole = life_scope_for_board (self->board);

  if (self->kind == LIFE_HANDOVER_CELL)
    life_walkthrough_explain_cell (walkthrough, self->board,
                                   (LifePoint){ self->area.x, self->area.y });
  else if (self->kind == LIFE_HANDOVER_AREA || whole.is_excerpt)
    life_walkthrough_explain_area (walkthrough, self->board,
                                   self->kind == LIFE_HANDOVER_AREA ? self->area : whole.area);
  else
    life_lesson_board_show (life_walkthrough_get_simulation (walkthrough), self->board,
                            LIFE_COPY_ID);
}
