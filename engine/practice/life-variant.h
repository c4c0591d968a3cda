#pragma once

#include "engine/practice/life-mistake.h"
#include "engine/practice/life-values.h"

/* A wrong way to compute a generation, as it differs from the right one, which is all zeros. Sides
 * are masks of left, right, top and bottom, from the lowest bit on. */
typedef struct
{
  LifeMistake mistake;
  guint missed;     /* a mask of places that are not counted */
  guint added;      /* and of those that are counted once too often, the middle included */
  int misread[4];   /* by LifeFate: by how much a neighbor that has been visited is counted wrong */
  guint by_columns; /* the order of the visits */
  guint wrapping;   /* sides beyond which the opposite one is read */
  guint ignored;    /* sides whose own cells count as beyond the edge */
  guint skipped;    /* sides whose cells are not visited */
  guint clears;     /* those then die, as in a new array */
  guint stale;      /* 1 if the count is reset only with each row, and 2 if never */
  guint swapped;    /* 1 if it counts around (column, row), and 2 if it takes the state there too */
  guint shared;     /* 1 if each row overwrites the same one, and 2 if it only adds its cells */
  guint by_rows;    /* a row is written only once all of it has been counted */
} LifeVariant;

/* Those that make one mistake, the commonest first. A few of each kind come before n_common. */
const LifeVariant *life_variants (guint *n_variants, guint *n_common);

/* Makes the mistakes of both, which are of different kinds. */
LifeVariant life_variant_combine (const LifeVariant *self, const LifeVariant *other);

LifeValues *life_variant_run (const LifeVariant *self, const LifeValues *board);

/* Masks of the counts at which a cell went from one state to another. */
typedef struct
{
  guint counts[2][2];
} LifeOutcomes;

/* Adds to outcomes what the variant would have counted, had it turned board into result under some
 * rule. FALSE if no rule can do that, and agree with outcomes. */
gboolean life_variant_follow (const LifeVariant *self,
                              const LifeValues *board,
                              const LifeValues *result,
                              LifeOutcomes *outcomes);
