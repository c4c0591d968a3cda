#pragma once

#include "engine/base/life-progress.h"
#include "engine/board/life-board.h"

#define LIFE_PLACEMENT_WITHIN 6
#define LIFE_PLACEMENT_WITHIN_MAX 64

/* One way to lay a piece: so many generations on, then turned, and then with its box there. */
typedef struct
{
  guint phase;
  LifeTransform transform;
  LifePoint corner;

  guint number;  /* in the order of the list, which begins with the nearest */
  guint64 onset; /* how soon the board then settles, once that is known */
} LifePlacement;

/* Every LifePlacement of a piece up to so many cells from where it is, in each orientation and
 * phase that looks different, in which it is within the board's edges and touches none of its
 * cells. It blocks, and fails if they would be too many. */
GArray *life_placements_list (
  LifeBoard *board, LifeBoard *piece, guint within, LifeProgress *progress, GError **error);

/* The piece alone, as it then lies, with the board's rule, edges and generation. */
LifeBoard *life_placement_dup_piece (const LifePlacement *self, LifeBoard *board, LifeBoard *piece);
