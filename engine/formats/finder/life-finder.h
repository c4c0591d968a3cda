#pragma once

#include "engine/formats/finder/life-finding.h"

/* Finds the first board in a text that may have anything around it: prose, a caption, forum tags,
 * an assignment, or the other keys of an object. All of this takes time linear in the text. */
LifeFinding life_find_board (LifeSpan text, LifeProgress *progress);

/* The same in a part of a text, where the two kinds that need all of it are left out. */
LifeFinding life_find_next_board (LifeSpan text, LifeProgress *progress);

/* Those two. They take rows with any mistakes. */

/* Rows of numbers from below the titles to the end. Unless is_certain is set, they may be a board
 * of another kind. */
LifeFinding life_find_sheet (LifeSpan text, gboolean *is_certain);

/* A sheet that fills the text with one mark and empty cells. */
LifeFinding life_find_marks (LifeSpan text);

/* Lists of numbers, alone or after an assignment. */
LifeFinding life_find_lists (LifeSpan text);

/* The others. Each finds the first of its kind. */

/* Lists in a list, or strings in a list, as programming languages write them. */
LifeFinding life_find_literal (LifeSpan text);

/* Whether after is no more than the end of a statement, and comments. */
gboolean life_literal_ends_text (LifeSpan after);

/* A board with a line for each row. It starts before limit. */
LifeFinding life_find_lines (LifeSpan text, const char *limit, LifeProgress *progress);

LifeFinding life_find_link (LifeSpan text);

/* Lua or Python that starts before board, which may be nothing. Code counts as a script only if it
 * drives a Life program, or if board is a pattern file in one of its strings. */
LifeFinding life_find_script (LifeSpan text, const LifeFinding *board);
