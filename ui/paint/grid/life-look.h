#pragma once

#include "ui/paint/grid/life-grid-painter.h"

/* How a cell with two states looks. */
typedef enum
{
  LIFE_LOOK_DEAD,
  LIFE_LOOK_ALIVE,
  LIFE_LOOK_BORN,
  LIFE_LOOK_DIED,
  LIFE_LOOK_RECENT, /* a fresh trail or a newborn cell, and one more for each board further back */
  LIFE_N_LOOKS = LIFE_LOOK_RECENT + LIFE_TRAIL_LENGTH,
} LifeLook;

/* How many of the style's earlier boards have a part in the looks of board. */
guint life_look_count_earlier (const LifeGridStyle *style, LifeBoard *board);

/* Bit n of lives says whether the cell was alive n boards ago. */
LifeLook life_look_of (guint lives, guint n_earlier, LifeColoring coloring);

LifeColor life_look_get_color (LifeLook look, const LifeGridStyle *style);
