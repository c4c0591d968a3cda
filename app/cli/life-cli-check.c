#include "app/cli/life-cli-grades.h"
#include "app/cli/life-cli-io.h"
#include "app/cli/life-cli.h"
#include "engine/base/life-file-name.h"
#include "engine/practice/life-check.h"
#include "engine/practice/life-class.h"
#include "engine/practice/life-gathering.h"
#include "engine/practice/life-grades.h"

#include <glib/gi18n.h>

/* What was typed, or NULL. */
static char *typed_challenge;
static char *typed_feedback;
static char *typed_language;
static char *typed_command;
static gboolean is_unconfined;

static const GOptionEntry entries[] = {
  { "challenge", 0, 0, G_OPTION_ARG_STRING, &typed_challenge,
    N_ ("The challenge: next-generation, in-place, row-by-row or infinite"), N_ ("NAME") },
  { "feedback", 0, 0, G_OPTION_ARG_FILENAME, &typed_feedback,
    N_ ("Write a text for each solution into a folder"), N_ ("FOLDER") },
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

static gboolean
ask_for_language (GError **error)
{
  return life_cli_fail_usage (error, _ ("Name the language with --language (python, c, java, cpp "
                                        "or javascript), or use --command"));
}

static gboolean
load_source (LifeSubmission *submission, const LifeOptions *options, GError **error)
{
  const char *foreign = life_trouble_name_foreign_language (options->input);

  submission->toolchain = typed_language != NULL ? life_toolchain_find (typed_language)
                                                 : life_toolchain_for_filename (options->input);
  if (submission->toolchain == NULL && foreign != NULL)
    return life_cli_fail_usage (error, _ ("%s needs life-cli check --command"), foreign);
  if (submission->toolchain == NULL)
    return ask_for_language (error);

  submission->source = read_source (options, error);
  if (submission->source == NULL)
    g_prefix_error (error, "%s: ", options->input);
  return submission->source != NULL;
}

static GPtrArray *
check_one (const LifeOptions *options, const LifeChallenge *challenge, GError **error)
{
  g_autoptr (GPtrArray) submissions = g_ptr_array_new_with_free_func (g_object_unref);
  LifeSubmission *submission = life_submission_new (typed_command != NULL ? "" : options->input);
  g_auto (GStrv) words = typed_command != NULL ? parse_command (error) : NULL;

  g_ptr_array_add (submissions, submission);
  if (typed_command != NULL ? words == NULL : !load_source (submission, options, error))
    return NULL;
  if (typed_command != NULL)
    {
      g_free (submission->name);
      submission->name = g_filename_display_name (typed_command);
    }

  LifeSolution solution = { submission->toolchain, submission->source, (const char *const *) words,
                            .is_unconfined = is_unconfined, .challenge = challenge };

  submission->verdict = life_check_solution (&solution, options->progress, error);
  return submission->verdict != NULL ? g_steal_pointer (&submissions) : NULL;
}

/* An earlier table in the class's folder may be replaced. */
static gboolean
spare_solutions (const GPtrArray *submissions, const LifeOptions *options, GError **error)
{
  for (guint i = 0; i < submissions->len; i++)
    {
      const LifeSubmission *each = submissions->pdata[i];

      if (*life_submission_get_language (each) != '\0' &&
          life_cli_is_same_file (each->path, options->output))
        return life_cli_keep_input (options, _ ("A report would take its place"), error);
    }
  return TRUE;
}

static GPtrArray *
check_several (const LifeOptions *options, const LifeChallenge *challenge, GError **error)
{
  const LifeToolchain *toolchain =
    typed_language != NULL ? life_toolchain_find (typed_language) : NULL;
  g_autoptr (GPtrArray) submissions =
    life_gather_submissions (options->inputs, toolchain, options->progress, error);

  if (submissions == NULL && options->inputs[1] == NULL)
    g_prefix_error (error, "%s: ", options->input);
  return submissions != NULL && spare_solutions (submissions, options, error) &&
             life_class_check (
               submissions, (LifeClassPlan){ challenge, is_unconfined, .paths = options->inputs },
               options->progress, error)
           ? g_steal_pointer (&submissions)
           : NULL;
}

static void
append_report (GString *text, const LifeSubmission *submission)
{
  const LifeVerdict *verdict = submission->verdict;
  const char *lesson =
    life_verdict_has_example (verdict) ? life_verdict_get_lesson (verdict) : NULL;
  g_autofree char *report = life_submission_word_report (submission);
  g_auto (GStrv) boards = g_new0 (char *, 4);

  life_verdict_list_boards (verdict, boards);
  g_string_append (text, report);
  if (typed_command != NULL && verdict->trial->obstacle != LIFE_OBSTACLE_NONE)
    g_string_append_printf (text, "\n%s\n",
                            _ ("To let the command read its modules or other files, add their "
                               "folder to it as one more word."));
  if (lesson != NULL && boards[0] != NULL && verdict->challenge->shape != LIFE_SHAPE_CELLS)
    g_string_append_printf (text, "\n%s\n  echo '%s' | life-cli trace - -s %s\n",
                            _ ("To walk through this board:"), boards[0], lesson);
}

static gboolean
wants_csv (const LifeOptions *options, gboolean is_class)
{
  if (options->output == NULL)
    return FALSE;

  g_autofree char *extension = life_file_name_get_extension (options->output);

  return g_str_equal (extension, "csv") || (is_class && !options->json);
}

static gboolean
print (const GPtrArray *submissions, const LifeOptions *options, gboolean is_class, GError **error)
{
  g_autofree char *csv = wants_csv (options, is_class) ? life_grades_to_csv (submissions) : NULL;
  g_autoptr (GString) text = g_string_new (NULL);
  LifeOptions rest = *options;

  if (options->json)
    for (guint i = 0; i < submissions->len; i++)
      life_cli_append_grade (text, submissions->pdata[i]);
  else if (is_class)
    life_cli_append_grade_table (text, submissions);
  else
    append_report (text, submissions->pdata[0]);

  if (csv != NULL)
    rest.output = NULL;
  return (csv == NULL || life_cli_print (options, csv, error)) &&
         life_cli_print (&rest, text->str, error);
}

static gboolean
write_feedback (const GPtrArray *submissions, const LifeOptions *options, GError **error)
{
  g_autoptr (GFile) folder = g_vfs_get_file_for_path (g_vfs_get_local (), typed_feedback);

  if (life_grades_write_feedback (submissions, folder, options->progress, error))
    return TRUE;
  g_prefix_error (error, "%s: ", typed_feedback);
  return FALSE;
}

static gboolean
judge (const GPtrArray *submissions, GError **error)
{
  const LifeSubmission *unjudged = NULL;
  gboolean has_solution = FALSE;

  for (guint i = 0; i < submissions->len; i++)
    {
      const LifeSubmission *each = submissions->pdata[i];

      if (life_submission_is_wrong (each))
        {
          g_set_error_literal (error, LIFE_CLI_WRONG, 0, each->name);
          return FALSE;
        }
      if (unjudged == NULL && !each->is_stray && !life_submission_passes (each))
        unjudged = each;
      has_solution |= !each->is_stray;
    }
  if (unjudged != NULL)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_FAILED, _ ("%s could not be judged"),
                 unjudged->path);
  else if (!has_solution)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("It holds no solutions"));
  return unjudged == NULL && has_solution;
}

static gboolean
check_usage (const LifeOptions *options, const LifeChallenge *challenge, GError **error)
{
  if ((options->input == NULL) == (typed_command == NULL) ||
      (typed_command != NULL && typed_language != NULL))
    return life_cli_fail_usage (error,
                                _ ("Name either a solution’s file, or a program with --command"));
  if (challenge == NULL)
    return life_cli_fail_usage (
      error, _ ("--challenge takes next-generation, in-place, row-by-row or infinite, not “%s”"),
      typed_challenge);
  if (typed_command != NULL && challenge != life_challenges)
    return life_cli_fail_usage (error, _ ("--command serves only the challenge next-generation"));
  return typed_language == NULL || life_toolchain_find (typed_language) != NULL ||
         ask_for_language (error);
}

static gboolean
run_check (const LifeOptions *options, GError **error)
{
  const LifeChallenge *challenge =
    typed_challenge != NULL ? life_challenge_find (typed_challenge) : life_challenges;

  if (!check_usage (options, challenge, error))
    return FALSE;

  gboolean is_class =
    options->input != NULL && (options->inputs[1] != NULL || life_gathering_suits (options->input));
  g_autoptr (GError) failure = NULL;
  g_autoptr (GPtrArray) submissions =
    (is_class ? check_several : check_one) (options, challenge, &failure);

  if (failure != NULL && failure->domain == LIFE_SANDBOX_ERROR)
    g_set_error (error, failure->domain, failure->code,
                 _ ("%s. If you trust it with all your rights, add --unconfined"),
                 failure->message);
  else if (failure != NULL)
    g_propagate_error (error, g_steal_pointer (&failure));
  return submissions != NULL && print (submissions, options, is_class, error) &&
         (typed_feedback == NULL || write_feedback (submissions, options, error)) &&
         judge (submissions, error);
}

const LifeCommand life_command_check = {
  .name = "check",
  .summary = N_ ("Run your own solution, and say what is wrong with it"),
  .entries = (const GOptionEntry *const[]){ entries, NULL },
  .description =
    N_ ("INPUT has a function such as gameOfLife, which changes the board in place.\n"
        "A program gets [[0,1],[1,1]] on standard input.\n"
        "For a class, name several files, a folder or a ZIP; -o grades.csv writes a table.\n"
        "The status is 0 if all are right, 3 if any is wrong, and 1 if one cannot be judged.\n"),
  .takes = LIFE_TAKES_JSON | LIFE_TAKES_INPUTS,
  .run = run_check,
};
