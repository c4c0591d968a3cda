#pragma once

#include "engine/base/life-span.h"

/* Mail, forums and Markdown quote a line by putting > before it, once more for each reply. */

/* The line less those marks and the blanks before and after them. */
LifeSpan life_quotation_strip (LifeSpan line);

/* The same for a row of cells, in which > may be a sign and a space a cell. There only marks with a
 * space after them count, and only that space is theirs. */
LifeSpan life_quotation_strip_row (LifeSpan line);

/* A copy of text with spaces for the marks, so that all else keeps its line and column. */
char *life_quotation_erase (LifeSpan text);
