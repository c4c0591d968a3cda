#include "engine/session/life-soup-session.h"

#include "engine/base/life-file-replace.h"
#include "engine/base/life-i18n.h"
#include "engine/base/life-job.h"
#include "engine/search/life-soup-search.h"
#include "engine/search/life-tally-file.h"

#include <errno.h>
#include <glib/gstdio.h>

#define POLL_MS 200
#define STORE_INTERVAL (5 * G_TIME_SPAN_SECOND)

/* Reading the file, removing it, or searching on from a report. */
typedef struct
{
  char *path;
  LifeSoupReport *start;
  gint64 start_time;
  gint64 store_time;

  /* Both are atomic, and NULL once they have been fetched. */
  LifeSoupReport *latest;
  char *trouble;
} SessionJob;

struct _LifeSoupSession
{
  GObject parent_instance;

  char *path;
  LifeSoupReport *report;
  char *trouble;

  /* What is wanted. One job at a time brings it about. */
  gboolean is_running;
  gboolean must_remove;
  SessionJob *job;
  LifeProgress *progress;
  guint poll;
};

G_DEFINE_FINAL_TYPE (LifeSoupSession, life_soup_session, G_TYPE_OBJECT)

static LifeSoupSession *shared;

static void proceed (LifeSoupSession *self);

static LifeSoupReport *
report_new (const LifeSoups *soups, const LifeTally *tally, double rate)
{
  LifeSoupReport report = { life_soups_copy (soups), life_tally_copy (tally),
                            life_findings_list (tally, soups->rule, TRUE), rate };

  return g_atomic_rc_box_dup (sizeof report, &report);
}

static void
report_clear (gpointer data)
{
  LifeSoupReport *self = data;

  life_soups_clear (&self->soups);
  life_tally_free (self->tally);
  life_findings_clear (&self->findings);
}

LifeSoupReport *
life_soup_report_ref (LifeSoupReport *self)
{
  return g_atomic_rc_box_acquire (self);
}

void
life_soup_report_unref (LifeSoupReport *self)
{
  g_atomic_rc_box_release_full (self, report_clear);
}

static void
job_free (gpointer data)
{
  g_autofree SessionJob *job = data;

  g_free (job->path);
  g_free (job->trouble);
  g_clear_pointer (&job->start, life_soup_report_unref);
  g_clear_pointer (&job->latest, life_soup_report_unref);
}

static gboolean
read_file (gpointer data, LifeProgress *progress, GError **error)
{
  SessionJob *job = data;
  g_autofree char *text = NULL;
  g_auto (LifeSoups) soups = { 0 };

  if (!g_file_test (job->path, G_FILE_TEST_EXISTS))
    return TRUE;

  g_autoptr (LifeTally) tally = g_file_get_contents (job->path, &text, NULL, error)
                                  ? life_tally_parse (text, &soups, error)
                                  : NULL;
  g_autofree char *aside =
    g_strdup_printf ("%s.%" G_GINT64_FORMAT, job->path, g_get_real_time () / G_TIME_SPAN_SECOND);

  if (tally != NULL)
    job->latest = report_new (&soups, tally, 0);
  else if (g_rename (job->path, aside) == 0)
    g_prefix_error (error, "%s: ", aside);
  return tally != NULL;
}

static gboolean
remove_file (gpointer job, LifeProgress *progress, GError **error)
{
  return g_unlink (((SessionJob *) job)->path) == 0 || errno == ENOENT ||
         life_error_set_errno (error, errno);
}

/* The search goes on without its file. */
static void
store (SessionJob *job, const LifeTally *tally)
{
  g_autofree char *text = life_tally_to_text (tally, &job->start->soups);
  g_autoptr (GError) error = NULL;

  job->store_time = g_get_monotonic_time ();
  if (!life_file_store (job->path, text, &error))
    g_free (g_atomic_pointer_exchange (
      &job->trouble,
      g_strdup_printf (_ ("The search cannot be kept for the next launch: %s"), error->message)));
}

static void
post (const LifeTally *tally, gpointer data)
{
  SessionJob *job = data;
  gint64 now = g_get_monotonic_time ();
  double rate = (double) (tally->n_soups - job->start->tally->n_soups) * G_TIME_SPAN_SECOND /
                (double) MAX (now - job->start_time, 1);
  g_autoptr (LifeSoupReport) unread =
    g_atomic_pointer_exchange (&job->latest, report_new (&job->start->soups, tally, rate));

  if (job->store_time == 0 || now - job->store_time > STORE_INTERVAL)
    store (job, tally);
}

static gboolean
search (gpointer data, LifeProgress *progress, GError **error)
{
  SessionJob *job = data;
  g_autoptr (LifeTally) tally = life_tally_copy (job->start->tally);
  LifeSoupSearch plan = { &job->start->soups, LIFE_SOUPS_MAX, .report = post, job, TRUE };
  gboolean is_done = life_soup_search_run (&plan, tally, progress, error);

  store (job, tally);
  return is_done;
}

static void
set_trouble (LifeSoupSession *self, char *trouble)
{
  g_free (self->trouble);
  self->trouble = trouble;
}

/* Returns whether there was anything. What a discarded search still reports is dropped. */
static gboolean
fetch (LifeSoupSession *self)
{
  g_autoptr (LifeSoupReport) latest = g_atomic_pointer_exchange (&self->job->latest, NULL);
  char *trouble = g_atomic_pointer_exchange (&self->job->trouble, NULL);

  if (trouble != NULL)
    set_trouble (self, trouble);
  if (latest == NULL || self->must_remove)
    return FALSE;

  g_clear_pointer (&self->report, life_soup_report_unref);
  self->report = g_steal_pointer (&latest);
  return TRUE;
}

static gboolean
on_poll (gpointer data)
{
  LifeSoupSession *self = data;

  if (fetch (self))
    g_signal_emit_by_name (self, "changed");
  return G_SOURCE_CONTINUE;
}

static void
on_done (gpointer owner, gpointer job, const GError *error)
{
  LifeSoupSession *self = owner;

  fetch (self);
  if (error != NULL && !life_error_is_cancel (error))
    {
      set_trouble (self, g_strdup (error->message));
      self->is_running = FALSE;
    }
  self->job = NULL;
  g_clear_object (&self->progress);
  g_clear_handle_id (&self->poll, g_source_remove);
  proceed (self);
}

static void
start_job (LifeSoupSession *self, LifeJobWork work)
{
  self->job = g_new (SessionJob, 1);
  *self->job = (SessionJob){ g_strdup (self->path),
                             work == search ? life_soup_report_ref (self->report) : NULL,
                             g_get_monotonic_time () };
  self->progress = life_job_start_writing (self, work, on_done, self->job, job_free);
  if (work == search)
    self->poll = g_timeout_add (POLL_MS, on_poll, self);
}

static void
proceed (LifeSoupSession *self)
{
  if (self->job != NULL && self->job->start != NULL && (self->must_remove || !self->is_running))
    life_progress_cancel (self->progress);
  else if (self->job == NULL && self->must_remove)
    {
      self->must_remove = FALSE;
      start_job (self, remove_file);
    }
  else if (self->job == NULL && self->is_running)
    start_job (self, search);
  g_signal_emit_by_name (self, "changed");
}

static void
life_soup_session_finalize (GObject *object)
{
  LifeSoupSession *self = LIFE_SOUP_SESSION (object);

  life_progress_abandon (&self->progress);
  g_clear_handle_id (&self->poll, g_source_remove);
  g_clear_pointer (&self->report, life_soup_report_unref);
  g_free (self->path);
  g_free (self->trouble);

  G_OBJECT_CLASS (life_soup_session_parent_class)->finalize (object);
}

static void
life_soup_session_class_init (LifeSoupSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_soup_session_finalize;

  g_signal_new ("changed", LIFE_TYPE_SOUP_SESSION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
life_soup_session_init (LifeSoupSession *self)
{
}

LifeSoupSession *
life_soup_session_new (const char *path)
{
  LifeSoupSession *self = g_object_new (LIFE_TYPE_SOUP_SESSION, NULL);

  self->path = g_strdup (path);
  start_job (self, read_file);
  return self;
}

LifeSoupSession *
life_soup_session_get_default (void)
{
  if (shared == NULL)
    {
      g_autofree char *path =
        g_build_filename (g_get_user_state_dir (), LIFE_APP_ID, "search.ini", NULL);

      shared = life_soup_session_new (path);
    }
  return shared;
}

void
life_soup_session_finish_default (void)
{
  if (shared == NULL)
    return;

  life_soup_session_set_running (shared, FALSE);
  while (life_soup_session_is_busy (shared))
    g_main_context_iteration (NULL, TRUE);
  g_clear_object (&shared);
}

LifeSoupReport *
life_soup_session_get_report (LifeSoupSession *self)
{
  return self->report;
}

const char *
life_soup_session_get_trouble (LifeSoupSession *self)
{
  return self->trouble;
}

gboolean
life_soup_session_is_busy (LifeSoupSession *self)
{
  return self->job != NULL;
}

void
life_soup_session_start (LifeSoupSession *self, const LifeSoups *soups)
{
  g_autoptr (LifeTally) tally = life_tally_new ();

  if (self->report != NULL)
    return;

  self->report = report_new (soups, tally, 0);
  life_soup_session_set_running (self, TRUE);
}

void
life_soup_session_discard (LifeSoupSession *self)
{
  g_clear_pointer (&self->report, life_soup_report_unref);
  self->must_remove = TRUE;
  life_soup_session_set_running (self, FALSE);
}

gboolean
life_soup_session_is_running (LifeSoupSession *self)
{
  return self->is_running;
}

void
life_soup_session_set_running (LifeSoupSession *self, gboolean is_running)
{
  self->is_running = is_running && self->report != NULL;
  if (is_running || self->report == NULL)
    set_trouble (self, NULL);
  proceed (self);
}
