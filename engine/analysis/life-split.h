#pragma once

#include "engine/analysis/life-cells.h"

/* Parts the first phase of a film into the smallest groups of cells that would each do alone what
 * they do in it. NULL if it is cancelled. */
GPtrArray *
life_film_split (const LifeFilm *self, LifeRule rule, LifeProgress *progress, GError **error);
