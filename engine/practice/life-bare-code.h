#pragma once

#include <glib.h>

/* A source with spaces for its comments and for what its literals hold, on the same lines. language
 * is a toolchain's id; then it gives NULL if one of those never ends. With NULL for a language that
 * is not known, it does what it can. */
char *life_bare_code (const char *source, const char *language);
