#pragma once

#include "engine/practice/life-challenge.h"

/* The names that a solution's function may have, the likeliest first, in the simple form. */
GStrv life_function_list_names (LifeShape shape);

/* In lower case and without underscores, so that one name serves the habits of all languages. */
char *life_function_simplify (const char *name);

/* Whether the board that a function of that simple name returns is its result. */
gboolean life_function_may_return (const char *name);

/* Says that there is no such function, and what it would be. */
const char *life_function_describe_lack (LifeShape shape);

/* "board", "rows" or "cells", as drivers and the files of blanks have it. */
const char *life_shape_get_id (LifeShape shape);
