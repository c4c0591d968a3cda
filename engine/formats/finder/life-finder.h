#pragma once

#include "engine/formats/finder/life-finding.h"

/* Finds the first board in a text that may have anything around it: prose, a caption, forum tags,
 * an assignment, or the other keys of an object. All of this takes time linear in the text. */
LifeFinding life_find_board (LifeSpan text, LifeProgress *progress);

/* Its parts. Each finds the first of its kind. */

/* Lists in a list, or strings in a list, as programming languages write them. */
LifeFinding life_find_literal (LifeSpan text);

/* A board with a line for each row. It starts before limit. */
LifeFinding life_find_lines (LifeSpan text, const char *limit, LifeProgress *progress);

LifeFinding life_find_link (LifeSpan text);

/* Lua or Python that starts before board, which may be nothing. Code counts as a script only if it
 * drives a Life program, or if board is a pattern file in one of its strings. */
LifeFinding life_find_script (LifeSpan text, const LifeFinding *board);
