/* Tasks on the ghost or the selection, each in its turn. */

#include "engine/base/life-i18n.h"
#include "engine/editor/life-editor-private.h"
#include "engine/editor/life-pick.h"

/* Takes what it works on when its turn has come, since the tasks before it move and turn that. */
typedef struct
{
  LifePieceTask task;
  LifeEditor *editor; /* weak */
  guint id;           /* of the ghost or the selection that it was asked for */
} PieceRequest;

static void
request_clear (gpointer data)
{
  PieceRequest *request = data;

  if (request->editor != NULL && request->task.kind == LIFE_TASK_CHANGE_GHOST)
    request->editor->n_ghost_changes--;
  g_clear_weak_pointer (&request->editor);
  life_piece_task_clear (&request->task);
}

static void
request_unref (gpointer request)
{
  g_rc_box_release_full (request, request_clear);
}

static LifeBoard *
run_task (LifeBoard *board, gpointer request, LifeProgress *progress, GError **error)
{
  return life_piece_task_run (&((PieceRequest *) request)->task, board, progress, error);
}

static void
finish_task (gpointer data)
{
  const PieceRequest *request = data;
  const LifePieceTask *task = &request->task;
  LifeEditor *self = request->editor;

  if (self == NULL)
    return;

  gboolean is_selected = request->id == self->selection.id;

  if (task->refusal != NULL)
    g_signal_emit_by_name (self, "refused", task->refusal);
  else if (task->kind == LIFE_TASK_CHANGE_GHOST && request->id == self->ghost.id)
    life_editor_hold_ghost (
      self, &task->piece,
      (LifePoint){ task->area.x + self->ghost.grip.x, task->area.y + self->ghost.grip.y });
  else if (task->laid != NULL && task->kind != LIFE_TASK_STAMP)
    {
      life_selection_float (&self->selection, request->id, task->laid, &task->piece, task->under);
      self->anchored &= !is_selected;
      life_editor_emit_changed (self);
    }
  else if (task->kind == LIFE_TASK_PICK && is_selected)
    {
      life_editor_select (self, task->area);
      life_selection_pick (&self->selection, self->board, &task->piece, task->under);
    }
  else if ((task->kind == LIFE_TASK_DELETE || task->kind == LIFE_TASK_CUT) && is_selected)
    life_editor_select (self, (LifeRect){ 0 });
  if (task->cut_text != NULL)
    g_signal_emit_by_name (self, "cut", task->cut_text);
}

/* Only a change goes back to the generation in which the selection floats. */
static void
take_selection (LifeEditor *self, guint id, LifePieceTask *task)
{
  const LifeFloating *floating = life_selection_find (&self->selection, id, self->board);

  if (id == self->selection.id)
    task->area = self->selection.area;
  if (id == self->selection.id && floating == NULL)
    floating = self->selection.taken;
  if (floating == NULL ||
      (task->kind != LIFE_TASK_CHANGE_SELECTION &&
       life_board_get_generation (floating->board) != life_board_get_generation (self->board)))
    return;

  task->piece = life_piece_copy (&floating->piece);
  task->under = life_board_ref (floating->under);
  task->base = life_board_ref (self->board);
}

static void
start_task (gpointer editor, gpointer data)
{
  LifeEditor *self = editor;
  PieceRequest *request = data;
  LifePieceTask *task = &request->task;

  if (task->kind == LIFE_TASK_CHANGE_GHOST)
    {
      if (request->id != self->ghost.id)
        return;
      task->piece = life_piece_copy (&self->ghost.piece);
      task->area = self->ghost.piece.area;
      task->under = life_board_ref (self->board);
      task->base = life_board_ref (self->board);
    }
  else if (task->kind != LIFE_TASK_PICK)
    {
      if (task->piece.cells == NULL)
        take_selection (self, request->id, task);
      life_editor_prepare_edit (self);
    }

  if (!life_piece_task_is_quick (task, self->board))
    {
      const char *label =
        task->kind == LIFE_TASK_PICK ? _ ("Finding the object") : _ ("Editing the board");

      life_simulation_edit_in_background (
        self->simulation,
        (LifeBackgroundEdit){ label, run_task, g_rc_box_acquire (request), request_unref,
                              finish_task, .keeps_timeline = TRUE });
      return;
    }

  g_autoptr (LifeBoard) result = life_piece_task_run (task, self->board, NULL, NULL);

  life_editor_commit (self, result);
  finish_task (request);
}

/* Takes over what the task holds. */
void
life_editor_add_task (LifeEditor *self, LifePieceTask task)
{
  PieceRequest *request = g_rc_box_new0 (PieceRequest);

  request->task = task;
  request->task.mode = self->paste_mode;
  request->id = task.kind == LIFE_TASK_CHANGE_GHOST ? self->ghost.id : self->selection.id;
  g_set_weak_pointer (&request->editor, self);
  self->n_ghost_changes += task.kind == LIFE_TASK_CHANGE_GHOST;
  life_editor_end_stroke (self);
  life_queue_add (life_simulation_get_queue (self->simulation), self, start_task, request,
                  request_unref);
}

void
life_editor_change_piece (LifeEditor *self, LifePieceChange change)
{
  if (self->ghost.cells != NULL)
    life_editor_add_task (self,
                          (LifePieceTask){ .kind = LIFE_TASK_CHANGE_GHOST, .change = change });
  else if (!life_rect_is_empty (self->selection.area))
    {
      /* In play, each change would pick up whatever has come into the selection since the last. */
      life_player_set_playing (LIFE_PLAYER (self->simulation), FALSE);
      life_editor_add_task (self, (LifePieceTask){ .kind = LIFE_TASK_CHANGE_SELECTION,
                                                   .change = change,
                                                   .area = self->selection.area });
    }
}

gboolean
life_editor_dup_piece (LifeEditor *self, LifePiece *piece, LifeBoard **under)
{
  if (life_rect_is_empty (self->selection.area))
    return FALSE;

  const LifeFloating *floating = life_selection_take (&self->selection, self->board);

  if (life_board_count_cells (floating->piece.cells) == 0)
    return FALSE;

  *piece = life_piece_copy (&floating->piece);
  *under = life_board_ref (floating->under);
  return TRUE;
}

void
life_editor_lay_piece (LifeEditor *self, const LifePiece *piece, LifeBoard *under)
{
  LifePieceTask task = { .kind = LIFE_TASK_PLACE,
                         .piece = life_piece_copy (piece),
                         .under = life_board_ref (under) };

  life_editor_drop_ghost (self);
  life_player_set_playing (LIFE_PLAYER (self->simulation), FALSE);
  life_editor_add_task (self, task);
}

void
life_editor_pick (LifeEditor *self, gint64 reach)
{
  LifePoint cell;

  life_editor_select (self, (LifeRect){ 0 });
  if (life_pick_find_cell (self->board, self->cursor, reach, &cell))
    life_editor_add_task (
      self, (LifePieceTask){ .kind = LIFE_TASK_PICK, .area = life_rect_between (cell, cell) });
}

void
life_editor_shrink_selection (LifeEditor *self)
{
  if (self->ghost.cells != NULL || life_editor_is_floating (self))
    {
      life_editor_change_piece (self, (LifePieceChange){ LIFE_PIECE_SHRINK });
      return;
    }

  g_autoptr (LifeBoard) inside = life_board_crop (self->board, self->selection.area);

  life_editor_select (self, life_board_get_box (inside));
}

void
life_editor_delete (LifeEditor *self)
{
  life_editor_add_task (self,
                        (LifePieceTask){ .kind = LIFE_TASK_DELETE, .area = self->selection.area });
}

void
life_editor_cut (LifeEditor *self)
{
  life_editor_add_task (self,
                        (LifePieceTask){ .kind = LIFE_TASK_CUT, .area = self->selection.area });
}

void
life_editor_crop (LifeEditor *self)
{
  life_editor_add_task (self,
                        (LifePieceTask){ .kind = LIFE_TASK_CROP, .area = self->selection.area });
}
