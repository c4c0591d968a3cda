#pragma once

#include "engine/analysis/life-census.h"
#include "engine/search/life-tally.h"

/* The slow and general way to run a soup, which defines the results of a search. All of it blocks.
 *
 * A soup explodes if it has more than this population in the first generation named here, or in
 * twice that, four times that, and so on. */
#define LIFE_SOUP_POPULATION_MAX 20000
#define LIFE_SOUP_FIRST_COUNT 240

/* If it settles, *census is that of some generation from then on. */
gboolean life_soup_find_fate (
  LifeBoard *soup, LifeSoupFate *fate, LifeCensus **census, LifeProgress *progress, GError **error);

/* The generation in which it settles, given one by which it has. */
gboolean life_soup_find_lifespan (
  LifeBoard *soup, guint64 bound, guint64 *lifespan, LifeProgress *progress, GError **error);

/* Where an object first stands by itself, to stay. */
typedef struct
{
  guint64 generation;
  LifeRect box;
} LifeOrigin;

/* Fails if the soup does not settle into an object with that code. */
gboolean life_soup_find_origin (
  LifeBoard *soup, const char *code, LifeOrigin *origin, LifeProgress *progress, GError **error);
