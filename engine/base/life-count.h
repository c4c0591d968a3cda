#pragma once

#include <glib.h>

/* A number of cells. The plane has room for more than 2^122 of them. */
typedef unsigned __int128 LifeCount;

/* Bare digits, for files and programs. */
char *life_count_to_string (LifeCount count);

/* With the locale's separators between thousands, for people. */
char *life_count_format (LifeCount count);

/* The same up to max_digits, and rounded beyond: "1.23e15". */
char *life_count_format_briefly (LifeCount count, guint max_digits);

/* For ngettext(), which cannot take every count. */
gulong life_count_get_plural (LifeCount count);

/* Reads a whole number as people type one: "1500", "1,500", "-20", "2^30" or "1e9". FALSE if it is
 * none, or further from 0 than 2^60. */
gboolean life_count_parse (const char *text, gint64 *number);
