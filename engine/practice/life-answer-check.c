#include "engine/practice/life-answer-check.h"

#include "engine/base/life-error.h"
#include "engine/formats/life-pattern-io.h"
#include "engine/walkthrough/trace/life-wording.h"

#include "engine/base/life-i18n.h"
#include "engine/walkthrough/lessons/life-lesson-table.h"

struct _LifeAnswerCheck
{
  LifeTrace *overwritten;
  LifeBoard *answer;
  gboolean is_transposed; /* its x is the row, as pairs are written in a walkthrough */
  char *notices;
  guint n_wrong;
  gboolean equals_overwritten;
  gboolean equals_input;
};

static gboolean
check_answer (const LifePattern *pattern, LifeBoard *answer, LifeRect wanted, GError **error)
{
  LifeRect given = life_board_get_extent (answer);

  if (pattern->has_more_boards)
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_MALFORMED,
                           _ ("This holds more than one board. Leave only your result"));
      return FALSE;
    }
  if (pattern->has_unnamed_pairs)
    given = (LifeRect){ given.y, given.x, given.height, given.width };

  /* A list of live cells has no size, and need only lie on the board. */
  if (life_edges_are_finite (life_board_get_edges (answer))
        ? given.width == wanted.width && given.height == wanted.height
        : life_rect_equal (
            life_rect_intersect (given, (LifeRect){ 0, 0, wanted.width, wanted.height }), given))
    return TRUE;

  g_set_error (error, LIFE_ERROR, LIFE_ERROR_MALFORMED,
               _ ("The answer is %lld × %lld (rows × columns), but the board is %lld × %lld"),
               (long long) given.height, (long long) given.width, (long long) wanted.height,
               (long long) wanted.width);
  return FALSE;
}

static void
compare_cell (LifeAnswerCheck *self, LifePoint cell)
{
  guint end = life_trace_get_end (self->overwritten);
  gboolean given = life_answer_check_get_cell (self, cell);

  self->n_wrong += life_answer_check_is_wrong (self, cell);
  self->equals_overwritten &= given == life_trace_get_cell (self->overwritten, end, cell).value;
  self->equals_input &= given == life_trace_was_alive (self->overwritten, cell);
}

static char *
join_notices (const LifePattern *pattern)
{
  GString *text = g_string_new (NULL);

  if (pattern->has_unnamed_pairs)
    g_string_append_printf (
      text, " %s.", _ ("Each pair was taken for the row and then the column of a live cell"));
  else
    for (guint i = 0; i < pattern->notices->len; i++)
      g_string_append_printf (text, " %s.", (char *) pattern->notices->pdata[i]);
  return g_string_free (text, FALSE);
}

LifeAnswerCheck *
life_answer_check_new (LifeTrace *trace, const char *text, GError **error)
{
  LifeScope scope = life_trace_get_scope (trace);
  g_autoptr (LifePattern) pattern = life_pattern_parse (text, -1, NULL, NULL, error);
  g_autoptr (LifeBoard) answer = pattern != NULL ? life_pattern_dup_framed_board (pattern) : NULL;

  if (answer == NULL || !check_answer (pattern, answer, scope.area, error))
    return NULL;

  LifeAnswerCheck *self = g_new0 (LifeAnswerCheck, 1);

  self->overwritten =
    life_trace_record (life_lesson_find ("overwrite"), life_trace_get_board (trace), scope);
  self->answer = g_steal_pointer (&answer);
  self->is_transposed = pattern->has_unnamed_pairs;
  self->notices = join_notices (pattern);
  self->equals_overwritten = self->equals_input = TRUE;
  for (gint64 y = 0; y < scope.area.height; y++)
    for (gint64 x = 0; x < scope.area.width; x++)
      compare_cell (self, (LifePoint){ x, y });
  return self;
}

void
life_answer_check_free (LifeAnswerCheck *self)
{
  life_trace_unref (self->overwritten);
  life_board_unref (self->answer);
  g_free (self->notices);
  g_free (self);
}

gboolean
life_answer_check_get_cell (LifeAnswerCheck *self, LifePoint cell)
{
  LifePoint zero = life_edges_get_zero (life_board_get_edges (self->answer));

  if (self->is_transposed)
    cell = (LifePoint){ cell.y, cell.x };
  return life_board_get_cell (self->answer, zero.x + cell.x, zero.y + cell.y) != 0;
}

gboolean
life_answer_check_is_wrong (LifeAnswerCheck *self, LifePoint cell)
{
  return life_answer_check_get_cell (self, cell) !=
         life_fate_is_alive (life_trace_get_true_fate (self->overwritten, cell));
}

guint
life_answer_check_get_n_wrong (LifeAnswerCheck *self)
{
  return self->n_wrong;
}

gboolean
life_answer_check_is_overwritten (LifeAnswerCheck *self)
{
  return self->n_wrong > 0 && self->equals_overwritten;
}

char *
life_answer_check_summarize (LifeAnswerCheck *self)
{
  GString *text = g_string_new (NULL);
  const char *remark = NULL;

  if (self->n_wrong == 0)
    g_string_append (text, _ ("Every cell is right."));
  else
    g_string_append_printf (text, P_ ("%u cell is wrong.", "%u cells are wrong.", self->n_wrong),
                            self->n_wrong);

  if (life_answer_check_is_overwritten (self))
    remark = _ ("This is exactly what overwriting gives: the code counts neighbors that it has "
                "already updated.");
  else if (self->equals_overwritten)
    remark = _ ("But overwriting happens to work on this board too, so try another one.");
  else if (self->n_wrong > 0 && self->equals_input)
    remark = _ ("This is the board as it was: the result may never have been written back.");

  if (remark != NULL)
    life_append_sentence (text, g_strdup (remark));
  g_string_append (text, self->notices);
  return g_string_free (text, FALSE);
}

char *
life_answer_check_explain (LifeAnswerCheck *self, LifePoint cell)
{
  LifeTrace *trace = self->overwritten;
  LifeFate fate = life_trace_get_true_fate (trace, cell);
  g_autofree char *name = life_word_cell (cell);
  GString *text = g_string_new (NULL);

  /* Translators: a cell, such as "(1, 0)", and its value, 0 or 1. */
  g_string_printf (text, _ ("Cell %s should be %d."), name, life_fate_is_alive (fate));
  life_append_sentence (text, life_word_reason (life_board_get_rule (life_trace_get_board (trace)),
                                                fate, life_trace_get_true_neighbors (trace, cell)));
  return g_string_free (text, FALSE);
}
