#pragma once

#include "engine/search/life-dish.h"

/* The longest period that is told in a dish. */
#define LIFE_ASH_PERIOD_MAX 32

/* Tells what the cells that a soup has left are. It takes each cluster that is new to it apart,
 * and remembers the answer. For one thread at a time. */
typedef struct _LifeAsh LifeAsh;

LifeAsh *life_ash_new (LifeRule *rule);
void life_ash_free (LifeAsh *self);

/* Adds the apgcode of each object to codes. Those last until the next call. envelope has the cells
 * of all phases, which are erased. Fails if anything moves, does not repeat, or is too large. */
gboolean life_ash_count (LifeAsh *self, const LifeDish *dish, LifeDish *envelope, GPtrArray *codes);
