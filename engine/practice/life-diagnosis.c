#include "engine/practice/life-diagnosis.h"

/* Results with more different values are not searched for what their markers mean. */
#define VALUES_MAX 4
#define SQUARES_MIN 4

/* Boards, and what came of them. */
typedef struct
{
  const GPtrArray *trials;
  GPtrArray *results; /* of LifeValues, one for each trial, all 0 or 1 */
} Evidence;

static const LifeTrial *
get_trial (const GPtrArray *trials, guint index)
{
  return trials->pdata[index];
}

static gboolean
fits (const LifeVariant *variant, const Evidence *evidence)
{
  for (guint i = 0; i < evidence->trials->len; i++)
    {
      g_autoptr (LifeValues) result =
        life_variant_run (variant, get_trial (evidence->trials, i)->board);

      if (!life_values_equal (result, evidence->results->pdata[i]))
        return FALSE;
    }
  return TRUE;
}

/* Whether the next state follows from a cell's state and the variant's count, and is not always the
 * same. */
static gboolean
fits_some_rule (const LifeVariant *variant, const Evidence *evidence, LifeDiagnosis *diagnosis)
{
  LifeOutcomes seen = { 0 };

  for (guint i = 0; i < evidence->trials->len; i++)
    if (!life_variant_follow (variant, get_trial (evidence->trials, i)->board,
                              evidence->results->pdata[i], &seen))
      return FALSE;

  *diagnosis = (LifeDiagnosis){ LIFE_MISTAKE_WRONG_RULE, variant->mistake, seen.counts[0][1],
                                seen.counts[1][1], *variant };
  return (seen.counts[0][1] | seen.counts[1][1]) != 0 &&
         (seen.counts[0][0] | seen.counts[1][0]) != 0;
}

/* Counting itself is also another rule, so the rule comes last. */
static LifeDiagnosis
find_one (const Evidence *evidence)
{
  guint n_variants, n_common;
  const LifeVariant *variants = life_variants (&n_variants, &n_common);
  LifeDiagnosis rule;

  for (guint i = 0; i < n_variants; i++)
    if (fits (&variants[i], evidence))
      return (LifeDiagnosis){ variants[i].mistake };
  return fits_some_rule (&(LifeVariant){ 0 }, evidence, &rule)
           ? rule
           : (LifeDiagnosis){ LIFE_MISTAKE_OTHER };
}

static gboolean
misreads (const LifeVariant *variant)
{
  return variant->mistake == LIFE_MISTAKE_OVERWRITES ||
         variant->mistake == LIFE_MISTAKE_MISREADS_MARKERS;
}

static gboolean
fit_together (const LifeVariant *first, const LifeVariant *second, const Evidence *evidence)
{
  LifeVariant both = life_variant_combine (first, second);

  return first->mistake != second->mistake && !(misreads (first) && misreads (second)) &&
         fits (&both, evidence);
}

static LifeDiagnosis
find_two (const Evidence *evidence)
{
  guint n_variants, n_common;
  const LifeVariant *variants = life_variants (&n_variants, &n_common);
  LifeDiagnosis rule;

  for (guint i = 0; i < n_common; i++)
    for (guint j = i + 1; j < n_common; j++)
      if (fit_together (&variants[i], &variants[j], evidence))
        {
          const LifeVariant *first = &variants[i], *second = &variants[j];

          return first->mistake < second->mistake
                   ? (LifeDiagnosis){ first->mistake, second->mistake, .rest = *second }
                   : (LifeDiagnosis){ second->mistake, first->mistake, .rest = *first };
        }
  for (guint i = 0; i < n_common; i++)
    if (fits_some_rule (&variants[i], evidence, &rule))
      return rule;
  return (LifeDiagnosis){ LIFE_MISTAKE_OTHER };
}

gboolean
life_trial_is_right (const LifeTrial *self)
{
  g_autoptr (LifeValues) expected =
    self->kind == LIFE_TRIAL_RAN ? life_values_advance (self->board) : NULL;

  return life_values_equal (self->got, expected);
}

static gboolean
is_shaped_like (const LifeValues *values, const LifeValues *board)
{
  return values != NULL && values->rows == board->rows && values->columns == board->columns;
}

static gboolean
has_same_shape (const LifeTrial *trial)
{
  return is_shaped_like (trial->got, trial->board);
}

static gboolean
is_turned (const LifeTrial *trial)
{
  return trial->got != NULL && trial->got->rows == trial->board->columns &&
         trial->got->columns == trial->board->rows;
}

static gboolean
has_value_beyond (const LifeValues *values, int highest)
{
  for (int i = 0; values != NULL && i < life_values_get_size (values); i++)
    if (values->cells[i] < 0 || values->cells[i] > highest)
      return TRUE;
  return FALSE;
}

static gboolean
has_markers (const LifeTrial *trial)
{
  return has_value_beyond (trial->got, 1);
}

static gboolean
has_life (const LifeTrial *trial)
{
  return has_value_beyond (trial->got, 0);
}

static gboolean
is_unchanged (const LifeTrial *trial)
{
  return life_values_equal (trial->got, trial->board);
}

static gboolean
returns_another_board (const LifeTrial *trial)
{
  return is_shaped_like (trial->returned, trial->board) && !has_value_beyond (trial->returned, 1);
}

static gboolean
is_square (const LifeTrial *trial)
{
  return trial->board->rows == trial->board->columns;
}

static gboolean
is_right_square (const LifeTrial *trial)
{
  return is_square (trial) && life_trial_is_right (trial);
}

static guint
count_trials (const GPtrArray *trials, gboolean (*holds) (const LifeTrial *trial))
{
  guint n = 0;

  for (guint i = 0; i < trials->len; i++)
    n += holds (trials->pdata[i]);
  return n;
}

static gboolean
all_hold (const GPtrArray *trials, gboolean (*holds) (const LifeTrial *trial))
{
  return count_trials (trials, holds) == trials->len;
}

/* Right on every square board, and on hardly any other. */
static gboolean
needs_squares (const GPtrArray *trials)
{
  guint n_squares = count_trials (trials, is_square);
  guint n_right_others = count_trials (trials, life_trial_is_right) - n_squares;

  return n_squares >= SQUARES_MIN && count_trials (trials, is_right_square) == n_squares &&
         2 * n_right_others < trials->len - n_squares;
}

/* The different values in the results. More than VALUES_MAX if there are too many. */
static guint
list_values (const GPtrArray *trials, int values[VALUES_MAX + 1])
{
  guint n = 0;

  for (guint t = 0; t < trials->len; t++)
    for (int i = 0; i < life_values_get_size (get_trial (trials, t)->got) && n <= VALUES_MAX; i++)
      {
        guint at = 0;

        values[n] = get_trial (trials, t)->got->cells[i];
        while (values[at] != values[n])
          at++;
        n += at == n;
      }
  return n;
}

/* The results, if the values that are in the mask alive mean life. */
static GPtrArray *
settle (const GPtrArray *trials, const int *values, guint alive)
{
  GPtrArray *results = g_ptr_array_new_with_free_func (g_free);

  for (guint t = 0; t < trials->len; t++)
    {
      LifeValues *result = life_values_copy (get_trial (trials, t)->got);

      for (int i = 0; i < life_values_get_size (result); i++)
        {
          guint at = 0;

          while (at < VALUES_MAX && values[at] != result->cells[i])
            at++;
          result->cells[i] = (int) (alive >> at & 1);
        }
      g_ptr_array_add (results, result);
    }
  return results;
}

/* Beside leaving its markers. Another rule would fit whatever they mean, so that is never said. */
static LifeMistake
find_one_behind_markers (const GPtrArray *trials)
{
  int values[VALUES_MAX + 1] = { 0 };
  guint n_values = list_values (trials, values);
  LifeMistake found = LIFE_MISTAKE_NONE;

  for (guint alive = 1; n_values <= VALUES_MAX && alive + 1 < 1U << n_values; alive++)
    {
      g_autoptr (GPtrArray) results = settle (trials, values, alive);
      Evidence evidence = { trials, results };

      if (fits (&(LifeVariant){ 0 }, &evidence))
        return LIFE_MISTAKE_NONE;

      LifeMistake mistake = find_one (&evidence).mistake;

      if (found == LIFE_MISTAKE_NONE && mistake != LIFE_MISTAKE_OTHER &&
          mistake != LIFE_MISTAKE_WRONG_RULE)
        found = mistake;
    }
  return found;
}

static GPtrArray *
list_results (const GPtrArray *trials, gboolean are_returned)
{
  GPtrArray *results = g_ptr_array_new ();

  for (guint i = 0; i < trials->len; i++)
    g_ptr_array_add (results,
                     are_returned ? get_trial (trials, i)->returned : get_trial (trials, i)->got);
  return results;
}

static LifeDiagnosis
diagnose_unchanged (const GPtrArray *trials)
{
  g_autoptr (GPtrArray) results = list_results (trials, TRUE);
  Evidence evidence = { trials, results };

  if (!all_hold (trials, returns_another_board))
    return (LifeDiagnosis){ LIFE_MISTAKE_UNCHANGED };
  if (fits (&(LifeVariant){ 0 }, &evidence))
    return (LifeDiagnosis){ LIFE_MISTAKE_NOT_IN_PLACE };

  LifeDiagnosis returned = find_one (&evidence);
  gboolean is_telling = returned.mistake != LIFE_MISTAKE_OTHER &&
                        (returned.mistake != LIFE_MISTAKE_WRONG_RULE || returned.birth != 0);

  return (LifeDiagnosis){ LIFE_MISTAKE_UNCHANGED, is_telling ? returned.mistake : LIFE_MISTAKE_NONE,
                          returned.birth, returned.survival };
}

static LifeDiagnosis
diagnose_results (const GPtrArray *trials, guint evidence_min)
{
  g_autoptr (GPtrArray) results = list_results (trials, FALSE);
  Evidence evidence = { trials, results };
  guint n_marked = count_trials (trials, has_markers);
  gboolean is_ample = trials->len > 1;

  if (n_marked >= evidence_min)
    return (LifeDiagnosis){ LIFE_MISTAKE_UNSETTLED,
                            is_ample ? find_one_behind_markers (trials) : LIFE_MISTAKE_NONE };
  if (n_marked > 0)
    return (LifeDiagnosis){ LIFE_MISTAKE_OTHER };
  if (all_hold (trials, is_unchanged))
    return diagnose_unchanged (trials);
  if (is_ample && count_trials (trials, has_life) == 0)
    return (LifeDiagnosis){ LIFE_MISTAKE_ALL_DIE };

  LifeDiagnosis diagnosis = find_one (&evidence);

  return diagnosis.mistake == LIFE_MISTAKE_OTHER && is_ample ? find_two (&evidence) : diagnosis;
}

LifeDiagnosis
life_diagnose (const GPtrArray *trials, guint evidence_min)
{
  guint n_wrong = trials->len - count_trials (trials, life_trial_is_right);
  LifeDiagnosis diagnosis = { n_wrong == 0 ? LIFE_MISTAKE_NONE : LIFE_MISTAKE_OTHER };

  if (n_wrong < evidence_min)
    return diagnosis;
  if (all_hold (trials, has_same_shape))
    diagnosis = diagnose_results (trials, evidence_min);
  else if (all_hold (trials, is_turned))
    diagnosis.mistake = LIFE_MISTAKE_SWAPS_AXES;
  if (diagnosis.mistake == LIFE_MISTAKE_OTHER && needs_squares (trials))
    diagnosis.mistake = LIFE_MISTAKE_SWAPS_AXES;
  return diagnosis;
}

gboolean
life_diagnosis_has (const LifeDiagnosis *self, LifeMistake mistake)
{
  return self->mistake == mistake || self->second == mistake;
}

/* On a thinner board, the other side is a true neighbor or the cell itself, and a side is all. */
gboolean
life_diagnosis_can_show (const LifeDiagnosis *self, const LifeValues *board)
{
  int side = MIN (board->rows, board->columns);

  if (life_diagnosis_has (self, LIFE_MISTAKE_WRAPS))
    return side >= 3;
  return side >= 2 ||
         (self->mistake != LIFE_MISTAKE_SKIPS_CELLS && self->mistake != LIFE_MISTAKE_SWAPS_AXES);
}

gboolean
life_trial_shows (const LifeTrial *self, const LifeDiagnosis *diagnosis)
{
  if (self->board == NULL || !life_diagnosis_can_show (diagnosis, self->board))
    return FALSE;
  if (diagnosis->mistake == LIFE_MISTAKE_UNSETTLED)
    return has_markers (self);

  g_autoptr (LifeValues) rest = life_variant_run (&diagnosis->rest, self->board);

  return !life_trial_is_right (self) && !life_values_equal (self->got, rest);
}
