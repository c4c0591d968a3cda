#include "app/cli/life-cli-grades.h"

#include "app/cli/life-cli-json.h"
#include "engine/base/life-abridge.h"
#include "engine/practice/life-class.h"

#include <glib/gi18n.h>

#define N_COLUMNS 5
#define CELL_CHARACTERS_MAX 100
#define GAP 2

static char *
list_mistakes (const LifeSubmission *submission)
{
  LifeMistake mistakes[2];
  guint count = life_submission_list_mistakes (submission, mistakes);
  GString *list = g_string_new ("[");

  for (guint i = 0; i < count; i++)
    g_string_append_printf (list, "%s\"%s\"", i > 0 ? "," : "", life_mistake_to_id (mistakes[i]));
  return g_string_free (g_string_append_c (list, ']'), FALSE);
}

void
life_cli_append_grade (GString *json, const LifeSubmission *submission)
{
  static const char *const keys[] = { "board", "expected", "got" };
  static const LifeVerdict untried = { 0 };
  const LifeVerdict *verdict = submission->verdict != NULL ? submission->verdict : &untried;
  g_autofree char *message = life_submission_word_message (submission);
  g_autofree char *mistakes = list_mistakes (submission);
  char *boards[G_N_ELEMENTS (keys)] = { NULL };

  if (submission->verdict != NULL)
    life_verdict_list_boards (verdict, boards);
  life_json_add_literal (json, "passed", life_submission_passes (submission) ? "true" : "false");
  life_json_add_number (json, "boards", verdict->n_boards);
  life_json_add_text (json, "mistake", life_mistake_to_id (verdict->diagnosis.mistake));
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    {
      life_json_add_literal (json, keys[i], boards[i]);
      g_free (boards[i]);
    }
  life_json_add_text (json, "message", message);
  life_json_add_text (json, "file", *submission->path != '\0' ? submission->path : NULL);
  life_json_add_number (json, "right", verdict->n_right);
  life_json_add_literal (json, "mistakes", mistakes);
  life_json_add_text (json, "extra_space", life_space_to_id (verdict->space));
  life_json_add_literal (json, "tried", submission->verdict != NULL ? "true" : "false");
  life_json_end (json);
}

/* On a terminal. */
static int
measure_text (const char *text)
{
  int width = 0;

  for (; *text != '\0'; text = g_utf8_next_char (text))
    if (!g_unichar_iszerowidth (g_utf8_get_char (text)))
      width += g_unichar_iswide (g_utf8_get_char (text)) ? 2 : 1;
  return width;
}

static void
add_row (GPtrArray *cells, int widths[N_COLUMNS], const char *const texts[N_COLUMNS])
{
  for (guint i = 0; i < N_COLUMNS; i++)
    {
      char *cell = life_abridge (texts[i], CELL_CHARACTERS_MAX, 1);

      widths[i] = MAX (widths[i], measure_text (cell));
      g_ptr_array_add (cells, cell);
    }
}

void
life_cli_append_grade_table (GString *text, const GPtrArray *submissions)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new_with_free_func (g_free);
  g_autofree char *summary = life_class_word_summary (submissions);
  g_autofree char *mistakes = life_class_word_mistakes (submissions);
  int widths[N_COLUMNS] = { 0 };

  add_row (cells, widths,
           (const char *[]){ _ ("Solution"), _ ("Language"), _ ("Boards Right"), _ ("Extra Space"),
                             _ ("Result") });
  for (guint i = 0; i < submissions->len; i++)
    {
      const LifeSubmission *each = submissions->pdata[i];
      g_autofree char *score = life_submission_word_score (each);
      g_autofree char *result = life_submission_word_result (each);
      const char *space = each->verdict != NULL ? life_space_get_label (each->verdict->space) : "";

      add_row (
        cells, widths,
        (const char *[]){ each->name, life_submission_get_language (each), score, space, result });
    }
  for (guint i = 0; i < cells->len; i++)
    if (i % N_COLUMNS == N_COLUMNS - 1)
      g_string_append_printf (text, "%s\n", (char *) cells->pdata[i]);
    else
      g_string_append_printf (text, "%s%*s", (char *) cells->pdata[i],
                              widths[i % N_COLUMNS] + GAP - measure_text (cells->pdata[i]), "");
  g_string_append_printf (text, "\n%s\n%s%s", summary, mistakes, *mistakes != '\0' ? "\n" : "");
}
