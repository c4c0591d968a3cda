#pragma once

#include "engine/base/life-i18n.h"
#include "engine/walkthrough/trace/life-trace.h"

/* The parts of Bit-Parallel. Its steps are "gates" for each live neighbor of one cell, "prepare",
 * one "shift", and for each row an "add" for each word that is not 0, a "carry" for each carry that
 * is not 0, and "rule". */

#define LIFE_N_PLANES_MAX 4

enum
{
  LIFE_WORD_PANE_WORDS = LIFE_BOARD_PANE + 1,
  LIFE_WORD_PANE_GATES,
};

/* The rows of the pane of words: what goes into an operation, and what comes out. The planes of the
 * count lie above them. */
enum
{
  LIFE_WORD_OLD,
  LIFE_WORD_IN,
  LIFE_WORD_SUM,
  LIFE_WORD_CARRY,
  LIFE_N_WORDS,
};

/* The notes of a step. */
enum
{
  LIFE_WORD_PLACE,  /* of the neighbors that are added */
  LIFE_WORD_PLANE,  /* the highest that they have reached */
  LIFE_WORD_COUNT,  /* so far, in the column that is followed */
  LIFE_WORD_N_BOTH, /* columns in which 1 meets 1 in that plane */
};

extern const LifeReason life_word_lesson_reasons[];

void life_word_lesson_record (LifeTrace *trace);
void life_word_lesson_ask (LifeTrace *trace, GArray *questions);
gboolean life_word_lesson_suits (LifeTrace *trace);

static inline gboolean
life_word_lesson_is_life (LifeTrace *trace)
{
  return life_rule_equal (life_board_get_rule (life_trace_get_board (trace)), life_rule_conway ());
}

/* Under Life a count of 8 may pass for 0, which saves the fourth plane. */
static inline int
life_word_lesson_count_planes (LifeTrace *trace)
{
  return LIFE_N_PLANES_MAX - life_word_lesson_is_life (trace);
}

/* Upwards, so that a column reads as a binary number from the top. It is its own inverse. */
static inline int
life_word_row_of_plane (int plane)
{
  return -1 - plane;
}
