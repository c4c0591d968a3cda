#pragma once

#include "engine/analysis/life-census.h"

/* What becomes of a soup. */
typedef enum
{
  LIFE_SOUP_GROWS, /* for ever, by a gun or a puffer */
  LIFE_SOUP_EXPLODES,
  LIFE_SOUP_UNSETTLED,
  LIFE_SOUP_SETTLES,
  LIFE_N_ODD_FATES = LIFE_SOUP_SETTLES,
} LifeSoupFate;

/* "grows", "explodes" and "unsettled". */
const char *life_soup_fate_to_id (LifeSoupFate fate);

/* How many of the longest-lived soups are kept, and of those with each odd fate. */
#define LIFE_TALLY_LISTED 10

typedef struct
{
  char *code; /* as life_census_entry_dup_code() gives it */
  guint64 count;
  guint64 soup; /* the first that made it */
} LifeTallyRow;

typedef struct
{
  guint64 soup;
  guint64 generations; /* after which it has settled */
} LifeLifespan;

/* What the first so many soups have come to. It does not depend on the order in which they are
 * added. */
typedef struct
{
  guint64 n_soups;
  GHashTable *rows; /* by their codes */
  GArray *longest;  /* of LifeLifespan, the longest first */

  /* The objects of these soups are not counted. */
  struct
  {
    guint64 count;
    GArray *soups; /* the numbers of the first ones, as guint64 */
  } odd[LIFE_N_ODD_FATES];
} LifeTally;

LifeTally *life_tally_new (void);
LifeTally *life_tally_copy (const LifeTally *self);
void life_tally_free (LifeTally *self);

void life_tally_add_object (LifeTally *self, const char *code, guint64 count, guint64 soup);
void life_tally_add_census (LifeTally *self, const LifeCensus *census, guint64 soup);
void life_tally_add_odd (LifeTally *self, LifeSoupFate fate, guint64 soup);
void life_tally_add_lifespan (LifeTally *self, LifeLifespan lifespan);
void life_tally_add (LifeTally *self, const LifeTally *other);

/* Puts the longer first. */
int life_lifespan_compare (gconstpointer a, gconstpointer b);
/* Whether it would be among the longest. */
gboolean life_tally_would_list (const LifeTally *self, LifeLifespan lifespan);

/* The rows, which stay the tally's. Of two that are as common, the earlier find comes first,
 * but among the rarest a still life comes after what is more sought after. */
GPtrArray *life_tally_list (const LifeTally *self, gboolean rarest_first);

guint64 life_tally_count_objects (const LifeTally *self);
guint64 life_tally_count_odd (const LifeTally *self);

/* Whether enough soups have been run to say that most of them do not settle. */
gboolean life_tally_is_explosive (const LifeTally *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeTally, life_tally_free)
