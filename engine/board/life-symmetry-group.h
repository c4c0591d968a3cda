#pragma once

#include "engine/base/life-progress.h"
#include "engine/board/life-board.h"

/* The transforms that keep a pattern as it is: a bit for each LifeTransform. */
typedef enum
{
  LIFE_GROUP_NONE = 1 << LIFE_TRANSFORM_IDENTITY,
  LIFE_GROUP_HALF_TURN = LIFE_GROUP_NONE | 1 << (LIFE_TRANSFORM_FLIP_X | LIFE_TRANSFORM_FLIP_Y),
  LIFE_GROUP_QUARTER_TURN =
    LIFE_GROUP_HALF_TURN | 1 << LIFE_TRANSFORM_ROTATE_LEFT | 1 << LIFE_TRANSFORM_ROTATE_RIGHT,
  LIFE_GROUP_MIRROR = LIFE_GROUP_NONE | 1 << LIFE_TRANSFORM_FLIP_Y,
  LIFE_GROUP_DIAGONAL = LIFE_GROUP_NONE | 1 << LIFE_TRANSFORM_TRANSPOSE,
  LIFE_GROUP_TWO_MIRRORS = LIFE_GROUP_HALF_TURN | LIFE_GROUP_MIRROR | 1 << LIFE_TRANSFORM_FLIP_X,
  LIFE_GROUP_FOUR_MIRRORS = (1 << LIFE_N_TRANSFORMS) - 1,
} LifeSymmetryGroup;

/* The largest part of area, about its middle, that the group keeps: a square, if it transposes. */
LifeRect life_symmetry_group_fit (LifeSymmetryGroup self, LifeRect area);

/* Makes such an area symmetric, by copying one part of it over the others. */
LifeBoard *life_symmetry_group_apply (
  LifeSymmetryGroup self, LifeBoard *board, LifeRect area, LifeProgress *progress, GError **error);
