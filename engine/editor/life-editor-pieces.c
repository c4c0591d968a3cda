/* The ghost, and the selection while it floats. */

#include "engine/editor/life-editor-private.h"
#include "engine/formats/life-pattern-io.h"

#include <glib/gi18n.h>

typedef enum
{
  TASK_CHANGE_GHOST,
  TASK_CHANGE_SELECTION,
  TASK_PLACE,
  TASK_STAMP, /* places it, and leaves nothing floating */
  TASK_DELETE,
  TASK_CUT,
  TASK_CROP,
} PieceTaskKind;

/* Takes what it works on when its turn has come, since the tasks before it move and turn that. */
typedef struct
{
  LifeEditor *editor; /* weak */
  PieceTaskKind kind;
  LifePieceChange change;
  LifePasteMode mode;
  guint id;      /* of the ghost or the selection that it was asked for */
  LifeRect area; /* to take from the board, where under or the piece is not at hand */
  LifePiece piece;
  LifeBoard *under;
  LifeBoard *base; /* the board that under belongs to */

  LifeBoard *result;
  char *text;
  GError *refusal;
} PieceTask;

static void
floating_clear (gpointer data)
{
  LifeFloating *self = data;

  life_piece_clear (&self->piece);
  life_board_unref (self->under);
  life_board_unref (self->board);
}

void
life_floating_unref (LifeFloating *self)
{
  g_rc_box_release_full (self, floating_clear);
}

gboolean
life_editor_is_floating (LifeEditor *self)
{
  return self->floating != NULL && self->floating->board == self->board;
}

LifeRect
life_editor_get_subject (LifeEditor *self)
{
  return self->floating != NULL || self->held.cells != NULL ? (LifeRect){ 0 } : self->selection;
}

void
life_editor_release_ghost (LifeEditor *self)
{
  if (self->backdrop != NULL)
    life_simulation_end_stroke (self->simulation);
  g_clear_pointer (&self->backdrop, life_board_unref);
  g_clear_pointer (&self->ghost.cells, life_board_unref);
  life_piece_clear (&self->held);
  self->ghost_id++;
}

void
life_editor_drop_ghost (LifeEditor *self)
{
  gboolean had_ghost = self->held.cells != NULL;

  life_editor_release_ghost (self);
  if (had_ghost)
    g_signal_emit_by_name (self, "ghost-dropped");
}

void
life_editor_carry_ghost (LifeEditor *self)
{
  self->held.area.x = self->cursor.x - self->grip.x;
  self->held.area.y = self->cursor.y - self->grip.y;
  self->ghost.area = self->held.area = life_rect_move_into (self->held.area, LIFE_RECT_EVERYWHERE);
}

/* The ghost keeps its own states, for a user who then takes on its rule. */
void
life_editor_show_ghost (LifeEditor *self)
{
  g_clear_pointer (&self->ghost.cells, life_board_unref);
  self->ghost.cells = life_board_with_rule (self->held.cells, life_board_get_rule (self->board));
  life_editor_carry_ghost (self);
}

/* It lies at its area while the cursor is at that cell. */
static void
hold_ghost (LifeEditor *self, const LifePiece *piece, LifePoint cursor)
{
  life_piece_clear (&self->held);
  self->held = life_piece_copy (piece);
  self->grip = (LifePoint){ cursor.x - piece->area.x, cursor.y - piece->area.y };
  life_editor_show_ghost (self);
  g_signal_emit_by_name (self, "ghost-held");
  life_editor_emit_changed (self);
}

static void
task_clear (gpointer data)
{
  PieceTask *task = data;

  if (task->editor != NULL && task->kind == TASK_CHANGE_GHOST)
    task->editor->n_ghost_changes--;
  g_clear_weak_pointer (&task->editor);
  life_piece_clear (&task->piece);
  g_clear_pointer (&task->under, life_board_unref);
  g_clear_pointer (&task->base, life_board_unref);
  g_clear_pointer (&task->result, life_board_unref);
  g_clear_error (&task->refusal);
  g_free (task->text);
}

static void
task_unref (gpointer task)
{
  g_rc_box_release_full (task, task_clear);
}

static LifeBoard *
make_result (PieceTask *task, LifeBoard *board, LifeProgress *progress, GError **error)
{
  gboolean is_ghost = task->kind == TASK_CHANGE_GHOST;
  LifeRect bounds =
    is_ghost ? LIFE_RECT_EVERYWHERE : life_edges_get_bounds (life_board_get_edges (board));

  if (task->kind == TASK_CROP)
    return life_board_crop (board, task->area);
  if (task->kind == TASK_CUT)
    {
      g_autoptr (LifeBoard) cells = life_board_with_generation (task->piece.cells, 0);
      g_autoptr (LifePattern) pattern = life_pattern_new (cells, NULL);

      task->text = life_pattern_to_text (pattern, life_format_find ("rle"), progress, error);
      if (task->text == NULL)
        return NULL;
    }
  if (task->kind == TASK_CUT || task->kind == TASK_DELETE)
    return life_board_ref (task->under);

  if (!life_piece_change (&task->piece, &task->change, life_board_get_rule (board), bounds,
                          progress, &task->refusal) ||
      is_ghost)
    return life_board_ref (board);
  return life_piece_lay (&task->piece, task->under, task->mode);
}

static LifeBoard *
run_task (LifeBoard *board, gpointer data, LifeProgress *progress, GError **error)
{
  PieceTask *task = data;

  if (task->piece.cells == NULL)
    task->piece = life_piece_take (board, task->area);
  if (task->under == NULL || task->base != board)
    {
      g_clear_pointer (&task->under, life_board_unref);
      task->under = life_board_erase (board, task->area);
    }

  task->result = make_result (task, board, progress, error);
  return task->result != NULL ? life_board_ref (task->result) : NULL;
}

static void
float_piece (LifeEditor *self, const PieceTask *task)
{
  LifeFloating floating = { life_piece_copy (&task->piece), life_board_ref (task->under),
                            life_board_ref (self->board) };

  g_clear_pointer (&self->floating, life_floating_unref);
  self->floating = g_rc_box_dup (sizeof floating, &floating);
  self->selection = life_rect_intersect (task->piece.area, life_editor_get_bounds (self));
  self->anchored = FALSE;
  life_editor_emit_changed (self);
}

static void
take_result (LifeEditor *self, const PieceTask *task)
{
  gboolean is_selected = task->id == self->selection_id;

  if (task->kind == TASK_CHANGE_GHOST && task->id == self->ghost_id)
    hold_ghost (self, &task->piece,
                (LifePoint){ task->area.x + self->grip.x, task->area.y + self->grip.y });
  else if ((task->kind == TASK_CHANGE_SELECTION || task->kind == TASK_PLACE) && is_selected)
    float_piece (self, task);
  else if ((task->kind == TASK_DELETE || task->kind == TASK_CUT) && is_selected)
    life_editor_select (self, (LifeRect){ 0 });
  if (task->text != NULL)
    g_signal_emit_by_name (self, "cut", task->text);
}

static void
finish_task (gpointer data)
{
  PieceTask *task = data;
  LifeEditor *self = task->editor;

  if (self != NULL && task->refusal != NULL &&
      !g_error_matches (task->refusal, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    g_signal_emit_by_name (self, "refused", task->refusal);
  else if (self != NULL && task->result != NULL && life_board_equal (task->result, self->board))
    take_result (self, task);
  task_unref (task);
}

static gboolean
is_quick (const PieceTask *task, LifeBoard *board)
{
  LifeCount cells = task->kind == TASK_CHANGE_GHOST ? 0 : life_board_count_cells (board);

  if (task->piece.cells != NULL)
    cells += life_board_count_cells (task->piece.cells);
  return cells <= LIFE_QUICK_CELLS && task->change.kind != LIFE_PIECE_BACK &&
         task->kind != TASK_CUT;
}

static void
take_selection (LifeEditor *self, PieceTask *task)
{
  task->area = self->selection;
  if (!life_editor_is_floating (self))
    return;

  task->piece = life_piece_copy (&self->floating->piece);
  task->under = life_board_ref (self->floating->under);
  task->base = life_board_ref (self->board);
}

static void
start_task (gpointer editor, gpointer data)
{
  LifeEditor *self = editor;
  PieceTask *task = data;

  if (task->kind == TASK_CHANGE_GHOST)
    {
      if (task->id != self->ghost_id)
        return;
      task->piece = life_piece_copy (&self->held);
      task->area = self->held.area;
      task->under = life_board_ref (self->board);
      task->base = life_board_ref (self->board);
    }
  else
    {
      if (task->piece.cells == NULL && task->id == self->selection_id)
        take_selection (self, task);
      life_editor_prepare_edit (self);
    }

  if (!is_quick (task, self->board))
    {
      life_simulation_edit_in_background (self->simulation, _ ("Editing the board"), run_task,
                                          g_rc_box_acquire (task), finish_task);
      return;
    }

  g_autoptr (LifeBoard) result = run_task (self->board, task, NULL, NULL);

  life_editor_commit (self, result);
  finish_task (g_rc_box_acquire (task));
}

/* Takes over what the task holds. */
static void
add_task (LifeEditor *self, PieceTask asked)
{
  PieceTask *task = g_rc_box_dup (sizeof asked, &asked);

  g_set_weak_pointer (&task->editor, self);
  task->mode = self->paste_mode;
  task->id = task->kind == TASK_CHANGE_GHOST ? self->ghost_id : self->selection_id;
  self->n_ghost_changes += task->kind == TASK_CHANGE_GHOST;
  life_editor_end_stroke (self);
  life_queue_add (life_simulation_get_queue (self->simulation), self, start_task, task, task_unref);
}

void
life_editor_change_piece (LifeEditor *self, LifePieceChange change)
{
  if (self->held.cells != NULL)
    add_task (self, (PieceTask){ .kind = TASK_CHANGE_GHOST, .change = change });
  else if (!life_rect_is_empty (self->selection))
    {
      /* In play, each change would pick up whatever has come into the selection since the last. */
      life_player_set_playing (LIFE_PLAYER (self->simulation), FALSE);
      add_task (self, (PieceTask){
                        .kind = TASK_CHANGE_SELECTION, .change = change, .area = self->selection });
    }
}

void
life_editor_shrink_selection (LifeEditor *self)
{
  if (self->held.cells != NULL || life_editor_is_floating (self))
    {
      life_editor_change_piece (self, (LifePieceChange){ LIFE_PIECE_SHRINK });
      return;
    }

  g_autoptr (LifeBoard) inside = life_board_crop (self->board, self->selection);

  life_editor_select (self, life_board_get_box (inside));
}

void
life_editor_delete (LifeEditor *self)
{
  add_task (self, (PieceTask){ .kind = TASK_DELETE, .area = self->selection });
}

void
life_editor_cut (LifeEditor *self)
{
  add_task (self, (PieceTask){ .kind = TASK_CUT, .area = self->selection });
}

void
life_editor_crop (LifeEditor *self)
{
  add_task (self, (PieceTask){ .kind = TASK_CROP, .area = self->selection });
}

LifeBoard *
life_editor_dup_selected (LifeEditor *self)
{
  return life_editor_is_floating (self)
           ? life_board_with_generation (self->floating->piece.cells, 0)
           : life_board_copy_area (self->board, self->selection);
}

LifeCount
life_editor_count_selected (LifeEditor *self)
{
  if (life_editor_is_floating (self))
    return life_board_get_population (self->floating->piece.cells);

  if (self->counted.board != self->board || !life_rect_equal (self->counted.area, self->selection))
    {
      g_autoptr (LifeBoard) inside = life_board_crop (self->board, self->selection);

      life_board_assign (&self->counted.board, self->board);
      self->counted.area = self->selection;
      self->counted.population = life_board_get_population (inside);
    }
  return self->counted.population;
}

LifeRect
life_editor_locate_selected (LifeEditor *self)
{
  return life_editor_is_floating (self) ? self->floating->piece.area : self->selection;
}

const LifeGhost *
life_editor_get_ghost (LifeEditor *self)
{
  return self->held.cells != NULL ? &self->ghost : NULL;
}

LifeBoard *
life_editor_get_loose_cells (LifeEditor *self)
{
  return self->backdrop == NULL ? self->held.cells : NULL;
}

void
life_editor_stamp (LifeEditor *self, LifeBoard *pattern)
{
  LifeRect box = life_board_get_box (pattern);

  g_return_if_fail (!life_rect_is_empty (box));

  g_auto (LifePiece) piece = life_piece_take (pattern, box);

  life_editor_end_stroke (self);
  life_editor_select (self, (LifeRect){ 0 });
  piece.area =
    life_rect_center (life_rect_between (self->cursor, self->cursor), box.width, box.height);
  hold_ghost (self, &piece, self->cursor);
}

void
life_editor_lift (LifeEditor *self)
{
  if (life_rect_is_empty (self->selection) || self->held.cells != NULL ||
      life_editor_must_wait (self))
    return;

  gboolean floats = life_editor_is_floating (self);
  g_auto (LifePiece) piece = floats ? life_piece_copy (&self->floating->piece)
                                    : life_piece_take (self->board, self->selection);
  LifeRect cursor =
    life_rect_move_into (life_rect_between (self->cursor, self->cursor), self->selection);

  life_editor_end_stroke (self);
  life_simulation_begin_stroke (self->simulation);
  self->cursor = (LifePoint){ cursor.x, cursor.y };
  self->backdrop = floats ? life_board_ref (self->floating->under)
                          : life_board_erase (self->board, self->selection);
  hold_ghost (self, &piece, self->cursor);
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

  if (placing->ghost_id != self->ghost_id)
    return;

  g_auto (LifePiece) piece = life_piece_copy (&self->held);

  piece.area = life_rect_move_into (life_rect_move (piece.area, placing->cursor.x - self->cursor.x,
                                                    placing->cursor.y - self->cursor.y),
                                    LIFE_RECT_EVERYWHERE);

  PieceTask task = { .kind = placing->keeps_ghost ? TASK_STAMP : TASK_PLACE,
                     .area = self->selection,
                     .piece = life_piece_copy (&piece),
                     .base = life_board_ref (self->board) };
  g_autofree char *dropped =
    life_board_describe_rule_change (piece.cells, life_board_get_rule (self->board));
  LifeCount n_cut_off =
    life_count_outside (self->ghost.cells, life_rect_move (life_editor_get_bounds (self),
                                                           -piece.area.x, -piece.area.y));

  life_board_assign (&task.under, self->backdrop);
  life_editor_release_ghost (self);
  add_task (self, task);
  if (placing->keeps_ghost)
    {
      life_editor_select (self, (LifeRect){ 0 });
      hold_ghost (self, &piece, placing->cursor);
    }
  life_editor_emit_changed (self);
  g_signal_emit_by_name (self, "placed", dropped, &n_cut_off);
}

void
life_editor_place (LifeEditor *self, gboolean keep_ghost)
{
  g_return_if_fail (self->held.cells != NULL);

  Placing placing = { self->ghost_id, self->cursor, keep_ghost };

  if (self->n_ghost_changes == 0)
    place_now (self, &placing);
  else
    life_queue_add (life_simulation_get_queue (self->simulation), self, place_now,
                    g_memdup2 (&placing, sizeof placing), g_free);
}
