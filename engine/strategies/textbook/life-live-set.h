#pragma once

#include "engine/strategies/life-strategy.h"
#include "engine/strategies/textbook/life-algorithm.h"

/* A cell that is alive or beside a live one, with the live neighbors that have been found. */
typedef struct
{
  LifePoint cell;
  guint neighbors;
} LifeNeighborTally;

/* Hears what Live Set does, as it does it. Tallies are numbered in the order made, which begins
 * with one for each live cell. */
typedef struct _LifeSetObserver LifeSetObserver;

struct _LifeSetObserver
{
  void (*tallied) (LifeSetObserver *self, guint number, LifeNeighborTally tally);
  void (*visited) (LifeSetObserver *self, guint number); /* a live cell has told its neighbors */
  /* Beyond a dead edge, a cell is not kept whatever its fate. */
  void (*decided) (LifeSetObserver *self, guint number, LifeFate fate, gboolean is_kept);
};

extern const LifeStrategy life_strategy_live_set;

/* Computes one generation of a board with few live cells, for the sake of the observer. */
void life_live_set_observe (LifeBoard *board, LifeSetObserver *observer);
