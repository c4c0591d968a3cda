/* The one job at a time that works towards what is wanted. */

#include "engine/simulation/life-simulation-private.h"

#include "engine/base/life-job.h"
#include "engine/strategies/table/life-strategy-choices.h"

#include <glib/gi18n.h>

typedef struct
{
  char *label;
  LifeEditFunc edit;
  gpointer data;
  GDestroyNotify free_data;
  LifeBoard *board; /* before the edit, and then after it */
} PendingEdit;

static void
pending_edit_free (gpointer data)
{
  PendingEdit *pending = data;

  if (pending->free_data != NULL)
    pending->free_data (pending->data);
  g_clear_pointer (&pending->board, life_board_unref);
  g_free (pending->label);
  g_free (pending);
}

/* Whatever the job comes back with is outdated from now on. */
void
life_simulation_drop_job (LifeSimulation *self)
{
  life_progress_abandon (&self->job);
  g_clear_handle_id (&self->tick, g_source_remove);
  self->job_edits = FALSE;
}

void
life_simulation_drop_work (LifeSimulation *self)
{
  life_simulation_drop_job (self);
  g_queue_clear_full (&self->edits, pending_edit_free);
  self->has_goal = FALSE;
}

static void
fail (LifeSimulation *self, const GError *error)
{
  life_simulation_stop (self);
  g_signal_emit_by_name (self, "failed", error);
}

static void
on_job_finished (LifeSimulation *self, LifeProgress *job)
{
  /* A job that was done or dropped has been cleared, so this one was cancelled by the user. */
  if (job == self->job)
    {
      life_simulation_stop (self);
      life_player_emit_moved (LIFE_PLAYER (self));
    }
}

/* label is NULL for work that needs no progress. */
static void
adopt_job (LifeSimulation *self, LifeProgress *job, const char *label)
{
  self->job = job;
  self->job_began = g_get_monotonic_time ();
  g_signal_connect_object (job, "finished", G_CALLBACK (on_job_finished), self, G_CONNECT_SWAPPED);
  if (label != NULL)
    g_signal_emit_by_name (self, "work-started", label, job);
}

static gboolean
run_step (gpointer step, LifeProgress *progress, GError **error)
{
  return life_step_job_run (step, progress, error);
}

static void
on_step_done (gpointer owner, gpointer data, const GError *error)
{
  LifeSimulation *self = owner;
  LifeStepJob *step = data;

  g_clear_object (&self->job);
  life_pace_learn (&self->pace, step->advancing, step->converting, g_get_monotonic_time ());
  life_strategy_choices_show_working (self->strategies, self->strategy, step->working);
  if (step->checkpoint != NULL)
    life_history_add_checkpoint (self->history, step->checkpoint, step->checkpoint_bytes);
  if (step->board != NULL)
    life_simulation_move_to (self, step->board);

  if (error != NULL)
    fail (self, error);
  life_simulation_proceed (self);
}

static void
start_step (LifeSimulation *self, guint64 generation)
{
  LifeStartingPoint from = life_history_find_starting_point (self->history, generation);

  if (life_board_get_generation (from.board) == generation)
    {
      life_simulation_move_to (self, from.board);
      life_simulation_proceed (self);
      return;
    }

  LifeStepJob *step = life_step_job_new (self->stepper, self->strategy, from, generation);
  g_autofree char *number = life_count_format (generation);
  g_autofree char *label =
    self->playing ? NULL : g_strdup_printf (_ ("Going to generation %s"), number);

  step->rewinding = generation < life_simulation_get_generation (self);
  adopt_job (
    self, life_job_start (self, run_step, on_step_done, step, (GDestroyNotify) life_step_job_free),
    label);
}

static gboolean
on_tick (gpointer data)
{
  LifeSimulation *self = data;

  self->tick = 0;
  start_step (self, life_simulation_get_generation (self) +
                      life_pace_take_step (&self->pace, g_get_monotonic_time ()));
  return G_SOURCE_REMOVE;
}

static gboolean
run_edit (gpointer data, LifeProgress *progress, GError **error)
{
  PendingEdit *pending = data;
  g_autoptr (LifeBoard) before = pending->board;

  pending->board = pending->edit (before, pending->data, progress, error);
  return pending->board != NULL;
}

static void
on_edit_done (gpointer owner, gpointer data, const GError *error)
{
  LifeSimulation *self = owner;

  g_clear_object (&self->job);
  self->job_edits = FALSE;
  if (error != NULL)
    fail (self, error);
  else
    life_simulation_apply_edit (self, ((PendingEdit *) data)->board);
  life_simulation_proceed (self);
}

static void
start_edit (LifeSimulation *self, PendingEdit *pending)
{
  pending->board = life_board_ref (life_simulation_get_board (self));
  self->job_edits = TRUE;
  adopt_job (self, life_job_start (self, run_edit, on_edit_done, pending, pending_edit_free),
             pending->label);
}

/* Starts on whatever is wanted next, unless something is under way. */
void
life_simulation_proceed (LifeSimulation *self)
{
  if (self->job != NULL || self->tick != 0)
    return;

  if (!g_queue_is_empty (&self->edits))
    start_edit (self, g_queue_pop_head (&self->edits));
  else if (self->has_goal)
    {
      self->goal = MAX (self->goal, life_history_get_first (self->history));
      start_step (self, self->goal);
    }
  else if (self->playing && !self->in_stroke)
    {
      GTimeSpan wait = life_pace_get_due (&self->pace) - g_get_monotonic_time ();

      self->tick = g_timeout_add ((MAX (wait, 0) + 999) / G_TIME_SPAN_MILLISECOND, on_tick, self);
    }
}

void
life_simulation_edit_in_background (LifeSimulation *self,
                                    const char *label,
                                    LifeEditFunc edit,
                                    gpointer data,
                                    GDestroyNotify free_data)
{
  PendingEdit pending = { g_strdup (label), edit, data, free_data };

  if (!self->job_edits)
    life_simulation_drop_work (self);
  g_queue_push_tail (&self->edits, g_memdup2 (&pending, sizeof pending));
  life_simulation_proceed (self);
}

gboolean
life_simulation_is_busy (LifeSimulation *self)
{
  return self->job != NULL;
}
