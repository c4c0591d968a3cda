#pragma once

#include "engine/library/life-names.h"
#include "engine/search/life-soup.h"
#include "engine/search/life-tally.h"

/* A line of a search's results: a kind of object, or a soup that is listed for its own sake. */
typedef struct
{
  char *code; /* NULL for a soup */
  LifeObjectName known;
  guint64 count; /* of such objects, or of soups with that fate */
  guint64 soup;  /* the first that made the object */
  LifeSoupFate fate;
  guint64 lifespan; /* of a soup that settles */
} LifeSoupFinding;

/* Three arrays of LifeSoupFinding. Naming thousands of objects takes a moment. */
typedef struct
{
  GArray *objects;
  GArray *odd; /* the first soups of each odd fate */
  GArray *longest;
} LifeFindings;

LifeFindings life_findings_list (const LifeTally *tally, LifeRule *rule, gboolean rarest_first);
void life_findings_clear (LifeFindings *self);

/* An object's name in the user's language, or else its code. For a soup, what becomes of it. */
char *life_soup_finding_describe (const LifeSoupFinding *self);

/* Such as "10,000 soups", and "3 unsettled". The second is NULL if all have settled. */
char *life_findings_describe_count (const LifeTally *tally);
char *life_findings_describe_odd (const LifeTally *tally);

/* A sentence for a search whose tally is explosive. */
char *life_findings_describe_explosive (const LifeTally *tally, LifeRule *rule);

/* In English, with a row for each finding. */
char *life_findings_to_csv (const LifeTally *tally, const LifeSoups *soups);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeFindings, life_findings_clear)
