/* What all parts of the editor share: its way to the simulation, and what it holds. */

#include "engine/editor/life-editor-private.h"

gboolean
life_editor_must_wait (LifeEditor *self)
{
  return life_queue_is_busy (life_simulation_get_queue (self->simulation));
}

LifeRect
life_editor_get_bounds (LifeEditor *self)
{
  return life_edges_get_bounds (life_board_get_edges (self->board));
}

void
life_editor_emit_changed (LifeEditor *self)
{
  g_signal_emit_by_name (self, "changed");
}

void
life_editor_commit (LifeEditor *self, LifeBoard *board)
{
  self->editing = TRUE;
  life_simulation_edit (self->simulation, board);
  self->editing = FALSE;
}

static LifeBoard *
run_job (LifeBoard *board, gpointer edit, LifeProgress *progress, GError **error)
{
  return life_edit_apply (edit, board, progress, error);
}

static void
job_free (gpointer data)
{
  g_autofree LifeEdit *edit = data;

  g_clear_pointer (&edit->path, g_array_unref);
  g_clear_pointer (&edit->rule, life_rule_unref);
}

void
life_editor_start_job (LifeEditor *self, const LifeEdit *edit)
{
  if (edit->path != NULL)
    g_array_ref (edit->path);
  if (edit->rule != NULL)
    life_rule_ref (edit->rule);
  life_simulation_edit_in_background (
    self->simulation, (LifeBackgroundEdit){ life_edit_get_label (edit), run_job,
                                            g_memdup2 (edit, sizeof *edit), job_free });
}

void
life_editor_set_selection (LifeEditor *self, LifeRect area)
{
  life_selection_set (&self->selection, self->board, area);
  self->anchored = FALSE;
}

/* It lies at its area while the cursor is at that cell. */
void
life_editor_hold_ghost (LifeEditor *self, const LifePiece *piece, LifePoint cursor)
{
  life_ghost_hold (&self->ghost, piece, cursor, life_board_get_rule (self->board));
  life_ghost_carry (&self->ghost, self->cursor);
  g_signal_emit_by_name (self, "ghost-held");
  life_editor_emit_changed (self);
}

void
life_editor_clear_ghost (LifeEditor *self)
{
  if (self->ghost.backdrop != NULL)
    life_simulation_end_stroke (self->simulation);
  life_ghost_clear (&self->ghost);
}

void
life_editor_drop_ghost (LifeEditor *self)
{
  gboolean had_ghost = self->ghost.cells != NULL;

  life_editor_clear_ghost (self);
  if (had_ghost)
    g_signal_emit_by_name (self, "ghost-dropped");
}

LifeRect
life_editor_get_selection (LifeEditor *self)
{
  return self->selection.area;
}

void
life_editor_select (LifeEditor *self, LifeRect area)
{
  life_editor_drop_ghost (self);
  life_editor_set_selection (self, area);
  life_editor_emit_changed (self);
}

const LifeFloating *
life_editor_get_floating (LifeEditor *self)
{
  return life_selection_get_floating (&self->selection, self->board);
}

gboolean
life_editor_is_floating (LifeEditor *self)
{
  return life_selection_floats_on (&self->selection, self->board);
}

LifeRect
life_editor_get_subject (LifeEditor *self)
{
  return self->selection.floating != NULL || self->ghost.cells != NULL ? (LifeRect){ 0 }
                                                                       : self->selection.area;
}

LifeBoard *
life_editor_dup_selected (LifeEditor *self)
{
  g_auto (LifePiece) piece = life_editor_is_floating (self)
                               ? life_piece_copy (&life_editor_get_floating (self)->piece)
                               : life_piece_take (self->board, self->selection.area);

  return life_board_with_generation (piece.cells, 0);
}

LifeCount
life_editor_count_selected (LifeEditor *self)
{
  return life_selection_count (&self->selection, self->board);
}

LifeRect
life_editor_locate_selected (LifeEditor *self)
{
  return life_editor_is_floating (self) ? life_editor_get_floating (self)->piece.area
                                        : self->selection.area;
}
