#pragma once

#include "engine/analysis/life-cycle.h"

#define LIFE_CENSUS_GENERATIONS 1000000

/* All the objects of one kind, in any phase and orientation. */
typedef struct
{
  char *apgcode;    /* NULL if it is too large for one, or needs the board's edges */
  const char *name; /* in English, or NULL */
  double rarity; /* one object in so many that soups leave is this one, or 0 if that is not known */
  LifeBoard *sample;
  GArray *places; /* a LifeRect for each */
} LifeCensusEntry;

/* What a board has settled into. */
typedef struct
{
  LifeBoard *board;   /* the first generation that has, on which the places are */
  GPtrArray *entries; /* the commonest first */
  guint n_objects;
} LifeCensus;

/* It blocks. It fails for a board that has not settled within the search's generations. */
LifeCensus *life_census_take (LifeBoard *board, const LifeSearch *search, GError **error);
/* Of the board as it is, settled or not. What does not repeat by itself is listed as unnamed. */
LifeCensus *life_census_take_now (LifeBoard *board, const LifeSearch *search, GError **error);

void life_census_free (LifeCensus *self);

/* Its name in the user's language, or else its apgcode, or else what it is. */
char *life_census_entry_describe (const LifeCensusEntry *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeCensus, life_census_free)
