#pragma once

#include "engine/editor/life-piece.h"

/* A selection that has been moved. The board holds it all the same, so that saving, playing and
 * undoing need not know of it; this only remembers what lies below. Immutable. */
typedef struct
{
  LifePiece piece;
  LifeBoard *under;
  LifeBoard *board; /* the two together. It floats only while this very board is the present one */
} LifeFloating;

/* The selected cells, and those that were selected before the latest edits. */
typedef struct
{
  LifeRect area;          /* empty for none */
  guint id;               /* another one whenever the user selects */
  LifeFloating *floating; /* NULL unless it has been moved */
  GArray *memories;

  struct
  {
    LifeBoard *board;
    LifeRect area;
    LifeCount population;
  } counted; /* when that was last asked for */
} LifeSelection;

void life_selection_init (LifeSelection *self);
void life_selection_clear (LifeSelection *self);

/* Both cut the area to the board's edges. */
void life_selection_set (LifeSelection *self, LifeBoard *board, LifeRect area);
void life_selection_float (LifeSelection *self,
                           LifeBoard *board,
                           const LifePiece *piece,
                           LifeBoard *under);

/* To be called whenever the board is another one. */
void life_selection_follow (LifeSelection *self, LifeBoard *board);

/* NULL unless it floats on this board. */
const LifeFloating *life_selection_get_floating (const LifeSelection *self, LifeBoard *board);
LifeCount life_selection_count (LifeSelection *self, LifeBoard *board);

/* What is remembered before an edit is recalled when Undo leaves for that board. */
void life_selection_remember (LifeSelection *self, LifeBoard *board);
void life_selection_recall (LifeSelection *self, LifeBoard *left, LifeBoard *board);
void life_selection_forget (LifeSelection *self);
