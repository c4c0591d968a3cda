#include "engine/api/lf-private.h"
#include "engine/base/life-i18n.h"
#include "engine/library/life-findings.h"
#include "engine/search/life-soup-search.h"

#define THREADS_MAX 1024

struct _LfSearch
{
  GObject parent_instance;

  LifeSoups soups;
  GMutex running; /* so that runs take turns */
  GMutex mutex;   /* for the tally */
  LifeTally *tally;
};

G_DEFINE_FINAL_TYPE (LfSearch, lf_search, G_TYPE_OBJECT)

static void
lf_search_finalize (GObject *object)
{
  LfSearch *self = LF_SEARCH (object);

  life_soups_clear (&self->soups);
  life_tally_free (self->tally);
  g_mutex_clear (&self->running);
  g_mutex_clear (&self->mutex);

  G_OBJECT_CLASS (lf_search_parent_class)->finalize (object);
}

static void
lf_search_class_init (LfSearchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lf_search_finalize;
}

/* A binding may make one without lf_search_new(). */
static void
lf_search_init (LfSearch *self)
{
  life_soups_init (&self->soups, "", life_symmetries (), life_rule_conway (), NULL);
  self->tally = life_tally_new ();
  g_mutex_init (&self->running);
  g_mutex_init (&self->mutex);
}

LfSearch *
lf_search_new (const char *seed, const char *symmetry, LfRule *rule, GError **error)
{
  g_return_val_if_fail (seed != NULL, NULL);

  g_autoptr (LfSearch) self = g_object_new (LF_TYPE_SEARCH, NULL);
  const LifeSymmetry *found = symmetry != NULL ? life_symmetry_find (symmetry) : life_symmetries ();
  g_autofree char *known = life_symmetries_list ();

  if (found == NULL)
    return lf_fail (error, LF_ERROR_MALFORMED, _ ("There is no symmetry “%s”. Choose from: %s"),
                    symmetry, known);

  life_soups_clear (&self->soups);
  return life_soups_init (&self->soups, seed, found, lf_rule_unwrap (rule), error)
           ? g_steal_pointer (&self)
           : NULL;
}

static LifeTally *
dup_tally (LfSearch *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return life_tally_copy (self->tally);
}

gboolean
lf_search_run (
  LfSearch *self, guint64 n_soups, guint threads, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (LF_IS_SEARCH (self), FALSE);

  g_autoptr (LifeProgress) progress = life_progress_obtain (cancellable);
  g_autoptr (GMutexLocker) turn = g_mutex_locker_new (&self->running);
  LifeTally *tally = dup_tally (self);
  LifeSoupSearch plan = { &self->soups, tally->n_soups + MIN (n_soups, LIFE_SOUPS_MAX),
                          MIN (threads, THREADS_MAX) };
  gboolean is_done = life_soup_search_run (&plan, tally, progress, error);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  life_tally_free (self->tally);
  self->tally = tally;
  return is_done;
}

guint64
lf_search_get_n_soups (LfSearch *self)
{
  g_return_val_if_fail (LF_IS_SEARCH (self), 0);

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return self->tally->n_soups;
}

LfBoard *
lf_search_dup_soup (LfSearch *self, guint64 number)
{
  g_return_val_if_fail (LF_IS_SEARCH (self), NULL);

  return lf_board_wrap (life_soups_dup_board (&self->soups, number));
}

GPtrArray *
lf_search_dup_entries (LfSearch *self)
{
  g_return_val_if_fail (LF_IS_SEARCH (self), NULL);

  g_autoptr (LifeTally) tally = dup_tally (self);
  g_auto (LifeFindings) findings = life_findings_list (tally, self->soups.rule, FALSE);
  GPtrArray *entries = lf_entries_new ();

  for (guint i = 0; i < findings.objects->len; i++)
    {
      const LifeSoupFinding *found = &g_array_index (findings.objects, LifeSoupFinding, i);

      lf_entries_add (entries, found->code, found->known.name, found->count, found->soup);
    }
  return entries;
}

GArray *
lf_search_dup_longest_lived (LfSearch *self)
{
  g_return_val_if_fail (LF_IS_SEARCH (self), NULL);

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  GArray *soups = g_array_new (FALSE, FALSE, sizeof (guint64));

  for (guint i = 0; i < self->tally->longest->len; i++)
    g_array_append_val (soups, g_array_index (self->tally->longest, LifeLifespan, i).soup);
  return soups;
}

guint64
lf_search_get_n_unsettled (LfSearch *self)
{
  g_return_val_if_fail (LF_IS_SEARCH (self), 0);

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return life_tally_count_odd (self->tally);
}

GArray *
lf_search_dup_unsettled (LfSearch *self)
{
  g_return_val_if_fail (LF_IS_SEARCH (self), NULL);

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);
  GArray *soups = g_array_new (FALSE, FALSE, sizeof (guint64));

  for (LifeSoupFate fate = 0; fate < LIFE_N_ODD_FATES; fate++)
    g_array_append_vals (soups, self->tally->odd[fate].soups->data,
                         self->tally->odd[fate].soups->len);
  return soups;
}
