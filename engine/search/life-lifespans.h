#pragma once

#include "engine/search/life-soup.h"
#include "engine/search/life-tally.h"

/* Given a LifeLifespan for some soups that may be too long, adds to the tally the true ones that
 * are long enough for it, and empties bounds. It blocks. It cannot be cancelled, since the tally
 * would then lack a soup that it counts, but it takes only a moment. */
void life_lifespans_add (const LifeSoups *soups, GArray *bounds, LifeTally *tally, guint threads);
