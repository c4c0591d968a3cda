#pragma once

#include "engine/base/life-progress.h"
#include "engine/board/life-board.h"

/* Copies of a rectangle, to the right of it and below it. */
typedef struct
{
  LifePoint count; /* across and down, at least 1 */
  LifePoint gap;   /* the empty cells between two, at least 0 */
} LifeCopies;

/* Repeats cells, a plane with the corner of area at its origin, and widens area to all the copies.
 * It fails if they would leave bounds, or take too much memory. The result is at generation 0. */
LifeBoard *life_copies_make (LifeCopies self,
                             LifeBoard *cells,
                             LifeRect *area,
                             LifeRect bounds,
                             LifeProgress *progress,
                             GError **error);
