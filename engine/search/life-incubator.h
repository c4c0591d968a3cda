#pragma once

#include "engine/search/life-soup.h"
#include "engine/search/life-tally.h"

/* Runs many soups side by side, each in a dish, so that their tiles fill the vector lanes. A soup
 * that outgrows its dish, or leaves something unusual, is run again by life_soup_find_fate(). It
 * gets faster with what it has seen, but its results stay the same. For one thread at a time. */
typedef struct _LifeIncubator LifeIncubator;

LifeIncubator *life_incubator_new (const LifeSoups *soups);
void life_incubator_free (LifeIncubator *self);

/* Adds so many soups to the tally, all but their lifespans. Instead, bounds gets a LifeLifespan for
 * each that settles, which may be too long. It fails only if it is cancelled. */
gboolean life_incubator_run (LifeIncubator *self,
                             guint64 first,
                             guint64 n_soups,
                             LifeTally *tally,
                             GArray *bounds,
                             LifeProgress *progress,
                             GError **error);

/* How many soups had to be run again. */
guint64 life_incubator_count_reruns (LifeIncubator *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeIncubator, life_incubator_free)
