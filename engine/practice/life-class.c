#include "engine/practice/life-class.h"

#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/practice/life-check.h"
#include "engine/walkthrough/trace/life-wording.h"

/* Each solution may take a gibibyte. */
#define THREADS_MAX 32
#define COMMONEST_MAX 4

typedef struct
{
  LifeClassPlan plan;
  LifeProgress *progress;
  guint n_submissions;
  gboolean is_alone;

  GMutex lock; /* for what follows */
  guint n_arrived;
  GPtrArray *doubtful;
  GError *error;
} ClassRun;

typedef struct
{
  const char *label;
  guint count;
} MistakeCount;

/* Time, memory and processes are all that solutions share. */
static gboolean
may_be_crowded_out (const LifeVerdict *verdict)
{
  if (verdict == NULL)
    return TRUE;
  if (verdict->diagnosis.mistake == LIFE_MISTAKE_NONE)
    return !life_verdict_passes (verdict);
  return verdict->diagnosis.mistake == LIFE_MISTAKE_HANGS ||
         verdict->trial->obstacle == LIFE_OBSTACLE_REFUSAL ||
         (verdict->trial->kind != LIFE_TRIAL_RAN && verdict->trial->line == 0 &&
          !verdict->trial->lacks_function);
}

/* The student may well have had it. */
static gboolean
lacks_module (const LifeTrial *trial)
{
  return trial->cause != NULL &&
         g_regex_match_simple ("^ModuleNotFoundError|^Error: Cannot find module", trial->cause, 0,
                               0);
}

static void
announce (ClassRun *self, LifeSubmission *submission)
{
  life_progress_set_fraction (self->progress, (double) ++self->n_arrived / self->n_submissions);
  if (self->plan.arrived != NULL)
    self->plan.arrived (submission, self->plan.data);
}

static gboolean
has_failed (ClassRun *self)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  return self->error != NULL || life_progress_is_cancelled (self->progress, &self->error);
}

static void
check_one (gpointer data, gpointer run)
{
  LifeSubmission *submission = data;
  ClassRun *self = run;
  LifeSolution solution = { submission->toolchain,
                            submission->source,
                            .is_unconfined = self->plan.is_unconfined,
                            .challenge = self->plan.challenge,
                            .hidden = self->plan.paths,
                            .companions = submission->companions };
  g_autoptr (LifeProgress) part = life_progress_new_part (self->progress);
  g_autoptr (GError) failure = NULL;

  if (has_failed (self))
    return;

  g_autoptr (LifeVerdict) verdict = life_check_solution (&solution, part, &failure);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->lock);

  if (failure != NULL && (failure->domain == LIFE_SANDBOX_ERROR || life_error_is_cancel (failure)))
    {
      if (self->error == NULL)
        self->error = g_steal_pointer (&failure);
    }
  else if (verdict != NULL && lacks_module (verdict->trial))
    {
      submission->excuse = g_strdup (verdict->trial->cause);
      announce (self, submission);
    }
  else if (!self->is_alone && may_be_crowded_out (verdict))
    g_ptr_array_add (self->doubtful, submission);
  else
    {
      submission->verdict = g_steal_pointer (&verdict);
      submission->excuse = failure != NULL ? g_utf8_make_valid (failure->message, -1) : NULL;
      announce (self, submission);
    }
}

/* The threads are made beforehand, since a solution may use up all that there can be. */
static void
check_together (ClassRun *self, GPtrArray *waiting, guint n_threads)
{
  GThreadPool *pool = g_thread_pool_new (check_one, self, (int) n_threads, TRUE, NULL);

  for (guint i = 0; i < waiting->len; i++)
    g_thread_pool_push (pool, waiting->pdata[i], NULL);
  g_thread_pool_free (pool, FALSE, TRUE);
}

gboolean
life_class_check (GPtrArray *submissions,
                  LifeClassPlan plan,
                  LifeProgress *progress,
                  GError **error)
{
  g_autoptr (GPtrArray) waiting = g_ptr_array_new (), doubtful = g_ptr_array_new ();
  ClassRun self = { plan, progress, submissions->len, .doubtful = doubtful };
  guint n_threads =
    plan.n_threads > 0 ? plan.n_threads : MIN (g_get_num_processors (), THREADS_MAX);

  for (guint i = 0; i < submissions->len; i++)
    if (LIFE_SUBMISSION (submissions->pdata[i])->excuse != NULL)
      announce (&self, submissions->pdata[i]);
    else
      g_ptr_array_add (waiting, submissions->pdata[i]);

  g_mutex_init (&self.lock);
  n_threads = MIN (n_threads, waiting->len);
  if (n_threads > 1)
    check_together (&self, waiting, n_threads);
  self.is_alone = TRUE;
  g_ptr_array_foreach (n_threads > 1 ? doubtful : waiting, check_one, &self);
  g_mutex_clear (&self.lock);

  for (guint i = 0; i < waiting->len; i++)
    {
      LifeSubmission *each = waiting->pdata[i];

      if (each->verdict != NULL || each->excuse != NULL)
        continue;
      each->excuse = g_strdup (_ ("Not checked"));
      announce (&self, each);
    }
  if (self.error != NULL)
    g_propagate_error (error, self.error);
  return self.error == NULL;
}

char *
life_class_word_summary (const GPtrArray *submissions)
{
  guint n_passed = 0, n_wrong = 0, n_solutions = 0;

  for (guint i = 0; i < submissions->len; i++)
    {
      const LifeSubmission *each = submissions->pdata[i];

      n_passed += life_submission_passes (each);
      n_wrong += life_submission_is_wrong (each);
      n_solutions += !each->is_stray;
    }

  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("Passed: %u of %u."), n_passed, n_solutions);
  if (n_passed + n_wrong < n_solutions)
    life_append_sentence (
      text, g_strdup_printf (_ ("Could not be judged: %u."), n_solutions - n_passed - n_wrong));
  if (n_solutions < submissions->len)
    life_append_sentence (text,
                          g_strdup_printf (_ ("Other files: %u."), submissions->len - n_solutions));
  return g_string_free (text, FALSE);
}

/* label may be NULL. */
static void
count_mistake (GArray *counts, const char *label)
{
  guint i = 0;

  if (label == NULL)
    return;
  while (i < counts->len && !g_str_equal (g_array_index (counts, MistakeCount, i).label, label))
    i++;
  if (i == counts->len)
    g_array_append_vals (counts, &(MistakeCount){ label }, 1);
  g_array_index (counts, MistakeCount, i).count++;
}

static int
compare_counts (gconstpointer a, gconstpointer b)
{
  return (int) ((const MistakeCount *) b)->count - (int) ((const MistakeCount *) a)->count;
}

char *
life_class_word_mistakes (const GPtrArray *submissions)
{
  g_autoptr (GArray) counts = g_array_new (FALSE, TRUE, sizeof (MistakeCount));
  g_autoptr (GString) list = g_string_new (NULL);

  for (guint i = 0; i < submissions->len; i++)
    {
      const LifeSubmission *each = submissions->pdata[i];

      if (!life_submission_is_wrong (each))
        continue;
      count_mistake (counts, life_verdict_get_label (each->verdict));
      count_mistake (counts, life_mistake_get_label (each->verdict->diagnosis.second));
    }
  g_array_sort (counts, compare_counts);
  for (guint i = 0; i < MIN (counts->len, COMMONEST_MAX); i++)
    {
      MistakeCount each = g_array_index (counts, MistakeCount, i);

      g_string_append_printf (list, "%s%s (%u)", i > 0 ? ", " : "", each.label, each.count);
    }
  return list->len > 0 ? g_strdup_printf (_ ("Commonest mistakes: %s."), list->str) : g_strdup ("");
}
