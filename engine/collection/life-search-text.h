#pragma once

#include <glib.h>

/* Without case and accents. */
char *life_search_fold (const char *text);

/* Whether each word of search is part of text. Both are folded. */
gboolean life_search_matches (const char *search, const char *text);

/* 0 if name is what search says, 1 if it starts with that, and otherwise 2. Both are folded.
 * Spaces, hyphens and underscores do not count, since the names of files often lack them. */
guint life_search_rank (const char *search, const char *name);
