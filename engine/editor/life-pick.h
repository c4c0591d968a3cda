#pragma once

#include "engine/base/life-progress.h"
#include "engine/board/life-board.h"

/* A cell that is not empty, about the nearest within reach. It is quick. */
gboolean life_pick_find_cell (LifeBoard *board, LifePoint near, gint64 reach, LifePoint *cell);

/* The cells of the object that has this one, where they are, on a plane. That is a still life, an
 * oscillator or a spaceship if the rule has a census, and else the cells that lie close together.
 * Its cost follows the object, and not the board. */
LifeBoard *
life_pick_object (LifeBoard *board, LifePoint cell, LifeProgress *progress, GError **error);
