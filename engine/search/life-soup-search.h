#pragma once

#include "engine/search/life-soup.h"
#include "engine/search/life-tally.h"

#define LIFE_SOUPS_MAX (G_GUINT64_CONSTANT (1) << 53)

/* Gets the tally as it grows, a few times a second, on the thread that runs the search. */
typedef void (*LifeTallyFunc) (const LifeTally *tally, gpointer data);

typedef struct
{
  const LifeSoups *soups;
  guint64 n_soups;      /* in all, with those that the tally has */
  guint threads;        /* 0 for as many as there are processors */
  LifeTallyFunc report; /* may be NULL */
  gpointer data;
  gboolean reports_lifespans; /* else they may be missing until the end, which is quicker */
} LifeSoupSearch;

/* Goes on with the soups after those in the tally. It blocks. After a cancel the tally is that of
 * the first so many soups all the same, so the search can be taken up again. */
gboolean life_soup_search_run (const LifeSoupSearch *self,
                               LifeTally *tally,
                               LifeProgress *progress,
                               GError **error);
