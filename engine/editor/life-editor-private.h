#pragma once

#include "engine/editor/life-editor.h"

/* What life-editor.c and life-editor-pieces.c share. */

/* A selection that has been moved. The board holds it all the same, so that saving, playing and
 * undoing need not know of it; this only remembers what lies below. Immutable, in a GRcBox. */
typedef struct
{
  LifePiece piece;
  LifeBoard *under;
  LifeBoard *board; /* the two together. It floats only while this very board is the present one */
} LifeFloating;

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
  GArray *memories;

  LifePoint cursor;
  LifePoint last_drawn;
  guint pen;
  LifeStroke stroke;

  LifeRect selection;
  guint selection_id; /* another one whenever the user selects */
  LifePoint anchor;
  gboolean anchored;
  LifeFloating *floating;
  LifePasteMode paste_mode;

  LifePiece held;  /* the ghost */
  LifeGhost ghost; /* how it shows */
  guint ghost_id;
  guint n_ghost_changes; /* that are not done yet */
  LifePoint grip;        /* from its corner to the cursor */
  LifeBoard *backdrop;   /* below it, if it was lifted */

  struct
  {
    LifeBoard *board;
    LifeRect area;
    LifeCount population;
  } counted; /* the selection, when it was last asked for */
};

static inline gboolean
life_editor_must_wait (LifeEditor *self)
{
  return life_queue_is_busy (life_simulation_get_queue (self->simulation));
}

static inline LifeRect
life_editor_get_bounds (LifeEditor *self)
{
  return life_edges_get_bounds (life_board_get_edges (self->board));
}

void life_editor_emit_changed (LifeEditor *self);

/* Ends the stroke, and remembers the selection for Undo. */
void life_editor_prepare_edit (LifeEditor *self);
void life_editor_commit (LifeEditor *self, LifeBoard *board);
LifeCount life_count_outside (LifeBoard *board, LifeRect area);

void life_editor_carry_ghost (LifeEditor *self);
void life_editor_show_ghost (LifeEditor *self);
/* Only the second says that the ghost has been given up. */
void life_editor_release_ghost (LifeEditor *self);
void life_editor_drop_ghost (LifeEditor *self);
void life_floating_unref (LifeFloating *self);
