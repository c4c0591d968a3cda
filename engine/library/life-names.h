#pragma once

#include "engine/analysis/life-census.h"
#include "engine/analysis/life-identity.h"
#include "engine/library/life-library.h"

/* What people call the things that analysis finds. All of it is for any thread. */

/* The classic of the same rule whose cells these are, in any place, orientation and phase, or
 * NULL. The first call runs the whole library, which takes some milliseconds. */
const LifeEntry *life_recognize (LifeBoard *board);

typedef struct
{
  const LifeEntry *entry; /* NULL for no name */
  gboolean is_of_start;   /* and not of what the board becomes */
} LifeName;

/* identity is what has been learned of board. */
LifeName life_name_identity (const LifeIdentity *identity, LifeBoard *board);

/* Such as "Block" or "Starts as: Acorn". NULL for no name. */
char *life_name_describe (LifeName name);

typedef struct
{
  const char *name; /* in English, or NULL */
  double rarity;    /* one object in so many that soups leave is this one, or 0 */
} LifeObjectName;

/* An object keeps the name that it has in Conway's Life wherever it goes through the same phases.
 */
LifeObjectName life_name_code (const char *code, LifeRule *rule);

/* Gives the entries the names and rarities that are known, and puts the commonest first. */
void life_name_census (LifeCensus *census);

/* Its name in the user's language, or else its apgcode, or else what it is. */
char *life_census_entry_describe (const LifeCensusEntry *self);
