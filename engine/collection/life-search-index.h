#pragma once

#include "engine/collection/life-collection.h"

/* What a search of a collection looks through. Immutable. Making one blocks. */
typedef struct _LifeSearchIndex LifeSearchIndex;

/* Of the paths alone, for which it reads nothing. */
LifeSearchIndex *life_search_index_new (LifeCollection *collection);

/* Also of each pattern's name and author, and the start of its comments. */
LifeSearchIndex *
life_search_index_read (LifeCollection *collection, LifeProgress *progress, GError **error);

void life_search_index_free (LifeSearchIndex *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeSearchIndex, life_search_index_free)

/* The positions, as guint, of the files that have each word of search, which is folded. Those with
 * just that name come first, then names that start with it, then other names and paths, and then
 * authors and comments. */
GArray *life_search_index_find (const LifeSearchIndex *self, const char *search);
