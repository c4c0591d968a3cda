/* A true lifespan takes as long as a hundred soups. So the longest bounds are tried first, after
 * which no other is worth it. */

#include "engine/search/life-lifespans.h"

#include "engine/search/life-crew.h"
#include "engine/search/life-soup-fate.h"

typedef struct
{
  const LifeSoups *soups;
  GArray *bounds;

  GMutex mutex; /* for the rest */
  LifeTally *tally;
  guint next;
} LifespanWork;

static gboolean
is_worth_trying (const LifespanWork *self)
{
  return self->next < self->bounds->len &&
         life_tally_would_list (self->tally,
                                g_array_index (self->bounds, LifeLifespan, self->next));
}

static void
try_bounds (gpointer work)
{
  LifespanWork *self = work;

  g_mutex_lock (&self->mutex);
  while (is_worth_trying (self))
    {
      LifeLifespan lifespan = g_array_index (self->bounds, LifeLifespan, self->next++);

      g_mutex_unlock (&self->mutex);

      g_autoptr (LifeBoard) soup = life_soups_dup_board (self->soups, lifespan.soup);
      gboolean is_found =
        life_soup_find_lifespan (soup, lifespan.generations, &lifespan.generations, NULL, NULL);

      g_mutex_lock (&self->mutex);
      if (is_found)
        life_tally_add_lifespan (self->tally, lifespan);
    }
  g_mutex_unlock (&self->mutex);
}

void
life_lifespans_add (const LifeSoups *soups, GArray *bounds, LifeTally *tally, guint threads)
{
  LifespanWork work = { soups, bounds, .tally = tally };

  g_array_sort (bounds, life_lifespan_compare);
  g_mutex_init (&work.mutex);
  if (is_worth_trying (&work))
    {
      g_autoptr (LifeCrew) crew = life_crew_start (threads, try_bounds, &work, NULL);

      if (crew == NULL)
        try_bounds (&work);
    }
  g_mutex_clear (&work.mutex);
  g_array_set_size (bounds, 0);
}
