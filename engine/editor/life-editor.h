#pragma once

#include "engine/editor/life-edit.h"
#include "engine/editor/life-ghost.h"
#include "engine/editor/life-selection.h"
#include "engine/simulation/life-simulation.h"

/* What someone is doing to the board of a simulation: the cell cursor, the selection, the stroke
 * under way, and the ghost. Each operation is one undo step, and runs in the background if it may
 * take long or has to wait for its turn.
 *
 * Property: "paste-mode", which is "or", "xor" or "replace".
 *
 * Signals:
 *   changed ()                   any of this, or the board, has changed
 *   ghost-held ()                there is a new ghost, or it has been turned
 *   ghost-dropped ()             without having been placed
 *   cut (text)                   the RLE of cells that were cut, for the clipboard
 *   placed (text, LifeCount *)   with a sentence on dropped states or NULL, and the cells cut off
 *   refused (GError)             the ghost or the selection cannot be changed in that way */
#define LIFE_TYPE_EDITOR (life_editor_get_type ())
G_DECLARE_FINAL_TYPE (LifeEditor, life_editor, LIFE, EDITOR, GObject)

LifeEditor *life_editor_new (LifeSimulation *simulation);
LifeSimulation *life_editor_get_simulation (LifeEditor *self);
LifeBoard *life_editor_get_board (LifeEditor *self);

/* The board without the cells that are lifted. */
LifeBoard *life_editor_get_backdrop (LifeEditor *self);

/* The cursor stays within the edges. It carries the ghost and draws the stroke. */
LifePoint life_editor_get_cursor (LifeEditor *self);
void life_editor_move_cursor (LifeEditor *self, LifePoint cell);

/* The state that is drawn. It goes back to 1 when the rule's states change. */
guint life_editor_get_pen (LifeEditor *self);
void life_editor_set_pen (LifeEditor *self, guint state);

/* Whether the cursor's cell is in that state, so that drawing on it should erase. */
gboolean life_editor_is_on_drawn_cell (LifeEditor *self);

/* Toggles or erases the cursor's cell, or draws or erases a line to it from the cell last drawn.
 * A line that is longer than LIFE_SIDE_MAX is refused. */
void life_editor_toggle (LifeEditor *self);
void life_editor_erase (LifeEditor *self);
gboolean life_editor_draw_line (LifeEditor *self, gboolean draws);

/* A straight stroke is one line, from where it began to the cursor. It begins at the cursor, or at
 * a cell that may lie beyond the edges. */
void life_editor_begin_stroke (LifeEditor *self, gboolean draws, gboolean straight);
void
life_editor_begin_stroke_at (LifeEditor *self, LifePoint cell, gboolean draws, gboolean straight);
void life_editor_end_stroke (LifeEditor *self);
gboolean life_editor_has_stroke (LifeEditor *self);

/* Empty if there is none. It is cut to the edges. */
LifeRect life_editor_get_selection (LifeEditor *self);
void life_editor_select (LifeEditor *self, LifeRect area);

/* Selects the object with a cell within reach of the cursor, or else nothing. If other cells lie
 * within its box, it floats at once, apart from those, and else as soon as the board runs. */
void life_editor_pick (LifeEditor *self, gint64 reach);

/* Moves the cursor, and selects from where it was before the first of these calls in a row. */
void life_editor_select_to (LifeEditor *self, LifePoint cell);

/* A symmetry that needs a square leaves the rest of area empty. */
void life_editor_fill (
  LifeEditor *self, LifeRect area, double density, LifeSymmetryGroup symmetry, guint32 seed);
/* Puts marks on the selection, or else the board, or clears them. */
void life_editor_mark (LifeEditor *self, gboolean adds);
void life_editor_clear (LifeEditor *self);

/* Changes the ghost, or else the selection. That pauses play, and the selection then floats: it
 * keeps its own cells, and leaves those that it passes over as they were. Selecting anew or drawing
 * puts it down. After a run it is changed in its own generation, and the board is run again. */
void life_editor_change_piece (LifeEditor *self, LifePieceChange change);

/* NULL unless it floats, in this generation or in one that has been run to this. */
const LifeFloating *life_editor_get_floating (LifeEditor *self);

/* Whether it floats in this very generation. */
gboolean life_editor_is_floating (LifeEditor *self);

/* The selection as a piece, and the board below it, in the generation in which it floats (also
 * after a run), or else now. FALSE without selected cells. under stays the same board for as long
 * as the piece floats, and before that for as long as the board and the selection do. */
gboolean life_editor_dup_piece (LifeEditor *self, LifePiece *piece, LifeBoard **under);

/* Lays a piece that came from life_editor_dup_piece(), since changed with life_piece_change(), on
 * that board, as one undo step. It then floats there, just as after a nudge (so after a run the
 * board is run again). */
void life_editor_lay_piece (LifeEditor *self, const LifePiece *piece, LifeBoard *under);

/* The part of the board that questions are about: the selection, unless it has floated or is
 * lifted. What matters of cells that are being moved is what they do to the others. */
LifeRect life_editor_get_subject (LifeEditor *self);

/* These mean the cells of the selection: its own alone, if it floats in this generation. */
void life_editor_shrink_selection (LifeEditor *self);
void life_editor_delete (LifeEditor *self);
void life_editor_cut (LifeEditor *self); /* only if they can be written as text */
LifeBoard *life_editor_dup_selected (LifeEditor *self);
LifeCount life_editor_count_selected (LifeEditor *self);

/* The area that those cells are in. One that floats may reach beyond the edges. */
LifeRect life_editor_locate_selected (LifeEditor *self);

void life_editor_crop (LifeEditor *self);

/* NULL if there is none. */
const LifeGhost *life_editor_get_ghost (LifeEditor *self);

/* The ghost's own cells, unless there is none or the board still has them. */
LifeBoard *life_editor_get_loose_cells (LifeEditor *self);

/* Makes a ghost of the cells of pattern, which has some, or of the selection. Play holds
 * while a selection is lifted, and none is lifted while an edit is still to come. */
void life_editor_stamp (LifeEditor *self, LifeBoard *pattern);
void life_editor_lift (LifeEditor *self);

/* Adds the ghost's cells to the board. Unless the ghost is kept, they float there. */
void life_editor_place (LifeEditor *self, gboolean keep_ghost);

/* Takes back the stroke, or else drops the ghost, or else the selection. FALSE if there was none
 * of them. */
gboolean life_editor_cancel (LifeEditor *self);

/* These return how many cells are cut off. edges may be NULL to keep them. */
LifeCount life_editor_set_edges (LifeEditor *self, LifeEdges edges);
LifeCount life_editor_set_rule (LifeEditor *self, LifeRule *rule, const LifeEdges *edges);
