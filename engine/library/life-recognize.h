#pragma once

#include "engine/library/life-library.h"

/* The classic of the same rule whose cells these are, in any place, orientation and phase, or
 * NULL. The first call runs the whole library, which takes some milliseconds. For any thread. */
const LifeEntry *life_recognize (LifeBoard *board);
