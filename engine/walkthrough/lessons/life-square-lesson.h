#pragma once

#include "engine/base/life-i18n.h"
#include "engine/walkthrough/trace/life-trace.h"

/* The parts of HashLife. After "prepare", a square that is taken apart has the steps "split",
 * "recall" or "compute" for each of nine parts, and "join". One new part comes after "enter", with
 * steps of its own. The leaps follow: "leap", the nine parts, "group", four more parts, and "join".
 */

#define LIFE_BASE_SIDE 4

enum
{
  LIFE_SQUARE_PANE_WHOLE = LIFE_BOARD_PANE + 1,
  LIFE_SQUARE_PANE_NINE,
  LIFE_SQUARE_PANE_FUTURE,
  LIFE_SQUARE_PANE_MEMORY,
};

/* The notes of a step. */
enum
{
  LIFE_SQUARE_SIDE, /* this and the next are of the whole square */
  LIFE_SQUARE_GENERATIONS,
  LIFE_SQUARE_N_COMPUTED, /* within a part, or at "group" among the nine */
  LIFE_SQUARE_N_RECALLED,
  LIFE_SQUARE_N_ALIVE, /* in the future that has been found */
};

extern const LifeReason life_square_lesson_reasons[];

void life_square_lesson_record (LifeTrace *trace);
void life_square_lesson_ask (LifeTrace *trace, GArray *questions);

/* Whether a square goes as far ahead as it can, in two halves. */
static inline gboolean
life_square_leaps (int side, int generations)
{
  return generations == side / 4;
}

/* How far ahead its parts go. */
static inline int
life_square_get_stride (int side, int generations)
{
  return life_square_leaps (side, generations) ? generations / 2 : generations;
}
