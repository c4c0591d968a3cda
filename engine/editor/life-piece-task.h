#pragma once

#include "engine/editor/life-piece.h"

typedef enum
{
  LIFE_TASK_CHANGE_GHOST,
  LIFE_TASK_CHANGE_SELECTION,
  LIFE_TASK_PLACE,
  LIFE_TASK_STAMP, /* places it, and leaves nothing floating */
  LIFE_TASK_DELETE,
  LIFE_TASK_CUT,
  LIFE_TASK_CROP,
  LIFE_TASK_PICK, /* the object at area. That becomes its box, and it is laid if others are there */
} LifePieceTaskKind;

/* Something done to the ghost or the selection, as a value that can run on a worker. */
typedef struct
{
  LifePieceTaskKind kind;
  LifePieceChange change;
  LifePasteMode mode;
  LifeRect area; /* to take from the board, where under or the piece is not at hand */
  LifePiece piece;
  LifeBoard *under; /* may be of an earlier generation, and then so is the result */
  LifeBoard *base;  /* the board for which under holds, or NULL for any */

  /* The outcome, with the piece and what is under it. A refusal leaves the board as it is. */
  LifeBoard *laid; /* those two together, if the piece has been laid */
  char *cut_text;
  GError *refusal;
} LifePieceTask;

LifeBoard *
life_piece_task_run (LifePieceTask *self, LifeBoard *board, LifeProgress *progress, GError **error);

/* Whether it is sure to take less than a frame. */
gboolean life_piece_task_is_quick (const LifePieceTask *self, LifeBoard *board);

void life_piece_task_clear (LifePieceTask *self);
