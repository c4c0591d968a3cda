#pragma once

#include "engine/editor/life-piece.h"

/* A selection that has been moved. The board holds it all the same, so that saving, playing and
 * undoing need not know of it; this only remembers what lies below. Immutable. */
typedef struct
{
  LifePiece piece;
  LifeBoard *under;
  LifeBoard *board; /* the two together */
  guint64 edition;  /* of that board, and of those that are run from it */
  guint id;         /* of the selection */
} LifeFloating;

/* The selected cells, and those that were selected before the latest edits. */
typedef struct
{
  LifeRect area;          /* empty for none */
  guint id;               /* another one whenever the user selects */
  LifeFloating *floating; /* NULL unless it has been moved */
  LifeFloating *put_down; /* the last that floated, for changes that still wait for their turn */
  LifeFloating *picked;   /* an object that is to float as soon as the board runs */
  LifeFloating *taken;    /* how it would float, if that has been asked for on the present board */
  guint64 edition;        /* of the present board */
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

/* Both cut the area to the board's edges. What floats under an earlier id stays put down. */
void life_selection_set (LifeSelection *self, LifeBoard *board, LifeRect area);
void life_selection_float (
  LifeSelection *self, guint id, LifeBoard *laid, const LifePiece *piece, LifeBoard *under);

/* The same, but only from the next generation on, when it may have left its box. */
void life_selection_pick (LifeSelection *self,
                          LifeBoard *board,
                          const LifePiece *piece,
                          LifeBoard *under);

/* To be called whenever the board is another one. */
void life_selection_follow (LifeSelection *self, LifeBoard *board, guint64 edition);

/* These take the present board. NULL unless it floats on that, or on one that was run to that. */
const LifeFloating *life_selection_get_floating (const LifeSelection *self, LifeBoard *board);
gboolean life_selection_floats_on (const LifeSelection *self, LifeBoard *board);

/* The same for the selection with that id, which may have been put down since. */
const LifeFloating *life_selection_find (const LifeSelection *self, guint id, LifeBoard *board);

/* As it floats, or else as it would if it were lifted now. */
const LifeFloating *life_selection_take (LifeSelection *self, LifeBoard *board);
LifeCount life_selection_count (LifeSelection *self, LifeBoard *board);

/* What is remembered before an edit is recalled when Undo leaves for that board. */
void life_selection_remember (LifeSelection *self, LifeBoard *board);
void life_selection_recall (LifeSelection *self, LifeBoard *left, LifeBoard *board);
void life_selection_forget (LifeSelection *self);
