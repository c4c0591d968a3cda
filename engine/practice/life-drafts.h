#pragma once

#include "engine/practice/life-toolchain.h"

/* What the user has typed in each language, as plain files among the user's data. */

/* An empty function if there is no draft yet. NULL if there is one that cannot be read. */
char *life_draft_load (const LifeToolchain *toolchain, GError **error);
/* All or nothing. known is the text as last loaded or stored. A draft that differs from it was
 * written by another instance, and is kept under a name with the time in it. */
gboolean life_draft_store (const LifeToolchain *toolchain,
                           const char *text,
                           const char *known,
                           GError **error);
