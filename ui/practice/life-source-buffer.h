#pragma once

#include "engine/practice/life-toolchain.h"

#include <gtksourceview/gtksource.h>

/* Code in one language, in the colors of the theme.
 *
 * Signals:
 *   failed (GError)   a draft could not be stored, for the first time since it last could */
#define LIFE_TYPE_SOURCE_BUFFER (life_source_buffer_get_type ())
G_DECLARE_FINAL_TYPE (LifeSourceBuffer, life_source_buffer, LIFE, SOURCE_BUFFER, GtkSourceBuffer)

GtkTextBuffer *life_source_buffer_new (const LifeToolchain *toolchain, const char *text);

/* The draft of a language, which stores itself soon after each change, and keeps trying if that
 * fails. All windows get the same, so that none stores an older text over a newer. */
GtkTextBuffer *life_source_buffer_dup_draft (const LifeToolchain *toolchain, GError **error);
