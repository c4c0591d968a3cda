#include "engine/editor/life-editor-private.h"

LifeBoard *
life_editor_get_backdrop (LifeEditor *self)
{
  return self->ghost.backdrop != NULL ? self->ghost.backdrop : self->board;
}

const LifeGhost *
life_editor_get_ghost (LifeEditor *self)
{
  return self->ghost.cells != NULL ? &self->ghost : NULL;
}

LifeBoard *
life_editor_get_loose_cells (LifeEditor *self)
{
  return self->ghost.backdrop == NULL ? self->ghost.piece.cells : NULL;
}

void
life_editor_stamp (LifeEditor *self, LifeBoard *pattern)
{
  LifeRect box = life_board_get_box (pattern);

  g_return_if_fail (!life_rect_is_empty (box));

  g_auto (LifePiece) piece = life_piece_take (pattern, box);

  life_editor_end_stroke (self);
  life_editor_select (self, (LifeRect){ 0 });
  life_piece_center (&piece, self->cursor, life_board_get_edges (self->board));
  life_editor_hold_ghost (self, &piece, self->cursor);
}

void
life_editor_lift (LifeEditor *self)
{
  if (life_rect_is_empty (self->selection.area) || self->ghost.cells != NULL ||
      life_editor_must_wait (self))
    return;

  LifeRect cursor =
    life_rect_move_into (life_rect_between (self->cursor, self->cursor), self->selection.area);

  life_editor_end_stroke (self);
  life_simulation_begin_stroke (self->simulation);
  self->cursor = (LifePoint){ cursor.x, cursor.y };

  const LifeFloating *lifted = life_selection_take (&self->selection, self->board);

  self->ghost.backdrop = life_board_ref (lifted->under);
  life_editor_hold_ghost (self, &lifted->piece, self->cursor);
}

typedef struct
{
  guint ghost_id;
  LifePoint cursor;
  gboolean keeps_ghost;
} Placing;

static void
place_now (gpointer editor, gpointer data)
{
  LifeEditor *self = editor;
  const Placing *placing = data;

  if (placing->ghost_id != self->ghost.id)
    return;

  g_auto (LifePiece) piece = life_piece_copy (&self->ghost.piece);

  piece.area = life_ghost_locate (&self->ghost, placing->cursor);
  if (self->ghost.backdrop == NULL)
    life_piece_forget_way (&piece);

  LifePieceTask task = { .kind = placing->keeps_ghost ? LIFE_TASK_STAMP : LIFE_TASK_PLACE,
                         .area = self->selection.area,
                         .piece = life_piece_copy (&piece),
                         .base = life_board_ref (self->board) };
  g_autofree char *dropped =
    life_board_describe_rule_change (piece.cells, life_board_get_rule (self->board));
  LifeCount n_cut_off =
    life_board_count_outside (self->ghost.cells, life_rect_move (life_editor_get_bounds (self),
                                                                 -piece.area.x, -piece.area.y));

  life_board_assign (&task.under, self->ghost.backdrop);
  life_editor_clear_ghost (self);
  life_editor_add_task (self, task);
  if (placing->keeps_ghost)
    {
      life_editor_select (self, (LifeRect){ 0 });
      life_editor_hold_ghost (self, &piece, placing->cursor);
    }
  life_editor_emit_changed (self);
  g_signal_emit_by_name (self, "placed", dropped, &n_cut_off);
}

void
life_editor_place (LifeEditor *self, gboolean keep_ghost)
{
  g_return_if_fail (self->ghost.cells != NULL);

  Placing placing = { self->ghost.id, self->cursor, keep_ghost };

  if (self->n_ghost_changes == 0)
    place_now (self, &placing);
  else
    life_queue_add (life_simulation_get_queue (self->simulation), self, place_now,
                    g_memdup2 (&placing, sizeof placing), g_free);
}
