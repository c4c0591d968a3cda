#include "engine/practice/life-check.h"

#include "engine/practice/life-shrink.h"
#include "engine/practice/life-watch.h"

/* On one board, a mistake can fit by chance. */
#define EVIDENCE_MIN 2
#define SECONDS_EACH 3.0

/* Of B3/S12, which gives the same results as counting a cell among its neighbors. */
#define LIFE_BIRTH (1U << 3)
#define LOW_SURVIVAL (1U << 1 | 1U << 2)

static const LifeMistake failures[] = { [LIFE_TRIAL_RAN] = LIFE_MISTAKE_OTHER,
                                        [LIFE_TRIAL_REJECTED] = LIFE_MISTAKE_DOES_NOT_COMPILE,
                                        [LIFE_TRIAL_CRASHED] = LIFE_MISTAKE_CRASHES,
                                        [LIFE_TRIAL_HUNG] = LIFE_MISTAKE_HANGS };

typedef struct
{
  const LifeSolution *solution;
  LifeProgress *progress;
  LifeHarness *harness;
  GArray *cases;
  LifeVerdict *verdict;
} Check;

static LifeCase
get_case (const GArray *cases, guint index)
{
  return g_array_index (cases, LifeCase, index);
}

/* The smallest that shows the mistake, or else the first that is wrong. */
static guint
choose_trial (const GPtrArray *trials, const LifeDiagnosis *diagnosis)
{
  guint chosen = 0;
  int least = G_MAXINT;

  for (guint i = trials->len; i > 0; i--)
    {
      const LifeTrial *trial = trials->pdata[i - 1];
      int size =
        life_trial_shows (trial, diagnosis) ? life_values_get_size (trial->board) : G_MAXINT;

      if (!life_trial_is_right (trial) && size <= least)
        {
          least = size;
          chosen = i - 1;
        }
    }
  return chosen;
}

static gboolean
try_cases (Check *self, GError **error)
{
  g_autoptr (GPtrArray) trials = g_ptr_array_new_with_free_func ((GDestroyNotify) life_trial_free);
  LifeVerdict *verdict = self->verdict;

  for (guint i = 0; i < self->cases->len; i++)
    {
      LifeTrial *trial = life_case_try (get_case (self->cases, i), verdict->challenge->shape,
                                        self->harness, SECONDS_EACH, error);

      if (trial == NULL)
        return FALSE;
      verdict->n_boards += trial->board != NULL;
      verdict->n_right += life_trial_is_right (trial);
      if (trial->kind != LIFE_TRIAL_RAN)
        {
          verdict->diagnosis.mistake = failures[trial->kind];
          verdict->trial = trial;
          verdict->placement = get_case (self->cases, i).placement;
          return TRUE;
        }
      g_ptr_array_add (trials, trial);
      life_progress_set_fraction (self->progress, (double) (i + 1) / self->cases->len);
    }
  verdict->diagnosis = life_diagnose (trials, EVIDENCE_MIN);

  guint chosen = choose_trial (trials, &verdict->diagnosis);

  verdict->trial = g_ptr_array_steal_index (trials, chosen);
  verdict->placement = get_case (self->cases, chosen).placement;
  return TRUE;
}

static gboolean
measure_space (Check *self, GError **error)
{
  const LifeChallenge *challenge = self->verdict->challenge;
  LifeSpaceUse use;

  if (!life_space_measure (self->harness, &use, error))
    return FALSE;

  gboolean is_within_limit =
    use.space == LIFE_SPACE_UNKNOWN || use.space == LIFE_SPACE_CONSTANT ||
    (challenge->shape == LIFE_SHAPE_ROWS && use.space == LIFE_SPACE_ROW && !use.grows_with_rows);

  self->verdict->space = use.space;
  if (challenge->limits_space && !is_within_limit)
    self->verdict->diagnosis.mistake = LIFE_MISTAKE_EXTRA_SPACE;
  return TRUE;
}

static gboolean
is_square (const LifeValues *board)
{
  return board->rows == board->columns;
}

/* On the first two cases, or on all that are square. */
static gboolean
is_right_on (LifeHarness *harness, LifeShape shape, gboolean squares)
{
  g_autoptr (GArray) cases = life_cases_new (shape);

  for (guint i = 0; i < (squares ? cases->len : 2); i++)
    if (!squares || is_square (get_case (cases, i).board))
      {
        g_autoptr (LifeTrial) trial =
          life_case_try (get_case (cases, i), shape, harness, SECONDS_EACH, NULL);

        if (trial == NULL || !life_trial_is_right (trial))
          return FALSE;
      }
  return TRUE;
}

static const LifeChallenge *
find_other_challenge (Check *self)
{
  for (LifeShape shape = LIFE_SHAPE_BOARD; shape <= LIFE_SHAPE_CELLS; shape++)
    {
      LifeSolution other = *self->solution;

      other.challenge = life_challenge_for_shape (shape);

      g_autoptr (LifeHarness) harness = shape != self->verdict->challenge->shape
                                          ? life_harness_new (&other, self->progress, NULL)
                                          : NULL;

      if (harness != NULL && is_right_on (harness, shape, FALSE))
        return other.challenge;
    }
  return NULL;
}

/* A language with types has refused a function of another shape before it could crash. */
static gboolean
may_have_other_shape (Check *self)
{
  const LifeVerdict *verdict = self->verdict;
  const LifeToolchain *toolchain = self->solution->toolchain;

  return verdict->trial->lacks_function ||
         (verdict->n_boards > 0 && verdict->n_right <= 2 && verdict->trial->got == NULL &&
          verdict->trial->kind != LIFE_TRIAL_HUNG &&
          (toolchain == life_toolchain_find ("python") ||
           toolchain == life_toolchain_find ("javascript")));
}

static void
find_trouble (Check *self)
{
  LifeVerdict *verdict = self->verdict;
  LifeTrial *trial = verdict->trial;
  LifeTrouble trouble = life_trouble_find (self->solution->toolchain, self->solution->source);
  gboolean is_brace =
    trouble.kind == LIFE_TROUBLE_MISSING_BRACE || trouble.kind == LIFE_TROUBLE_EXTRA_BRACE;

  if (is_brace ? trial->kind == LIFE_TRIAL_REJECTED
               : trial->board == NULL || trouble.kind == LIFE_TROUBLE_PYTHON_2)
    verdict->trouble = trouble;
  if (is_brace && verdict->trouble.line > 0)
    trial->line = trouble.line;
}

static void
explain_failure (Check *self)
{
  LifeVerdict *verdict = self->verdict;
  const LifeTrial *trial = verdict->trial;

  if (trial->kind == LIFE_TRIAL_REJECTED || trial->kind == LIFE_TRIAL_CRASHED)
    find_trouble (self);
  if (verdict->trouble.kind == LIFE_TROUBLE_NONE && may_have_other_shape (self))
    verdict->other_challenge = find_other_challenge (self);
  if (trial->kind == LIFE_TRIAL_CRASHED && trial->board != NULL && !is_square (trial->board) &&
      verdict->challenge->shape == LIFE_SHAPE_BOARD && verdict->n_boards == 1 &&
      is_right_on (self->harness, LIFE_SHAPE_BOARD, TRUE))
    verdict->diagnosis.second = LIFE_MISTAKE_SWAPS_AXES;
}

/* Whether the counts that were seen for live cells are the true ones, or all one more. */
static void
weigh_counts (LifeVerdict *verdict, const LifeWatch *watch)
{
  const LifeValues *board = watch->trial->board;
  guint n_alive = 0, n_true = 0, n_high = 0;

  for (guint i = 0; i < watch->events->len; i++)
    {
      const LifeEvent *event = life_watch_get_event (watch, i);
      int index = life_values_get_index (board, event->cell);
      int count = (int) life_values_count_neighbors (board, index);

      if (event->kind != LIFE_EVENT_COUNT || board->cells[index] == 0)
        continue;
      n_alive++;
      n_true += event->value == count;
      n_high += event->value == count + 1;
    }
  verdict->has_seen_counts = n_alive > 0 && MAX (n_true, n_high) == n_alive;
  if (verdict->has_seen_counts && n_true == n_alive)
    verdict->diagnosis = (LifeDiagnosis){ LIFE_MISTAKE_WRONG_RULE, 0, LIFE_BIRTH, LOW_SURVIVAL };
}

/* Results alone cannot tell some causes apart. A watch that fails only leaves that open. */
static void
watch_closely (Check *self)
{
  LifeVerdict *verdict = self->verdict;
  const LifeDiagnosis *diagnosis = &verdict->diagnosis;
  gboolean counts_itself =
    diagnosis->mistake == LIFE_MISTAKE_COUNTS_ITSELF && diagnosis->second == LIFE_MISTAKE_NONE;

  if (!counts_itself && !life_diagnosis_has (diagnosis, LIFE_MISTAKE_OVERWRITES) &&
      !life_diagnosis_has (diagnosis, LIFE_MISTAKE_WRAPS))
    return;

  g_autoptr (LifeWatch) watch =
    life_watch_new (self->solution, verdict->trial->board, self->progress, NULL);

  if (watch == NULL)
    return;
  if (counts_itself)
    {
      weigh_counts (verdict, watch);
      return;
    }

  guint fault = life_watch_find_fault (watch);
  const LifeEvent *read = fault != G_MAXUINT ? life_watch_get_event (watch, fault) : NULL;

  verdict->was_watched = TRUE;
  verdict->alias = g_strdup (watch->alias);
  if (read != NULL && life_event_counts_from_end (read))
    verdict->wrapped_read = (LifeWrappedRead){ g_strdup (read->spelling), read->line, read->cell };
}

static gboolean
look_into_mistake (Check *self, GError **error)
{
  const LifeVerdict *verdict = self->verdict;

  if (self->solution->command == NULL)
    explain_failure (self);
  if (verdict->other_challenge == NULL && verdict->trouble.kind == LIFE_TROUBLE_NONE &&
      !life_verdict_shrink (self->verdict, self->harness, error))
    return FALSE;
  if (life_solution_can_be_watched (self->solution))
    watch_closely (self);
  return !life_progress_is_cancelled (self->progress, error);
}

static LifeVerdict *
verdict_new (const LifeSolution *solution)
{
  LifeVerdict *verdict = g_new0 (LifeVerdict, 1);

  verdict->challenge = life_solution_get_challenge (solution);
  return verdict;
}

LifeVerdict *
life_check_solution (const LifeSolution *solution, LifeProgress *progress, GError **error)
{
  g_autoptr (LifeHarness) harness = life_harness_new (solution, progress, error);
  g_autoptr (LifeVerdict) verdict = verdict_new (solution);
  g_autoptr (GArray) cases = life_cases_new (verdict->challenge->shape);
  Check self = { solution, progress, harness, cases, verdict };

  if (harness == NULL || !try_cases (&self, error) ||
      !(verdict->diagnosis.mistake == LIFE_MISTAKE_NONE ? measure_space
                                                        : look_into_mistake) (&self, error))
    return NULL;
  return g_steal_pointer (&verdict);
}

LifeVerdict *
life_check_case (const LifeSolution *solution, LifeCase one, LifeProgress *progress, GError **error)
{
  g_autoptr (LifeHarness) harness = life_harness_new (solution, progress, error);
  g_autoptr (LifeVerdict) verdict = verdict_new (solution);

  if (harness != NULL)
    verdict->trial = life_case_try (one, verdict->challenge->shape, harness, SECONDS_EACH, error);
  if (verdict->trial == NULL)
    return NULL;

  verdict->placement = one.placement;
  verdict->n_boards = verdict->trial->board != NULL;
  verdict->n_right = life_trial_is_right (verdict->trial);
  verdict->diagnosis.mistake =
    verdict->n_right > 0 ? LIFE_MISTAKE_NONE : failures[verdict->trial->kind];
  return g_steal_pointer (&verdict);
}
