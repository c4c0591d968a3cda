#pragma once

#include "engine/analysis/life-settling.h"

#define LIFE_CENSUS_GENERATIONS 1000000

/* All the objects of one kind, in any phase and orientation. */
typedef struct
{
  char *apgcode; /* NULL if it is too large for one, or needs the board's edges */
  LifeBoard *sample;
  GArray *places; /* a LifeRect for each */
  guint period;   /* 0 for what does not repeat by itself */
  gboolean moves;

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
/* Of one that is known to have. */
LifeCensus *
life_census_count (const LifeSettling *settling, const LifeLookahead *lookahead, GError **error);
/* Of the board as it is, settled or not. What does not repeat by itself is listed as unnamed. */
LifeCensus *life_census_take_now (LifeBoard *board, const LifeLookahead *lookahead, GError **error);

/* Its apgcode, or for what is too large for one, what Catagolue has instead: "ov_p30". */
char *life_census_entry_dup_code (const LifeCensusEntry *self);

void life_census_free (LifeCensus *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeCensus, life_census_free)
