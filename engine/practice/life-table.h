#pragma once

#include "engine/practice/life-values.h"

/* Drivers take and give tables of any size, also without rows. A set of cells is a table of two
 * columns, which hold each cell's row and column. */

/* From its rows, its columns and its numbers. Each gives NULL if the text is no such table. */
LifeValues *life_table_parse (const char *text);
LifeValues *life_table_parse_board (const char *text); /* small enough to show */
GArray *life_table_parse_cells (const char *text);

/* cells holds LifePoint, as the array above does. */
LifeValues *life_table_from_cells (const GArray *cells);
