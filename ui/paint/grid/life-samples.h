#pragma once

#include "engine/board/life-board.h"
#include "ui/paint/grid/life-viewport.h"

/* What a viewport shows, as a byte for each square of 2^level cells a side. The level is the least
 * that makes a square a pixel wide, so there are never more samples than pixels. */
typedef struct
{
  guint level;
  double size;     /* of a sample, in pixels */
  double offset_x; /* how much of the first sample is cut off, from 0 up to 1 */
  double offset_y;
  gboolean is_slanted; /* then there is a column before the first, and enough after the last */
  int columns;
  int rows;
  gsize stride;
  guint8 *values; /* the first sample */

  /*< private >*/
  LifePoint origin;
  guint8 *memory;
} LifeSamples;

/* All zeros, and laid out along the squares of board's tree. FALSE if there is no memory. */
gboolean
life_samples_init (LifeSamples *self, LifeBoard *board, const LifeViewport *viewport, double scale);
void life_samples_clear (LifeSamples *self);

/* For level 0: adds the state of each cell of any board, shifted left by bit. */
void life_samples_add_cells (LifeSamples *self, LifeBoard *board, guint bit);

/* For higher levels, and the board given at first. A sample is 0 only if its square is empty, and
 * life_samples_get_full() if it is full or holds a speck that would otherwise be overlooked.
 * Under a History rule, only live cells count, and a square with other cells alone is this: */
#define LIFE_SAMPLE_MARKS 1
gboolean life_samples_add_density (LifeSamples *self, LifeBoard *board);
guint life_samples_get_full (const LifeSamples *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeSamples, life_samples_clear)
