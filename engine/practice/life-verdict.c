#include "engine/practice/life-verdict.h"

#include "engine/base/life-i18n.h"

void
life_verdict_free (LifeVerdict *self)
{
  g_clear_pointer (&self->trial, life_trial_free);
  g_free (self->alias);
  g_free (self->wrapped_read.spelling);
  g_free (self);
}

gboolean
life_verdict_is_right (const LifeVerdict *self)
{
  return self->diagnosis.mistake == LIFE_MISTAKE_NONE ||
         self->diagnosis.mistake == LIFE_MISTAKE_EXTRA_SPACE;
}

gboolean
life_verdict_passes (const LifeVerdict *self)
{
  return self->diagnosis.mistake == LIFE_MISTAKE_NONE &&
         (!self->challenge->limits_space || self->space != LIFE_SPACE_UNKNOWN);
}

gboolean
life_verdict_has_example (const LifeVerdict *self)
{
  return !life_verdict_is_right (self) && self->trial->board != NULL &&
         self->other_challenge == NULL;
}

void
life_verdict_list_boards (const LifeVerdict *self, char *boards[3])
{
  const LifeTrial *trial = self->trial;

  if (!life_verdict_has_example (self))
    return;

  g_autoptr (LifeValues) expected = life_values_advance (trial->board);
  LifeValues *each[] = { trial->board, expected, trial->got };

  for (gsize i = 0; i < G_N_ELEMENTS (each) && each[i] != NULL; i++)
    boards[i] = life_case_to_text ((LifeCase){ each[i], self->placement }, self->challenge->shape);
  if (trial->got == NULL && trial->cells != NULL)
    boards[2] = life_cells_to_text (trial->cells);
}

const char *
life_verdict_get_lesson (const LifeVerdict *self)
{
  const char *lesson = life_mistake_get_lesson (self->diagnosis.mistake);

  if (self->other_challenge != NULL)
    return NULL;
  return self->diagnosis.mistake == LIFE_MISTAKE_EXTRA_SPACE ||
             (lesson != NULL && self->challenge->shape != LIFE_SHAPE_BOARD)
           ? self->challenge->lesson
           : lesson;
}

guint
life_verdict_find_step (const LifeVerdict *self, LifeTrace *trace)
{
  const LifeTrial *trial = self->trial;
  g_autoptr (LifeValues) expected = life_values_advance (trial->board);
  int wrong = 0;

  if (self->diagnosis.mistake == LIFE_MISTAKE_UNSETTLED &&
      life_lesson_has_markers (life_trace_get_lesson (trace)))
    return life_trace_find_step (trace, "second-pass", NULL);
  while (wrong + 1 < life_values_get_size (expected) && trial->got != NULL &&
         wrong < life_values_get_size (trial->got) &&
         trial->got->cells[wrong] == expected->cells[wrong])
    wrong++;

  LifePoint cell = life_values_get_point (expected, wrong);
  gboolean is_of_count = self->diagnosis.mistake <= LIFE_MISTAKE_STALE_COUNT &&
                         self->diagnosis.mistake != LIFE_MISTAKE_WRONG_RULE &&
                         !life_trace_get_lesson (trace)->is_mistake;
  guint step = life_trace_find_step (trace, is_of_count ? "count" : "write", &cell);

  /* Live Set counts no cell by itself, and has no step for one that stays dead. */
  if (step == LIFE_NO_STEP)
    step = life_trace_find_step (trace, "write", &cell);
  return step != LIFE_NO_STEP ? step : life_trace_find_step (trace, "second-pass", NULL);
}

char *
life_guess_mistake (LifeTrace *trace, const char *answer, LifeValues **values)
{
  LifeBoard *board = life_trace_get_board (trace);
  g_autoptr (LifeValues) given = life_values_from_board (board, life_trace_get_scope (trace).area);
  const char *start;
  g_autoptr (LifeValues) got = life_values_parse_like (answer, given, &start);
  g_autoptr (GPtrArray) trials = g_ptr_array_new ();

  if (life_trace_get_scope (trace).is_excerpt || life_trace_wraps (trace) ||
      !life_rule_equal (life_board_get_rule (board), life_rule_conway ()))
    return NULL;
  g_ptr_array_add (trials, &(LifeTrial){ LIFE_TRIAL_RAN, given, got });

  LifeDiagnosis diagnosis = life_diagnose (trials, 1);

  /* Some rule fits nearly any small board, and Check My Answer knows the other two by itself. */
  if (diagnosis.mistake <= LIFE_MISTAKE_OVERWRITES || diagnosis.mistake > LIFE_MISTAKE_WRAPS)
    return NULL;
  if (values != NULL)
    *values = g_steal_pointer (&got);
  /* Translators: %s is a sentence about a solution, such as "It leaves markers in the board." */
  return g_strdup_printf (
    _ ("One board proves nothing, but your solution may have this mistake: %s"),
    life_mistake_get_title (diagnosis.mistake));
}
