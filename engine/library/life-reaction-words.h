#pragma once

#include "engine/search/life-reaction.h"

/* For people: a few words, such as "Leaves: Block", and the objects, such as "2 × Blinker, Glider".
 * The second is NULL where the first says it all. */
char *life_reaction_summarize (const LifeReaction *self);
char *life_reaction_explain (const LifeReaction *self);

/* Whether it leaves so much that hardly anybody wants it for all that it leaves. */
gboolean life_reaction_is_mess (const LifeReaction *self);

/* Whether it leaves an object with that code, or with that text in its name, in any case.
 * "kickback" asks for one that is sent back. */
gboolean life_reaction_makes (const LifeReaction *self, const char *text);
