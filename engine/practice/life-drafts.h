#pragma once

#include "engine/practice/life-toolchain.h"

/* What the user has typed for a challenge in a language, as a plain file among the user's data. */
typedef struct
{
  const LifeChallenge *challenge;
  const LifeToolchain *toolchain;
} LifeDraft;

/* An empty function if there is no draft yet. NULL if there is one that cannot be read. */
char *life_draft_load (LifeDraft self, GError **error);
/* All or nothing. known is the text as last loaded or stored. A draft that differs from it was
 * written by another instance, and is kept under a name with the time in it. */
gboolean life_draft_store (LifeDraft self, const char *text, const char *known, GError **error);
