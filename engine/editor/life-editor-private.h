#pragma once

#include "engine/editor/life-editor.h"
#include "engine/editor/life-piece-task.h"

/* For the files of LifeEditor. Each uses only those listed before it, and life-editor.c all. */

typedef struct
{
  LifeBoard *base; /* NULL unless one is under way */
  GArray *path;    /* from the last point drawn, through those that wait for the queue */
  gboolean has_drawn;
  guint state;
  gboolean straight;
} LifeStroke;

struct _LifeEditor
{
  GObject parent_instance;

  LifeSimulation *simulation;
  LifeBoard *board; /* as last announced */
  gboolean editing; /* the announcement under way is of an edit made here */

  LifePoint cursor;
  LifePoint last_drawn;
  guint pen;
  LifeStroke stroke;

  LifeSelection selection;
  LifePoint anchor;
  gboolean anchored;
  LifePasteMode paste_mode;

  LifeGhost ghost;
  guint n_ghost_changes; /* that are not done yet */
};

/* life-editor-state.c */
gboolean life_editor_must_wait (LifeEditor *self);
LifeRect life_editor_get_bounds (LifeEditor *self);
void life_editor_emit_changed (LifeEditor *self);
void life_editor_commit (LifeEditor *self, LifeBoard *board);
void life_editor_start_job (LifeEditor *self, const LifeEdit *edit);
void life_editor_set_selection (LifeEditor *self, LifeRect area);
void life_editor_hold_ghost (LifeEditor *self, const LifePiece *piece, LifePoint cursor);
void life_editor_clear_ghost (LifeEditor *self);
void life_editor_drop_ghost (LifeEditor *self);

/* life-editor-strokes.c */
void life_editor_draw_waiting_points (LifeEditor *self);
void life_editor_extend_stroke (LifeEditor *self, LifePoint cell);
void life_editor_end_gesture (LifeEditor *self);
void life_editor_prepare_edit (LifeEditor *self);

/* life-editor-pieces.c */
void life_editor_add_task (LifeEditor *self, LifePieceTask task);
