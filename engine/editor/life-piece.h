#pragma once

#include "engine/board/life-board-edit.h"
#include "engine/editor/life-copies.h"

/* Cells that are held apart from a board, so that they can be moved over it. It owns its boards.
 * Under a triangular rule its corner stays on an even cell, so that no triangle is turned. */
typedef struct
{
  LifeBoard *cells; /* unbounded, with the corner of area at the origin; NULL for no piece */
  LifeRect area;
  LifeBoard *start; /* the cells at generation 0, of which these are a later one */

  /* How far it has come since it was taken. */
  LifePoint home;     /* where its corner would be, had it only been turned and run */
  gint64 generations; /* that it has been run, less those that it has gone back */
} LifePiece;

/* How a piece meets the cells below it. */
typedef enum
{
  LIFE_PASTE_OR,
  LIFE_PASTE_XOR,     /* where both have a cell, neither stays */
  LIFE_PASTE_REPLACE, /* its empty cells cover them too */
} LifePasteMode;

typedef enum
{
  LIFE_PIECE_KEEP,
  LIFE_PIECE_MOVE,      /* by way, after so many generations forward or back */
  LIFE_PIECE_TRANSFORM, /* about its middle; a sixth of a circle under a hexagonal rule */
  LIFE_PIECE_FORWARD,   /* by a generation, alone on the plane */
  LIFE_PIECE_BACK,      /* to before its start too, as far as life_rewind() can */
  LIFE_PIECE_SHRINK,
  LIFE_PIECE_TILE,
} LifePieceChangeKind;

typedef struct
{
  LifePieceChangeKind kind;
  LifePoint way;
  LifeTransform transform;
  gint64 generations;
  LifeCopies copies;
} LifePieceChange;

LifePiece life_piece_take (LifeBoard *board, LifeRect area);
LifePiece life_piece_copy (const LifePiece *self);
void life_piece_clear (LifePiece *self);

/* How far it has been moved. Forgetting makes the present place and phase those to count from. */
LifePoint life_piece_get_way (const LifePiece *self);
void life_piece_forget_way (LifePiece *self);

/* Its area with the corner there, or next to there. */
LifeRect life_piece_locate (const LifePiece *self, LifePoint corner);

/* Moves it over a cell of a board with those edges. */
void life_piece_center (LifePiece *self, LifePoint cell, LifeEdges edges);

/* It runs by rule, and keeps within bounds if it is there now. After a failure it is as it was. */
gboolean life_piece_change (LifePiece *self,
                            const LifePieceChange *change,
                            LifeRule *rule,
                            LifeRect bounds,
                            LifeProgress *progress,
                            GError **error);

/* Whether it takes no longer than a pass over the cells. */
gboolean life_piece_change_is_quick (const LifePieceChange *change);

LifeBoard *life_piece_lay (const LifePiece *self, LifeBoard *under, LifePasteMode mode);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifePiece, life_piece_clear)
