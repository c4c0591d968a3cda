#pragma once

#include <glib.h>

/* In bare code whose braces do not pair up, the line of the one that its indentation shows to be
 * left over, counted from 1, and whether that lacks its closing one. 0 if they pair up, or if a
 * preprocessor may see to that. */
guint life_braces_find_unpaired (const char *code, gboolean *is_missing);
