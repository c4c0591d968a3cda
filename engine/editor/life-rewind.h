#pragma once

#include "engine/base/life-progress.h"
#include "engine/board/life-board.h"

/* The cells that become these in so many generations. Both boards are planes at generation 0.
 * It takes still lifes, oscillators and spaceships, which may fly in any direction and be about to
 * collide. It fails for other cells, and if the objects would have met on the way. */
LifeBoard *
life_rewind (LifeBoard *board, guint64 generations, LifeProgress *progress, GError **error);
