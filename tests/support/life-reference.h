#pragma once

#include "engine/board/life-board.h"

/* The rules written a second time, for tests to judge by. It shares no stepping code with the
 * engine: each live cell gives a vote to its eight neighbors, in a hash table. Boards with features
 * go through an array instead, so their cells must lie close together. */
LifeBoard *life_reference_advance (LifeBoard *board, guint generations);
