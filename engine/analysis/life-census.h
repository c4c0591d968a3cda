#pragma once

#include "engine/analysis/life-cycle.h"

#define LIFE_CENSUS_GENERATIONS 1000000

/* All the objects of one kind, in any phase and orientation. */
typedef struct
{
  char *apgcode; /* NULL if it is too large for one, or needs the board's edges */
  LifeBoard *sample;
  GArray *places; /* a LifeRect for each */

  /* The census leaves these empty, for life_name_census(). */
  const char *name; /* in English */
  double rarity;    /* one object in so many that soups leave is this one */
} LifeCensusEntry;

/* What a board has settled into. */
typedef struct
{
  LifeBoard *board; /* the first generation that has, on which the places are */
  GPtrArray *entries;
  guint n_objects;
} LifeCensus;

/* It blocks. It fails for a board that has not settled within the search's generations. */
LifeCensus *life_census_take (LifeBoard *board, const LifeLookahead *lookahead, GError **error);
/* Of the board as it is, settled or not. What does not repeat by itself is listed as unnamed. */
LifeCensus *life_census_take_now (LifeBoard *board, const LifeLookahead *lookahead, GError **error);

void life_census_free (LifeCensus *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeCensus, life_census_free)
