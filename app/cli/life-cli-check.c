#include "app/cli/life-cli-io.h"
#include "app/cli/life-cli-json.h"
#include "app/cli/life-cli.h"
#include "engine/practice/life-check.h"

#include <glib/gi18n.h>

/* What was typed, or NULL. */
static char *typed_language;
static char *typed_command;
static gboolean is_unconfined;

static const GOptionEntry entries[] = {
  { "language", 0, 0, G_OPTION_ARG_STRING, &typed_language,
    N_ ("The language, whatever the extension: python, c, java, cpp or javascript"), N_ ("NAME") },
  { "command", 0, 0, G_OPTION_ARG_FILENAME, &typed_command,
    N_ ("Check a program that reads a matrix and prints the next"), N_ ("COMMAND") },
  { "unconfined", 0, 0, G_OPTION_ARG_NONE, &is_unconfined,
    N_ ("Run it without the sandbox, with all your rights") },
  G_OPTION_ENTRY_NULL,
};

/* It runs in another folder, so the files that it names need their whole paths. */
static GStrv
parse_command (GError **error)
{
  g_autoptr (GError) failure = NULL;
  GStrv words = NULL;

  if (!g_shell_parse_argv (typed_command, NULL, &words, &failure))
    life_cli_fail_usage (error, "--command: %s", failure->message);
  for (char **word = words; word != NULL && *word != NULL; word++)
    if ((word > words || strchr (*word, '/') != NULL) && g_file_test (*word, G_FILE_TEST_EXISTS))
      {
        g_autofree char *relative = *word;

        *word = g_canonicalize_filename (relative, NULL);
      }
  return words;
}

static char *
read_source (const LifeOptions *options, GError **error)
{
  g_autoptr (GInputStream) stream = life_cli_open (options, error);

  return stream != NULL ? life_source_read (stream, options->progress, error) : NULL;
}

static LifeVerdict *
check (LifeSolution solution, const LifeOptions *options, GError **error)
{
  g_autoptr (GError) failure = NULL;

  solution.is_unconfined = is_unconfined;

  LifeVerdict *verdict = life_check_solution (&solution, options->progress, &failure);

  if (failure != NULL && failure->domain == LIFE_SANDBOX_ERROR)
    g_set_error (error, failure->domain, failure->code,
                 _ ("%s. If you trust it with all your rights, add --unconfined"),
                 failure->message);
  else if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return verdict;
}

static LifeVerdict *
check_source (const LifeOptions *options, GError **error)
{
  const LifeToolchain *toolchain = typed_language != NULL
                                     ? life_toolchain_find (typed_language)
                                     : life_toolchain_for_filename (options->input);

  if (toolchain == NULL)
    {
      life_cli_fail_usage (error, _ ("Name the language with --language (python, c, java, cpp or "
                                     "javascript), or use --command"));
      return NULL;
    }

  g_autofree char *source = read_source (options, error);

  if (source != NULL)
    return check ((LifeSolution){ toolchain, source }, options, error);
  g_prefix_error (error, "%s: ", options->input);
  return NULL;
}

static LifeVerdict *
check_command (const LifeOptions *options, GError **error)
{
  g_auto (GStrv) words = parse_command (error);

  return words != NULL
           ? check ((LifeSolution){ .command = (const char *const *) words }, options, error)
           : NULL;
}

static char *
word_message (const LifeVerdict *verdict)
{
  g_autofree char *explanation = life_verdict_explain (verdict),
                  *output = life_verdict_dup_output (verdict);

  return *output != '\0' ? g_strdup_printf ("%s\n\n%s\n%s", explanation,
                                            life_verdict_head_output (verdict), output)
                         : g_steal_pointer (&explanation);
}

static void
append_json (GString *json, const LifeVerdict *verdict, char *const boards[3], const char *message)
{
  static const char *const keys[] = { "board", "expected", "got" };

  life_json_add_literal (json, "passed",
                         verdict->diagnosis.mistake == LIFE_MISTAKE_NONE ? "true" : "false");
  life_json_add_number (json, "boards", verdict->n_boards);
  life_json_add_text (json, "mistake", life_mistake_to_id (verdict->diagnosis.mistake));
  for (guint i = 0; i < G_N_ELEMENTS (keys); i++)
    life_json_add_literal (json, keys[i], boards[i]);
  life_json_add_text (json, "message", message);
  life_json_end (json);
}

static void
append_text (GString *text, const LifeVerdict *verdict, char *const boards[3], const char *message)
{
  const char *labels[] = { _ ("Board:"), _ ("Expected:"), _ ("Got:") };
  const char *lesson =
    life_verdict_has_example (verdict) ? life_verdict_get_lesson (verdict) : NULL;
  glong width = 0;

  for (guint i = 0; i < G_N_ELEMENTS (labels); i++)
    width = MAX (width, g_utf8_strlen (labels[i], -1));
  for (guint i = 0; i < G_N_ELEMENTS (labels) && boards[i] != NULL; i++)
    g_string_append_printf (text, "%s%*s %s\n", labels[i],
                            (int) (width - g_utf8_strlen (labels[i], -1)), "", boards[i]);
  g_string_append_printf (text, "%s%s\n", text->len > 0 ? "\n" : "", message);
  if (typed_command != NULL && verdict->trial->obstacle != LIFE_OBSTACLE_NONE)
    g_string_append_printf (text, "\n%s\n",
                            _ ("To let the command read its modules or other files, add their "
                               "folder to it as one more word."));
  if (lesson != NULL)
    g_string_append_printf (text, "\n%s\n  echo '%s' | life-cli trace - -s %s\n",
                            _ ("To walk through this board:"), boards[0], lesson);
}

static gboolean
run_check (const LifeOptions *options, GError **error)
{
  if ((options->input == NULL) == (typed_command == NULL) ||
      (typed_command != NULL && typed_language != NULL))
    return life_cli_fail_usage (error,
                                _ ("Name either a solution’s file, or a program with --command"));

  g_autoptr (LifeVerdict) verdict =
    typed_command != NULL ? check_command (options, error) : check_source (options, error);

  if (verdict == NULL)
    return FALSE;

  g_auto (GStrv) boards = g_new0 (char *, 4);
  g_autofree char *message = word_message (verdict);
  g_autoptr (GString) text = g_string_new (NULL);

  life_verdict_list_boards (verdict, boards);
  (options->json ? append_json : append_text) (text, verdict, boards, message);
  if (!life_cli_print (options, text->str, error))
    return FALSE;
  if (verdict->diagnosis.mistake != LIFE_MISTAKE_NONE)
    g_set_error_literal (error, LIFE_CLI_WRONG, 0, message);
  return verdict->diagnosis.mistake == LIFE_MISTAKE_NONE;
}

const LifeCommand life_command_check = {
  .name = "check",
  .summary = N_ ("Run your own solution, and say what is wrong with it"),
  .entries = (const GOptionEntry *const[]){ entries, NULL },
  .description =
    N_ ("INPUT has a function gameOfLife, game_of_life or next_generation, which changes\n"
        "the board in place. A program gets [[0,1],[1,1]] on standard input.\n"
        "The status is 0 if it is right, 3 if it is wrong, and 1 if it cannot be run.\n"),
  .takes = LIFE_TAKES_JSON,
  .run = run_check,
};
