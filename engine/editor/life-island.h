#pragma once

#include "engine/base/life-progress.h"
#include "engine/board/life-board.h"

/* The first cell of area in reading order. FALSE if it has none. */
gboolean life_island_find_cell (LifeBoard *board, LifeRect area, LifePoint *cell);

/* The cells that can be reached from this one in steps of at most range, where they are, on a plane
 * at generation 0. It fails if they are more than LIFE_ISLAND_CELLS_MAX. */
LifeBoard *life_island_take (
  LifeBoard *board, LifePoint cell, gint64 range, LifeProgress *progress, GError **error);

#define LIFE_ISLAND_CELLS_MAX 100000
