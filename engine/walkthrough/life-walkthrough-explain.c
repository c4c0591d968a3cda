/* Opening a walkthrough on an excerpt. */

#include "engine/base/life-job.h"
#include "engine/strategies/table/life-strategy-table.h"
#include "engine/walkthrough/life-walkthrough-private.h"

#include <glib/gi18n.h>

static void
open_excerpt (LifeWalkthrough *self, LifeBoard *board, LifeScope scope)
{
  life_player_set_playing (LIFE_PLAYER (self), FALSE);
  g_ptr_array_set_size (self->walked, 0);
  life_walkthrough_begin (self, board, scope);
  if (self->approach->is_mistake)
    g_object_set (self, "strategy", life_approaches ()[0]->id, NULL);
}

static void
open_at_cell (LifeWalkthrough *self, LifeBoard *board, LifePoint cell)
{
  open_excerpt (self, board, life_scope_around_cell (board, cell));

  LifeTrace *trace = life_walkthrough_get_trace (self);
  LifePoint within = { cell.x - self->scope.area.x, cell.y - self->scope.area.y };

  life_walkthrough_jump (self, life_trace_has_cell (trace, within)
                                 ? life_trace_find_step (trace, within, LIFE_PHASE_WRITE)
                                 : 0);
}

/* History keeps only some generations of a fast run; the one before may have to be run again. */
typedef struct
{
  LifeBoard *board;
  guint64 generations;
  LifePoint cell;
} Rewind;

static gboolean
rewind_work (gpointer data, LifeProgress *progress, GError **error)
{
  Rewind *rewind = data;
  g_autoptr (LifeBoard) earlier = rewind->board;

  rewind->board = life_strategy_advance (life_strategy_get_default (), earlier, rewind->generations,
                                         (LifeBudget){ 0 }, progress, error);
  return rewind->board != NULL;
}

static void
rewind_done (gpointer owner, gpointer data, const GError *error)
{
  LifeWalkthrough *self = owner;
  Rewind *rewind = data;

  g_clear_object (&self->rewinding);
  if (error != NULL)
    g_signal_emit_by_name (self, "failed", error);
  else
    open_at_cell (self, rewind->board, rewind->cell);
}

static void
rewind_free (gpointer data)
{
  life_board_assign (&((Rewind *) data)->board, NULL);
  g_free (data);
}

void
life_walkthrough_explain_cell (LifeWalkthrough *self, LifePoint cell)
{
  LifeBoard *present = life_simulation_get_board (self->simulation);
  gboolean was_run = life_board_get_generation (present) >
                     life_board_get_generation (life_simulation_get_start (self->simulation));
  LifeBoard *earlier = was_run ? life_simulation_get_earlier (self->simulation) : NULL;
  guint64 gap =
    earlier != NULL ? life_board_get_generation (present) - life_board_get_generation (earlier) : 0;

  open_at_cell (self, gap == 1 ? earlier : present, cell);
  if (gap <= 1)
    return;

  Rewind rewind = { life_board_ref (earlier), gap - 1, cell };

  self->rewinding = life_job_start (self, rewind_work, rewind_done,
                                    g_memdup2 (&rewind, sizeof rewind), rewind_free);
  g_signal_emit_by_name (self, "work-started", _ ("Finding the generation before"),
                         self->rewinding);
}

void
life_walkthrough_explain_area (LifeWalkthrough *self, LifeRect area)
{
  LifeBoard *present = life_simulation_get_board (self->simulation);

  open_excerpt (self, present, life_scope_of_area (present, area));
  life_walkthrough_announce (self, FALSE);
}
