#pragma once

#include "engine/simulation/life-details.h"

#define LIFE_HISTORY_DEFAULT_BUDGET ((gsize) 256 << 20)

/* Undo and rewind of one pattern. Each edit opens a segment, and undo walks the
 * segments. Together they also make a timeline, on which every generation belongs to the last
 * segment that opened at or before it. History computes nothing: it says where to start from.
 *
 * Boards that it returns are borrowed. For one thread at a time. */
typedef struct _LifeHistory LifeHistory;

/* From where to compute a generation. */
typedef struct
{
  LifeBoard *board;
  guint64 edition; /* boards of one edition follow from each other by the rule alone */
} LifeStartingPoint;

LifeHistory *life_history_new (LifeBoard *board, gsize budget);
void life_history_free (LifeHistory *self);

LifeBoard *life_history_get_board (LifeHistory *self);

/* The board as last loaded or edited, and a number for just that board, never used twice. */
LifeBoard *life_history_get_start (LifeHistory *self);
guint64 life_history_get_edition (LifeHistory *self);

/* A load or an edit keeps the details that it finds. */
LifeDetails *life_history_get_details (LifeHistory *self);

/* The latest start, up to the present one, whose details name no source. NULL if there is none. */
LifeBoard *life_history_find_own_start (LifeHistory *self);

/* Forgets all that came before. */
void life_history_load (LifeHistory *self, LifeBoard *board);
void life_history_edit (LifeHistory *self, LifeBoard *board);

/* An edit of a later generation of this timeline, which need not be computed first. */
void life_history_resume (LifeHistory *self, LifeBoard *board);

/* An edit of another generation of this timeline, and the board that it has been run to. The run
 * is part of the edit's undo step. */
void life_history_rework (LifeHistory *self, LifeBoard *edited, LifeBoard *present);

/* Replaces the edit just made, without a new undo step. */
void life_history_amend (LifeHistory *self, LifeBoard *board);

/* An undo step that leaves the board, its start and its edition as they are. */
void life_history_edit_details (LifeHistory *self, LifeDetails *details);

/* Makes details part of the present undo step. */
void life_history_amend_details (LifeHistory *self, LifeDetails *details);

/* Moves to another generation of the timeline. Edits that were undone can still be redone. */
void life_history_move (LifeHistory *self, LifeBoard *board);

/* Keeps a board of the timeline to recompute from. bytes is its life_board_measure(). */
void life_history_add_checkpoint (LifeHistory *self, LifeBoard *board, gsize bytes);

/* Thins the checkpoints out, for a pattern that is put away. */
void life_history_shrink (LifeHistory *self);

gboolean life_history_can_undo (LifeHistory *self);
gboolean life_history_can_redo (LifeHistory *self);
void life_history_undo (LifeHistory *self);
void life_history_redo (LifeHistory *self);

/* The earliest generation that can be reached, and the latest that has been. */
guint64 life_history_get_first (LifeHistory *self);
guint64 life_history_get_latest (LifeHistory *self);

/* The nearest board at or before generation, which is at least the first. */
LifeStartingPoint life_history_find_starting_point (LifeHistory *self, guint64 generation);

/* An upper bound for the memory held, apart from the present board. */
gsize life_history_get_bytes (LifeHistory *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeHistory, life_history_free)
