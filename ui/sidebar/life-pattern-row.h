#pragma once

#include "ui/sidebar/life-thumbnail.h"

/* What the rows of the library and of a folder have in common. */

/* Lets the board of source, if it has one then, be dragged from row. */
void life_pattern_row_make_draggable (GtkWidget *row, LifeBoardSource source, gpointer data);

GtkWidget *life_pattern_row_new_stamp_button (const char *name);

/* Such as "36 cells". */
char *life_pattern_row_summarize (LifeBoard *board);
