#pragma once

#include "engine/practice/life-harness.h"

#define LIFE_CASE_SIDE_MAX 25

/* Where a board lies on the plane, for a challenge that takes a set. Such a board has a dead
 * border, so that its next generation is that of the plane. */
typedef struct
{
  LifePoint origin;
  int split; /* unless 0: the columns from here on lie a billion away, and have a border too */
} LifeCasePlace;

LifePoint life_case_place_locate (LifeCasePlace self, LifePoint cell);
gboolean life_case_place_suits (LifeCasePlace self, const LifeValues *board);

/* A board to try a solution on. */
typedef struct
{
  LifeValues *board;
  LifeCasePlace placement;
} LifeCase;

/* Of LifeCase. They are the same every time. */
GArray *life_cases_new (LifeShape shape);

/* The board whose cells are the bits of a number, from the lowest on. */
LifeValues *life_case_from_bits (int rows, int columns, guint bits);

/* Whatever Life reads as a board, or for a set its pairs of numbers. The caller frees the board. */
gboolean life_case_parse (LifeCase *self, LifeShape shape, const char *text, GError **error);

/* A matrix, or for a set its cells as "[[0,1],[-1,2]]". */
char *life_case_to_text (LifeCase self, LifeShape shape);
char *life_cells_to_text (const GArray *cells);

/* As life_harness_try(), for any shape. For a set, the trial has no result but its cells if one of
 * those lies beyond the board. */
LifeTrial *life_case_try (
  LifeCase self, LifeShape shape, LifeHarness *harness, double seconds, GError **error);

/* The first of cells that lies beyond the board, or NULL. */
const LifePoint *life_case_find_stray (LifeCase self, const GArray *cells);
