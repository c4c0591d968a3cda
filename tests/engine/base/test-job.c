#include "engine/base/life-job.h"
#include "tests/support/life-test.h"

typedef struct
{
  int has_worked; /* atomic */
  guint n_ends;
  gboolean was_cancelled;
  gboolean is_freed;
} Record;

typedef LifeProgress *(*Start) (gpointer, LifeJobWork, LifeJobDone, gpointer, GDestroyNotify);

static gboolean
succeed (gpointer data, LifeProgress *progress, GError **error)
{
  g_atomic_int_set (&((Record *) data)->has_worked, TRUE);
  return TRUE;
}

static gboolean
wait_for_cancel (gpointer data, LifeProgress *progress, GError **error)
{
  succeed (data, progress, error);
  while (!life_progress_is_cancelled (progress, error))
    g_thread_yield ();
  return FALSE;
}

static void
note_end (gpointer owner, gpointer data, const GError *error)
{
  Record *record = data;

  g_assert_false (record->is_freed);
  record->n_ends++;
  record->was_cancelled = life_error_is_cancel (error);
}

static void
note_freeing (gpointer data)
{
  ((Record *) data)->is_freed = TRUE;
}

static void
note_finish (LifeProgress *progress, gboolean was_cancelled, const Record *record)
{
  g_assert_cmpint (was_cancelled, ==, record->was_cancelled);
}

/* The cancel comes once the work has begun, and before the main loop has heard of its end. */
static Record
cancel_late (Start start, LifeJobWork work)
{
  g_autoptr (GObject) owner = g_object_new (G_TYPE_OBJECT, NULL);
  Record record = { 0 };
  g_autoptr (LifeProgress) progress = start (owner, work, note_end, &record, note_freeing);

  g_signal_connect (progress, "finished", G_CALLBACK (note_finish), &record);
  while (!g_atomic_int_get (&record.has_worked))
    g_thread_yield ();
  life_progress_cancel (progress);
  life_assert_eventually (record.is_freed);
  g_assert_cmpuint (record.n_ends, ==, 1);
  return record;
}

static void
test_a_cancel_is_reported (void)
{
  g_assert_true (cancel_late (life_job_start, wait_for_cancel).was_cancelled);
  g_assert_true (cancel_late (life_job_start, succeed).was_cancelled);
  g_assert_true (cancel_late (life_job_start_writing, wait_for_cancel).was_cancelled);
}

static void
test_what_was_written_counts (void)
{
  g_assert_false (cancel_late (life_job_start_writing, succeed).was_cancelled);
}

static void
test_nobody_to_tell (void)
{
  g_autoptr (GObject) owner = g_object_new (G_TYPE_OBJECT, NULL);
  Record abandoned = { 0 }, orphaned = { 0 };
  LifeProgress *job = life_job_start (owner, wait_for_cancel, note_end, &abandoned, note_freeing);

  life_progress_abandon (&job);
  life_assert_eventually (abandoned.is_freed);
  g_assert_cmpuint (abandoned.n_ends, ==, 0);

  g_object_unref (life_job_start (owner, succeed, note_end, &orphaned, note_freeing));
  g_assert_finalize_object (g_steal_pointer (&owner));
  life_assert_eventually (orphaned.is_freed);
  g_assert_cmpuint (orphaned.n_ends, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/job/a-cancel-is-reported", test_a_cancel_is_reported);
  g_test_add_func ("/job/what-was-written-counts", test_what_was_written_counts);
  g_test_add_func ("/job/nobody-to-tell", test_nobody_to_tell);
  return g_test_run ();
}
