#include "engine/scripts/life-script.h"

#include "engine/base/life-abridge.h"
#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/formats/life-pattern-io.h"
#include "engine/practice/life-child.h"
#include "engine/scripts/life-script-list.h"

#define LOOK_SECONDS 0.1
#define GRACE_SECONDS 1

#define LAST_BYTES 4096
#define LAST_LINES 8
#define LINE_LENGTH_MAX 200

void
life_script_output_clear (LifeScriptOutput *self)
{
  g_clear_pointer (&self->text, g_free);
  g_clear_pointer (&self->pattern, life_pattern_free);
}

/* The reader takes what follows RLE for its comments, and an apgcode for more than its pattern. */
static gboolean
is_all (const LifePattern *pattern, const char *text)
{
  gboolean is_rle = g_str_equal (pattern->format->id, "rle");

  return g_regex_match_simple ("^\\s*\\S+\\s*$", text, 0, 0) ||
         (!pattern->has_extras && !pattern->has_more_boards &&
          !(is_rle &&
            g_regex_match_simple ("^(?!#)[^!\n]*+!\\s*+(?!@RULE)\\S", text, G_REGEX_MULTILINE, 0)));
}

gboolean
life_script_output_is_pattern (const LifeScriptOutput *self)
{
  return self->pattern != NULL && is_all (self->pattern, self->text);
}

/* The reader finds a board in nearly any word or numbers, but a script's are its report. */
static LifePattern *
find_pattern (const char *text, LifeProgress *progress)
{
  static const char *const tables[] = { "csv", "life106", NULL };
  g_autoptr (LifePattern) pattern = life_pattern_parse (text, -1, NULL, progress, NULL);

  if (pattern == NULL || life_board_count_cells (pattern->board) == 0 ||
      g_regex_match_simple ("^\\s*[[:alnum:]]+\\s*$", text, 0, 0) ||
      (g_strv_contains (tables, pattern->format->id) && !g_str_has_prefix (text, "#Life")))
    return NULL;
  return is_all (pattern, text) || g_str_equal (pattern->format->id, "rle")
           ? g_steal_pointer (&pattern)
           : NULL;
}

static void
hear (LifeChild *child, GString *words, LifeProgress *progress)
{
  g_autofree char *more = life_child_take_output (child, NULL);
  const char *sign = strrchr (more, '%'), *digits = sign;

  while (sign != NULL && digits > more && (g_ascii_isdigit (digits[-1]) || digits[-1] == '.'))
    digits--;
  if (digits != sign)
    life_progress_set_fraction (progress, g_ascii_strtod (digits, NULL) / 100);

  g_string_append (words, more);
  if (words->len > LAST_BYTES)
    g_string_erase (words, 0, (gssize) (words->len - LAST_BYTES));
}

static void
add_last_words (GError **error, const char *words)
{
  g_autofree char *valid = g_strchomp (g_utf8_make_valid (words, -1));
  g_auto (GStrv) lines = g_strsplit_set (valid, "\r\n", -1);
  guint n_lines = g_strv_length (lines);

  if (error == NULL || n_lines == 0)
    return;

  GString *message = g_string_append_c (g_string_new ((*error)->message), '\n');

  for (guint i = n_lines - MIN (n_lines, LAST_LINES); i < n_lines; i++)
    {
      g_autofree char *line = life_abridge (lines[i], LINE_LENGTH_MAX, 1);

      g_string_append_printf (message, "\n%s", line);
    }
  g_free ((*error)->message);
  (*error)->message = g_string_free (message, FALSE);
}

static LifeChild *
start (const char *path, const char *const *environment, GError **error)
{
  g_autofree char *folder = g_path_get_dirname (path);
  g_autoptr (GError) failure = NULL;

  if (g_file_test (path, G_FILE_TEST_EXISTS) && !life_script_is_program (path))
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_MALFORMED,
                           _ ("Its first line must name the program that runs it, as in "
                              "“#!/usr/bin/python3”"));
      return NULL;
    }

  LifeChild *child =
    life_child_new_trusted ((const char *const[]){ path, NULL }, folder, environment, &failure);

  if (g_error_matches (failure, G_SPAWN_ERROR, G_SPAWN_ERROR_NOENT) &&
      life_script_is_program (path))
    g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_MALFORMED,
                         _ ("The program on its first line is missing, or that line ends as on "
                            "Windows"));
  else if (child == NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return child;
}

static gboolean
follow (LifeChild *child, LifeScriptOutput *output, LifeProgress *progress, GError **error)
{
  g_autoptr (GString) words = g_string_new (NULL);
  LifeChildEvent event;

  do
    {
      event = life_child_wait (child, LOOK_SECONDS, progress);
      hear (child, words, progress);
    }
  while (event == LIFE_CHILD_LATE);

  /* A search that would run for ever gets the time to print what it has. */
  if (event == LIFE_CHILD_CANCELLED)
    {
      life_child_interrupt (child);
      life_child_wait (child, GRACE_SECONDS, NULL);
    }
  if (event == LIFE_CHILD_FLOODED)
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                           _ ("It has printed more than 256 MiB"));
      return FALSE;
    }

  output->text = life_child_take_answer (child);
  if (life_progress_is_cancelled (progress, error))
    return FALSE;
  if (life_child_check_ending (child, error))
    return TRUE;

  add_last_words (error, words->len > 0
                           ? words->str
                           : output->text + MAX (strlen (output->text), LAST_BYTES) - LAST_BYTES);
  return FALSE;
}

gboolean
life_script_run (const char *path,
                 const char *const *environment,
                 LifeBoard *board,
                 LifeScriptOutput *output,
                 LifeProgress *progress,
                 GError **error)
{
  g_autoptr (LifeProgress) part = life_progress_new_part (progress);
  g_autoptr (LifePattern) pattern = life_pattern_new (board, NULL);
  g_autofree char *input = life_pattern_to_text (pattern, life_format_find ("rle"), part, error);
  g_autoptr (LifeChild) child = input != NULL ? start (path, environment, error) : NULL;

  if (child == NULL)
    return FALSE;

  life_child_request (child, g_strchomp (input));

  gboolean is_done = follow (child, output, progress, error);

  if (output->text != NULL)
    output->pattern = find_pattern (output->text, is_done ? part : NULL);
  return is_done;
}
