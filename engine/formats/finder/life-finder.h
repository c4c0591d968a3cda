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
