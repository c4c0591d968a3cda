#include "engine/editor/life-piece-task.h"

#include "engine/editor/life-edit.h"
#include "engine/editor/life-pick.h"
#include "engine/formats/life-pattern-io.h"

static LifeBoard *
cut (LifePieceTask *self, LifeProgress *progress, GError **error)
{
  g_autoptr (LifeBoard) cells = life_board_with_generation (self->piece.cells, 0);
  g_autoptr (LifePattern) pattern = life_pattern_new (cells, NULL);

  self->cut_text = life_pattern_to_text (pattern, life_format_find ("rle"), progress, error);
  return self->cut_text != NULL ? life_board_ref (self->under) : NULL;
}

static LifeBoard *
change (LifePieceTask *self, LifeBoard *board, LifeProgress *progress)
{
  gboolean is_ghost = self->kind == LIFE_TASK_CHANGE_GHOST;
  LifeRect bounds =
    is_ghost ? LIFE_RECT_EVERYWHERE : life_edges_get_bounds (life_board_get_edges (board));

  if (!life_piece_change (&self->piece, &self->change, life_board_get_rule (board), bounds,
                          progress, &self->refusal) ||
      is_ghost)
    return life_board_ref (board);

  self->laid = life_piece_lay (&self->piece, self->under, self->mode);
  return life_board_ref (self->laid);
}

static void
pick (LifePieceTask *self, LifeBoard *board, LifeProgress *progress)
{
  g_autoptr (LifeBoard) object =
    life_pick_object (board, (LifePoint){ self->area.x, self->area.y }, progress, &self->refusal);

  if (object == NULL)
    return;

  self->area = life_board_get_box (object);

  /* With the board's edges, triangles count from the same cell. */
  g_autoptr (LifeBoard) alone = life_board_with_tree (board, life_board_get_tree (object));

  self->piece = life_piece_take (alone, self->area);
  self->under = life_board_overlay_exclusively (board, object, 0, 0);
  if (life_board_count_outside (board, self->area) + life_board_count_cells (object) <
      life_board_count_cells (board))
    self->laid = life_board_ref (board);
}

LifeBoard *
life_piece_task_run (LifePieceTask *self, LifeBoard *board, LifeProgress *progress, GError **error)
{
  if (self->kind == LIFE_TASK_PICK)
    {
      pick (self, board, progress);
      return life_board_ref (board);
    }

  if (self->piece.cells == NULL)
    self->piece = life_piece_take (board, self->area);
  if (self->under == NULL || (self->base != NULL && self->base != board))
    {
      g_clear_pointer (&self->under, life_board_unref);
      self->under = life_board_erase (board, self->area);
    }

  switch (self->kind)
    {
    case LIFE_TASK_CROP:
      return life_board_crop (board, self->area);
    case LIFE_TASK_CUT:
      return cut (self, progress, error);
    case LIFE_TASK_DELETE:
      return life_board_ref (self->under);
    default:
      return change (self, board, progress);
    }
}

gboolean
life_piece_task_is_quick (const LifePieceTask *self, LifeBoard *board)
{
  LifeCount cells = self->kind == LIFE_TASK_CHANGE_GHOST ? 0 : life_board_count_cells (board);

  if (self->kind == LIFE_TASK_CUT || self->kind == LIFE_TASK_PICK ||
      (self->under != NULL &&
       life_board_get_generation (self->under) != life_board_get_generation (board)))
    return FALSE;
  if (self->piece.cells != NULL)
    cells += life_board_count_cells (self->piece.cells);
  return cells <= LIFE_QUICK_CELLS && life_piece_change_is_quick (&self->change);
}

void
life_piece_task_clear (LifePieceTask *self)
{
  life_piece_clear (&self->piece);
  g_clear_pointer (&self->under, life_board_unref);
  g_clear_pointer (&self->base, life_board_unref);
  g_clear_pointer (&self->laid, life_board_unref);
  g_clear_error (&self->refusal);
  g_clear_pointer (&self->cut_text, g_free);
}
