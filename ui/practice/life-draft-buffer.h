#pragma once

#include "engine/practice/life-drafts.h"

#include <gtksourceview/gtksource.h>

/* A draft, which stores itself soon after each change, and keeps trying if that
 * fails.
 *
 * Signals:
 *   failed (GError)   it could not be stored, for the first time since it last could */
#define LIFE_TYPE_DRAFT_BUFFER (life_draft_buffer_get_type ())
G_DECLARE_FINAL_TYPE (LifeDraftBuffer, life_draft_buffer, LIFE, DRAFT_BUFFER, GtkSourceBuffer)

/* All windows get the same, so that none stores an older text over a newer. */
GtkTextBuffer *life_draft_buffer_dup (LifeDraft draft, GError **error);
