#pragma once

#include "engine/board/life-board.h"

/* Whether the cells of b are those of a, cell for cell, wherever the two lie. */
gboolean life_shape_equal (LifeBoard *a, LifeBoard *b);

/* The same in any of the eight orientations. */
gboolean life_shape_congruent (LifeBoard *a, LifeBoard *b);
