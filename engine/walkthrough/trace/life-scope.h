#pragma once

#include "engine/board/life-board.h"

#define LIFE_SCOPE_SIDE_MAX 64

/* The part of a board that is walked. */
typedef struct
{
  LifeRect area;
  gboolean is_excerpt; /* the board goes on around it */
} LifeScope;

/* A finite board whole, or an unbounded pattern with a margin of one cell, if that fits. Otherwise
 * an excerpt with live cells in it. */
LifeScope life_scope_for_board (LifeBoard *board);

/* Excerpts, moved and cut as needed to lie on the board. */
LifeScope life_scope_around_cell (LifeBoard *board, LifePoint cell);
LifeScope life_scope_of_area (LifeBoard *board, LifeRect area);
