#pragma once

#include "engine/base/life-i18n.h"
#include "engine/walkthrough/trace/life-trace.h"

/* The parts of Row Buffer. Its steps are "prepare", and for each row "keep", then "count" and
 * "write" for each cell, and "emit". The note of each is the row. */

enum
{
  LIFE_ROW_PANE_INPUT = LIFE_BOARD_PANE + 1,
  LIFE_ROW_PANE_MEMORY,
  LIFE_ROW_PANE_OUTPUT,
};

/* The rows in memory. */
enum
{
  LIFE_ROW_ABOVE,
  LIFE_ROW_PRESENT,
  LIFE_ROW_BELOW,
  LIFE_ROW_OUT,
  LIFE_ROW_FIRST, /* only if the board wraps */
  LIFE_N_ROWS,
};

extern const LifeReason life_row_lesson_reasons[];

void life_row_lesson_record (LifeTrace *trace);
void life_row_lesson_ask (LifeTrace *trace, GArray *questions);
