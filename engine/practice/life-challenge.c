#include "engine/practice/life-challenge.h"

#include "engine/base/life-i18n.h"

#define GLIDER "[[0,1,0],[0,0,1],[1,1,1],[0,0,0]]"
#define NEXT_GLIDER "[[0,0,0],[1,0,1],[0,1,1],[0,1,0]]"

const LifeChallenge life_challenges[LIFE_N_CHALLENGES] = {
  { "next-generation",
    LIFE_SHAPE_BOARD,
    FALSE,
    N_ ("Next Generation"),
    N_ ("any way that works"),
    N_ ("Write the next generation into board."),
    GLIDER,
    NEXT_GLIDER,
    { N_ ("Begin with a helper that counts the live neighbors of one cell. Mind the edges."),
      N_ ("All cells change at once, so a cell must count its neighbors as they were."),
      N_ ("Copy every row first. Count in the copy, and write each result into board.") },
    "brute-force" },
  { "in-place",
    LIFE_SHAPE_BOARD,
    TRUE,
    N_ ("In Place"),
    N_ ("O(1) extra space"),
    N_ ("Write the next generation into board, with O(1) extra space."),
    GLIDER,
    NEXT_GLIDER,
    { N_ ("A cell holds only 0 or 1, but has room for much more."),
      N_ ("Let each cell hold both its old state and its new one until all have been counted."),
      N_ ("Count with board[r][c] & 1, and put the new state into the second bit. In a second "
          "pass, shift every cell right by one.") },
    "state-encoding" },
  { "row-by-row",
    LIFE_SHAPE_ROWS,
    TRUE,
    N_ ("Row by Row"),
    N_ ("too large for memory"),
    N_ ("Read the board a row at a time, until there is none, and write each row of the next "
        "generation. Keep only a few rows."),
    GLIDER,
    NEXT_GLIDER,
    { N_ ("Which rows does one row of the result depend on?"),
      N_ ("A row can be written as soon as the one below it has been read."),
      N_ ("Keep the rows above, at and below the present one, with zeros beyond the ends. Write "
          "the middle one’s result, and move all three up.") },
    "row-buffer" },
  { "infinite",
    LIFE_SHAPE_CELLS,
    FALSE,
    N_ ("Infinite Board"),
    N_ ("a set of live cells"),
    N_ ("Return the live cells of the next generation, as (row, column). There are no edges, and "
        "cells may be a billion apart."),
    "{(0,0), (0,1), (0,2)}",
    "{(-1,1), (0,1), (1,1)}",
    { N_ ("No array can hold the board. Which cells can be alive next at all?"),
      N_ ("Turn the counting around: let each live cell tell its eight neighbors."),
      N_ ("Add 1 to each neighbor of each live cell, in a map. Keep the cells that have 3, and "
          "the live ones that have 2.") },
    "live-set" },
};

const LifeChallenge *
life_challenge_find (const char *id)
{
  for (guint i = 0; i < LIFE_N_CHALLENGES; i++)
    if (g_strcmp0 (life_challenges[i].id, id) == 0)
      return &life_challenges[i];
  return NULL;
}

const LifeChallenge *
life_challenge_get_next (const LifeChallenge *self)
{
  return self + 1 < life_challenges + LIFE_N_CHALLENGES ? self + 1 : NULL;
}

const LifeChallenge *
life_challenge_for_shape (LifeShape shape)
{
  const LifeChallenge *challenge = life_challenges;

  while (challenge->shape != shape)
    challenge++;
  return challenge;
}
