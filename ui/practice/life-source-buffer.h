#pragma once

#include "engine/practice/life-toolchain.h"
#include <gtksourceview/gtksource.h>

/* Code in one language, in the colors of the theme. The second makes that of an empty
 * GtkSourceBuffer. */
GtkTextBuffer *life_source_buffer_new (const LifeToolchain *toolchain, const char *text);
void
life_source_buffer_fill (GtkTextBuffer *self, const LifeToolchain *toolchain, const char *text);
