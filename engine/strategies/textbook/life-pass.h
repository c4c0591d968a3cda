#pragma once

#include "engine/base/life-inline.h"
#include "engine/strategies/textbook/life-algorithm.h"

/* What the textbook algorithms are written with.
 *
 * Each is written once, for one cell. LIFE_DEFINE_PASS compiles it twice, and in the loop whose
 * observer is the constant NULL every report is compiled away. */

#define LIFE_REPORT(observer, event, ...)                                                          \
  G_STMT_START                                                                                     \
  {                                                                                                \
    if ((observer) != NULL)                                                                        \
      (observer)->event ((observer), __VA_ARGS__);                                                 \
  }                                                                                                \
  G_STMT_END

typedef struct
{
  int row;
  int column;
  int index;
} LifeCell;

#define LIFE_VISIT_PART(visit, array, part, observer)                                              \
  for (int row = (int) (part).y; row < (part).y + (part).height; row++)                            \
    for (int column = (int) (part).x; column < (part).x + (part).width; column++)                  \
  visit (&(array), (LifeCell){ row, column, row * (array).columns + column }, (observer))

/* The array's fields are copied because a write to a byte could otherwise alias them. */
#define LIFE_DEFINE_PASS(name, visit)                                                              \
  static void name (const LifeCellArray *shared, LifeRect part, LifeObserver *observer)            \
  {                                                                                                \
    const LifeCellArray array = *shared;                                                           \
                                                                                                   \
    if (observer == NULL)                                                                          \
      LIFE_VISIT_PART (visit, array, part, NULL);                                                  \
    else                                                                                           \
      LIFE_VISIT_PART (visit, array, part, observer);                                              \
  }

LIFE_INLINE guint8
life_pass_read (const guint8 *from, LifeCell cell, LifeObserver *observer)
{
  LIFE_REPORT (observer, read, &from[cell.index], LIFE_PLACE_MIDDLE);
  return from[cell.index];
}

LIFE_INLINE void
life_pass_write (guint8 *to, LifeCell cell, guint8 value, LifeObserver *observer)
{
  to[cell.index] = value;
  LIFE_REPORT (observer, wrote, &to[cell.index]);
}

/* The index of the neighbor at place, or -1 if it lies beyond a dead edge. */
static inline int
life_pass_find_neighbor (const LifeCellArray *array, LifeCell cell, int place)
{
  int row = cell.row + place / 3 - 1;
  int column = cell.column + place % 3 - 1;

  if (row >= 0 && row < array->rows && column >= 0 && column < array->columns)
    return row * array->columns + column;
  if (!array->wraps)
    return -1;
  return (row + array->rows) % array->rows * array->columns +
         (column + array->columns) % array->columns;
}

LIFE_INLINE guint
life_pass_count (const LifeCellArray *array,
                 const guint8 *from,
                 LifeCell cell,
                 gboolean (*is_alive) (guint8 value),
                 LifeObserver *observer)
{
  gboolean inland = cell.row > 0 && cell.row < array->rows - 1 && cell.column > 0 &&
                    cell.column < array->columns - 1;
  guint neighbors = 0;

#pragma GCC unroll 9
  for (int place = 0; place < LIFE_N_PLACES; place++)
    {
      int index = inland ? cell.index + (place / 3 - 1) * array->columns + place % 3 - 1
                         : life_pass_find_neighbor (array, cell, place);

      if (place == LIFE_PLACE_MIDDLE || (!inland && index < 0))
        continue;

      LIFE_REPORT (observer, read, &from[index], place);
      neighbors += is_alive (from[index]);
    }

  LIFE_REPORT (observer, counted, cell.index, neighbors);
  return neighbors;
}

static inline gboolean
life_pass_is_one (guint8 value)
{
  return value == 1;
}

/* Writes 0 or 1 to the board if the cell changes. */
LIFE_INLINE void
life_pass_decide (const LifeCellArray *array,
                  LifeCell cell,
                  gboolean alive,
                  guint neighbors,
                  LifeObserver *observer)
{
  gboolean next = life_rule_next (array->rule, alive, neighbors);

  if (next != alive)
    life_pass_write (array->cells, cell, next, observer);
  LIFE_REPORT (observer, decided, cell.index, life_fate_of (alive, next));
}

/* Decides a cell by what from has for it and its neighbors. */
LIFE_INLINE void
life_pass_write_next (const LifeCellArray *array,
                      const guint8 *from,
                      LifeCell cell,
                      LifeObserver *observer)
{
  guint neighbors = life_pass_count (array, from, cell, life_pass_is_one, observer);

  life_pass_decide (array, cell, life_pass_read (from, cell, observer), neighbors, observer);
}
