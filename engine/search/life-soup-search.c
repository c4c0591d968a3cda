/* Each thread takes a stretch of soups at a time, and tallies it by itself. The caller adds the
 * stretches up in their order, so a slow soup keeps no other thread from working. */

#include "engine/search/life-soup-search.h"

#include "engine/search/life-crew.h"
#include "engine/search/life-incubator.h"
#include "engine/search/life-lifespans.h"

/* A stretch is as long as takes about this time. Its last soups leave lanes empty, and a cancel
 * loses it. */
#define STRETCH_TIME (40 * G_TIME_SPAN_MILLISECOND)
#define STRETCH_TAIL 32
#define BOUNDS_MAX 65536
#define REPORT_INTERVAL (250 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  guint64 first;
  guint64 n_soups;
  LifeTally *tally;
  GArray *bounds; /* of LifeLifespan */
  gboolean is_done;
} Stretch;

typedef struct
{
  const LifeSoupSearch *search;
  LifeProgress *progress;
  GArray *bounds; /* of the soups in the tally that may be among the longest-lived */

  GMutex mutex; /* for the rest */
  guint64 next;
  GQueue stretches;
} SoupWork;

static void
stretch_free (gpointer data)
{
  g_autofree Stretch *stretch = data;

  life_tally_free (stretch->tally);
  g_array_unref (stretch->bounds);
}

/* Hands in the last one, which may be NULL. Returns NULL once all soups are taken. */
static Stretch *
take_stretch (SoupWork *self, Stretch *last, guint64 length)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  if (last != NULL)
    last->is_done = TRUE;
  if (self->next >= self->search->n_soups)
    return NULL;

  guint64 n_left = self->search->n_soups - self->next;
  Stretch *stretch = g_new (Stretch, 1);

  /* Towards the end they get shorter, so that the threads finish together. */
  *stretch = (Stretch){ self->next, CLAMP (MIN (length, n_left / 4 + STRETCH_TAIL), 1, n_left),
                        life_tally_new (), g_array_new (FALSE, FALSE, sizeof (LifeLifespan)) };
  self->next += stretch->n_soups;
  g_queue_push_tail (&self->stretches, stretch);
  return stretch;
}

static void
run_stretches (gpointer work)
{
  SoupWork *self = work;
  g_autoptr (LifeIncubator) incubator = life_incubator_new (self->search->soups);
  guint64 length = 1;

  for (Stretch *stretch = NULL; (stretch = take_stretch (self, stretch, length)) != NULL;)
    {
      gint64 start = g_get_monotonic_time ();

      if (!life_incubator_run (incubator, stretch->first, stretch->n_soups, stretch->tally,
                               stretch->bounds, self->progress, NULL))
        return;
      length = g_get_monotonic_time () - start < STRETCH_TIME ? 2 * stretch->n_soups
                                                              : stretch->n_soups / 2;
    }
}

static Stretch *
pop_done (SoupWork *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  const Stretch *first = g_queue_peek_head (&self->stretches);

  return first != NULL && first->is_done ? g_queue_pop_head (&self->stretches) : NULL;
}

static void
collect (SoupWork *self, LifeTally *tally, gboolean is_last)
{
  for (Stretch *stretch; (stretch = pop_done (self)) != NULL; stretch_free (stretch))
    {
      life_tally_add (tally, stretch->tally);
      for (guint i = 0; i < stretch->bounds->len; i++)
        if (life_tally_would_list (tally, g_array_index (stretch->bounds, LifeLifespan, i)))
          g_array_append_val (self->bounds, g_array_index (stretch->bounds, LifeLifespan, i));
    }
  if (is_last || self->search->reports_lifespans || self->bounds->len > BOUNDS_MAX)
    life_lifespans_add (self->search->soups, self->bounds, tally, self->search->threads);
  life_progress_set_fraction (self->progress,
                              (double) tally->n_soups / (double) MAX (self->search->n_soups, 1));
  if (self->search->report != NULL)
    self->search->report (tally, self->search->data);
}

gboolean
life_soup_search_run (const LifeSoupSearch *self,
                      LifeTally *tally,
                      LifeProgress *progress,
                      GError **error)
{
  g_autoptr (GArray) bounds = g_array_new (FALSE, FALSE, sizeof (LifeLifespan));
  SoupWork work = { self, progress, bounds, .next = tally->n_soups };

  g_mutex_init (&work.mutex);

  g_autoptr (LifeCrew) crew = life_crew_start (self->threads, run_stretches, &work, error);

  for (gboolean is_over = crew == NULL; !is_over;)
    {
      is_over = life_crew_wait (crew, REPORT_INTERVAL);
      collect (&work, tally, is_over);
    }
  g_queue_clear_full (&work.stretches, stretch_free);
  g_mutex_clear (&work.mutex);
  return crew != NULL &&
         (tally->n_soups >= self->n_soups || !life_progress_is_cancelled (progress, error));
}
