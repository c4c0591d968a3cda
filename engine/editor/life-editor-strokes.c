#include "engine/editor/life-editor-private.h"

static gboolean
has_waiting_points (LifeEditor *self)
{
  return self->stroke.base != NULL && self->stroke.path->len > 1;
}

void
life_editor_draw_waiting_points (LifeEditor *self)
{
  LifeStroke *stroke = &self->stroke;

  if (!has_waiting_points (self) || life_editor_must_wait (self))
    return;

  LifeEdit edit = { LIFE_EDIT_PATH, .path = stroke->path, .state = stroke->state };
  g_autoptr (LifeBoard) drawn =
    life_edit_apply (&edit, stroke->straight ? stroke->base : self->board, NULL, NULL);

  g_array_remove_range (stroke->path, stroke->straight ? 1 : 0, stroke->path->len - 1);
  stroke->has_drawn = TRUE;
  life_editor_commit (self, drawn);
}

/* A stroke follows the pointer beyond the edges too, so that it does not smear along them. */
void
life_editor_extend_stroke (LifeEditor *self, LifePoint cell)
{
  GArray *path = self->stroke.path;

  self->last_drawn = cell;
  if (self->stroke.straight &&
      life_cell_distance (g_array_index (path, LifePoint, 0), cell) > LIFE_SIDE_MAX)
    return;

  if (self->stroke.straight)
    g_array_set_size (path, 1);
  g_array_append_val (path, cell);
  life_editor_draw_waiting_points (self);
}

guint
life_editor_get_pen (LifeEditor *self)
{
  return self->pen;
}

void
life_editor_set_pen (LifeEditor *self, guint state)
{
  g_return_if_fail (state > 0 &&
                    state < life_rule_get_n_states (life_board_get_rule (self->board)));

  self->pen = state;
  life_editor_emit_changed (self);
}

gboolean
life_editor_is_on_drawn_cell (LifeEditor *self)
{
  return life_board_get_cell (self->board, self->cursor.x, self->cursor.y) == self->pen;
}

void
life_editor_begin_stroke (LifeEditor *self, gboolean draws, gboolean straight)
{
  life_editor_begin_stroke_at (self, self->cursor, draws, straight);
}

void
life_editor_begin_stroke_at (LifeEditor *self, LifePoint cell, gboolean draws, gboolean straight)
{
  life_editor_end_stroke (self);
  life_editor_drop_ghost (self);
  if (life_editor_is_floating (self))
    life_editor_select (self, (LifeRect){ 0 });
  life_simulation_begin_stroke (self->simulation);
  self->stroke = (LifeStroke){ life_board_ref (self->board), life_path_new (cell, cell),
                               .state = draws ? self->pen : LIFE_STATE_DEAD, .straight = straight };
  self->last_drawn = cell;
  life_editor_draw_waiting_points (self);
}

void
life_editor_end_stroke (LifeEditor *self)
{
  if (self->stroke.base == NULL)
    return;

  gboolean is_waiting = has_waiting_points (self);
  g_autoptr (GArray) path = g_steal_pointer (&self->stroke.path);

  g_clear_pointer (&self->stroke.base, life_board_unref);
  life_simulation_end_stroke (self->simulation);
  if (is_waiting)
    life_editor_start_job (
      self, &(LifeEdit){ LIFE_EDIT_PATH, .path = path, .state = self->stroke.state });
}

gboolean
life_editor_has_stroke (LifeEditor *self)
{
  return self->stroke.base != NULL;
}

void
life_editor_toggle (LifeEditor *self)
{
  life_editor_begin_stroke (self, !life_editor_is_on_drawn_cell (self), FALSE);
  life_editor_end_stroke (self);
}

void
life_editor_erase (LifeEditor *self)
{
  life_editor_begin_stroke (self, FALSE, FALSE);
  life_editor_end_stroke (self);
}

/* A lifted selection and a stroke both belong to the board that they began on. */
void
life_editor_end_gesture (LifeEditor *self)
{
  life_editor_end_stroke (self);
  if (self->ghost.backdrop != NULL)
    life_editor_drop_ghost (self);
}

/* Remembers the selection for Undo. */
void
life_editor_prepare_edit (LifeEditor *self)
{
  life_editor_end_gesture (self);
  if (!life_rect_is_empty (self->selection.area) && !life_editor_must_wait (self))
    life_selection_remember (&self->selection, self->board);
}
