#pragma once

#include "engine/board/life-board.h"
#include "engine/strategies/textbook/life-algorithm.h"

/* A small board as a solution has it: any whole number in each cell, row after row. */
typedef struct
{
  int rows;
  int columns;
  int cells[];
} LifeValues;

/* All 0. */
LifeValues *life_values_new (int rows, int columns);
LifeValues *life_values_copy (const LifeValues *self);

LifeValues *life_values_from_board (LifeBoard *board, LifeRect area);
LifeBoard *life_values_to_board (const LifeValues *self);

/* The whole numbers in a text, as int. */
GArray *life_find_numbers (const char *text);
/* A board of that size at the end of a text, as numbers or as a picture, and where it starts. NULL
 * if there is none. */
LifeValues *life_values_parse_like (const char *text, const LifeValues *like, const char **start);

/* Either may be NULL, which equals nothing. */
gboolean life_values_equal (const LifeValues *self, const LifeValues *other);
/* As "[[0,1],[2,3]]". */
char *life_values_to_matrix (const LifeValues *self);

/* These take a board of 0 and 1, with dead edges, under Life. */
guint life_values_count_neighbors (const LifeValues *self, int index);
LifeValues *life_values_advance (const LifeValues *self);

static inline int
life_values_get_size (const LifeValues *self)
{
  return self->rows * self->columns;
}

static inline int
life_values_get_index (const LifeValues *self, LifePoint cell)
{
  return (int) (cell.y * self->columns + cell.x);
}

static inline LifePoint
life_values_get_point (const LifeValues *self, int index)
{
  return (LifePoint){ index % self->columns, index / self->columns };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeValues, g_free)
