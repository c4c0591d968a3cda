#pragma once

#include <glib.h>

#define LIFE_CACHE_LINE 64
#define LIFE_HUGE_PAGE_SIZE ((gsize) 2 << 20)

/* A block of zeroed memory, which once it is large comes straight from the system. A page then
 * costs nothing until it is touched, growing copies next to nothing, and huge pages are used where
 * the system has them: a hash table on small pages spends much of its time translating addresses.
 */
typedef struct
{
  gpointer data;
  gsize size;
} LifePages;

/* Keeps the contents, but may move them. FALSE, with nothing changed, if the system refuses. */
gboolean life_pages_grow (LifePages *self, gsize size);

void life_pages_clear (LifePages *self);

/* One huge page, not zeroed, to be given back with free(). NULL if the system refuses. */
gpointer life_huge_page_new (void);
