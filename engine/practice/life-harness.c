/* A driver reads requests from descriptor 3 and answers on 4, a line each, which leaves standard
 * output to the solution. A board is its rows, its columns and its cells, with spaces between.
 *
 *   OK                 first of all: the solution is loaded
 *   N                  it has no function to call
 *   C LINE MESSAGE     it does not compile
 *   R BOARD|BOARD      to a request, which is a board: that afterwards, and what was returned; "-"
 *                      for what is no board
 *   E LINE MESSAGE     an exception
 *
 * To a request that starts with W, Python's driver always answers R, and adds "|" and what
 * watch.py reports. It answers SIGINT with E. */

#include "engine/practice/life-harness.h"

#include "engine/base/life-error.h"
#include "engine/practice/life-child.h"

#include <ftw.h>
#include <glib/gi18n.h>
#include <glib/gstdio.h>

#define COMPILING_SECONDS 60
#define LOADING_SECONDS 3
#define INTERRUPTING_SECONDS 0.3
#define REPORT_SUMMARY "SUMMARY: AddressSanitizer: "
#define OPEN_FOLDERS_MAX 16
#define QUOTED_CHARACTERS_MAX 400

struct _LifeHarness
{
  const LifeSolution *solution;
  LifeProgress *progress;
  char *folder;
  LifeCommands commands;
  LifeSandbox *sandbox; /* NULL if the solution is unconfined */
  gboolean is_compiled;
  LifeChild *child; /* NULL unless a driver waits for a board */
};

void
life_trial_free (LifeTrial *self)
{
  g_free (self->board);
  g_free (self->got);
  g_free (self->returned);
  g_free (self->cause);
  g_free (self->output);
  g_free (self->watched);
  g_clear_pointer (&self->cells, g_array_unref);
  g_free (self);
}

static gboolean
make_sandbox (LifeHarness *self, GError **error)
{
  const char *const *commands[] = { self->solution->command,
                                    (const char *const *) self->commands.compile,
                                    (const char *const *) self->commands.run };
  g_auto (LifeReach) reach = { 0 };

  life_reach_init (&reach);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (commands[i] != NULL)
      life_reach_add_command (&reach, commands[i]);
  self->sandbox = life_sandbox_new (self->folder, &reach, error);
  return self->sandbox != NULL;
}

LifeHarness *
life_harness_new (const LifeSolution *solution, LifeProgress *progress, GError **error)
{
  g_autoptr (LifeHarness) self = g_new (LifeHarness, 1);

  *self = (LifeHarness){ solution, progress, g_dir_make_tmp ("life-XXXXXX", error) };
  if (self->folder == NULL ||
      (solution->command == NULL && !life_toolchain_prepare (solution->toolchain, solution->source,
                                                             self->folder, &self->commands, error)))
    return NULL;
  return solution->is_unconfined || make_sandbox (self, error) ? g_steal_pointer (&self) : NULL;
}

static void remove_folder (const char *path);

/* A solution can make a folder that cannot be listed. */
static int
remove_entry (const char *path, const struct stat *status, int type, struct FTW *place)
{
  if (type == FTW_DNR && (status->st_mode & S_IRUSR) == 0 && g_chmod (path, S_IRWXU) == 0)
    remove_folder (path);
  else
    g_remove (path);
  return 0;
}

static void
remove_folder (const char *path)
{
  nftw (path, remove_entry, OPEN_FOLDERS_MAX, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

void
life_harness_free (LifeHarness *self)
{
  g_clear_pointer (&self->child, life_child_free);
  if (self->folder != NULL)
    remove_folder (self->folder);
  g_clear_pointer (&self->sandbox, life_sandbox_free);
  life_commands_clear (&self->commands);
  g_free (self->folder);
  g_free (self);
}

static LifeChild *
start_child (LifeHarness *self, gconstpointer words, LifeChildFlags flags, GError **error)
{
  return life_child_new (words, self->folder, self->sandbox, flags, error);
}

/* The line of the first place in the solution that a message names, and the words after that. */
static guint
find_line (LifeHarness *self, const char *text, const char *then, char **words)
{
  g_autofree char *file = g_regex_escape_string (self->commands.file, -1);
  g_autofree char *pattern = g_strconcat (file, ":(\\d+)", then, NULL);
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  if (!g_regex_match (regex, text, 0, &match))
    return 0;

  g_autofree char *line = g_match_info_fetch (match, 1);

  if (words != NULL)
    *words = g_match_info_fetch (match, 2);
  return (guint) g_ascii_strtoull (line, NULL, 10);
}

static void
reject_for_function (LifeTrial *trial)
{
  trial->kind = LIFE_TRIAL_REJECTED;
  trial->lacks_function = TRUE;
  trial->cause =
    g_strdup (_ ("No function was found that takes the board and is called gameOfLife, "
                 "game_of_life or next_generation"));
}

/* The sanitizer's report is long, and says all in a word and a line. */
static void
read_report (LifeHarness *self, LifeTrial *trial, char *report)
{
  const char *word = strstr (report, REPORT_SUMMARY) + strlen (REPORT_SUMMARY);
  g_autofree char *kind = g_strndup (word, strcspn (word, " \n"));

  trial->line = find_line (self, report, "", NULL);
  if (g_str_equal (kind, "stack-overflow"))
    trial->cause = g_strdup (_ ("It ran out of stack, as by a recursion without end"));
  else if (g_str_has_suffix (kind, "flow") || g_str_equal (kind, "SEGV"))
    trial->cause = g_strdup_printf (_ ("It read or wrote outside an array (%s)"), kind);
  else
    trial->cause = g_steal_pointer (&kind);
  while (report > trial->output && report[-1] != '\n')
    report--;
  *report = '\0';
}

static void
note_ending (LifeHarness *self, LifeChild *child, LifeTrial *trial)
{
  char *report = g_strrstr (trial->output, "==ERROR: AddressSanitizer");
  g_autoptr (GError) error = NULL;

  trial->kind = LIFE_TRIAL_CRASHED;
  if (g_regex_match_simple ("rss limit exhausted|out.of.memory|allocation.size.too.big|bad_alloc",
                            trial->output, G_REGEX_CASELESS, 0))
    {
      trial->cause = g_strdup (_ ("It ran out of memory"));
      *trial->output = '\0';
    }
  else if (report != NULL && strstr (report, REPORT_SUMMARY) != NULL && self->commands.file != NULL)
    {
      char *banner = strstr (trial->output, "AddressSanitizer:DEADLYSIGNAL");
      char *rule = g_strrstr (trial->output, "==========");

      while (rule != NULL && rule > trial->output && rule[-1] == '=')
        rule--;
      read_report (self, trial,
                   banner != NULL && banner < report ? banner
                   : rule != NULL && rule < report   ? rule
                                                     : report);
    }
  else if (life_child_check_ending (child, &error))
    trial->cause = g_strdup (_ ("It ended the program before it had returned"));
  else
    trial->cause = g_strdup (error->message);
}

static void
note_obstacle (LifeHarness *self, LifeTrial *trial, const char *words)
{
  LifeObstacle obstacle =
    self->sandbox != NULL && words != NULL ? life_obstacle_find (words) : LIFE_OBSTACLE_NONE;

  trial->obstacle = MAX (trial->obstacle, obstacle);
}

/* FALSE if it was cancelled. An ending is left to the caller. */
static gboolean
await (LifeHarness *self,
       LifeChild *child,
       double seconds,
       LifeTrial *trial,
       LifeChildEvent *event,
       GError **error)
{
  g_autoptr (GTimer) timer = g_timer_new ();
  gboolean is_flood;

  *event = life_child_wait (child, seconds, self->progress);
  trial->seconds = g_timer_elapsed (timer, NULL);
  g_free (trial->output);
  trial->output = life_child_take_output (child, &is_flood);
  note_obstacle (self, trial, trial->output);
  if (*event == LIFE_CHILD_LATE)
    {
      trial->kind = LIFE_TRIAL_HUNG;
      trial->cause = is_flood ? g_strdup (_ ("It kept on printing")) : NULL;
    }
  return !life_progress_is_cancelled (self->progress, error);
}

static void
read_answer (LifeTrial *trial, const char *answer)
{
  g_auto (GStrv) boards = g_strsplit (answer, "|", 3);
  char *message;

  if (*answer == 'R' && boards[1] != NULL)
    {
      trial->got = life_values_parse_sized (boards[0]);
      trial->returned = life_values_parse_sized (boards[1]);
      trial->watched = g_strdup (boards[2]);
    }
  else if (*answer == 'N')
    reject_for_function (trial);
  else if (*answer == 'C' || *answer == 'E')
    {
      trial->kind = *answer == 'C' ? LIFE_TRIAL_REJECTED : LIFE_TRIAL_CRASHED;
      trial->line = (guint) g_ascii_strtoull (answer + 1, &message, 10);
      trial->cause = g_strstrip (g_strdup (message));
    }
}

static void
ask_for_line (LifeHarness *self, LifeTrial *trial)
{
  life_child_interrupt (self->child);
  life_child_wait (self->child, INTERRUPTING_SECONDS, self->progress);

  g_autofree char *answer = life_child_take_answer (self->child);

  trial->line = *answer == 'E' ? (guint) g_ascii_strtoull (answer + 1, NULL, 10) : 0;
  if (trial->line > 0 && trial->cause == NULL)
    trial->cause = g_strdup (_ ("It was still running here"));
}

/* A driver that has done anything but answer is of no more use. */
static gboolean
wait_for_answer (LifeHarness *self, double seconds, LifeTrial *trial, GError **error)
{
  LifeChildEvent event;

  if (!await (self, self->child, seconds, trial, &event, error))
    return FALSE;

  g_autofree char *answer = life_child_take_answer (self->child);

  if (event == LIFE_CHILD_ANSWERED)
    read_answer (trial, answer);
  else if (event == LIFE_CHILD_ENDED)
    note_ending (self, self->child, trial);
  else
    ask_for_line (self, trial);
  if (event != LIFE_CHILD_ANSWERED || (trial->board == NULL && trial->kind != LIFE_TRIAL_RAN))
    g_clear_pointer (&self->child, life_child_free);
  return TRUE;
}

static gboolean
compile (LifeHarness *self, LifeTrial *trial, GError **error)
{
  g_autoptr (LifeChild) child =
    start_child (self, self->commands.compile, LIFE_CHILD_LIMITS_ITSELF, error);
  LifeChildEvent event;

  if (child == NULL || !await (self, child, COMPILING_SECONDS, trial, &event, error))
    return FALSE;
  self->is_compiled = event == LIFE_CHILD_ENDED && life_child_check_ending (child, NULL);
  if (self->is_compiled)
    return TRUE;

  g_autoptr (GRegex) asides = g_regex_new (
    "^(In file included from driver|compilation terminated).*\\n", G_REGEX_MULTILINE, 0, NULL);
  g_autofree char *output = trial->output;

  trial->output = g_regex_replace_literal (asides, output, -1, 0, "", 0, NULL);
  g_clear_pointer (&trial->cause, g_free);
  trial->kind = LIFE_TRIAL_REJECTED;
  trial->line =
    find_line (self, trial->output, "(?::\\d+)?: (?:fatal )?error: (.*)", &trial->cause);
  return TRUE;
}

static gboolean
start_driver (LifeHarness *self, LifeTrial *trial, GError **error)
{
  if (self->commands.lacks_function)
    reject_for_function (trial);
  else if (self->commands.compile != NULL && !self->is_compiled && !compile (self, trial, error))
    return FALSE;
  if (trial->kind != LIFE_TRIAL_RAN)
    return TRUE;

  self->child = start_child (self, self->commands.run,
                             self->commands.limits_itself ? LIFE_CHILD_LIMITS_ITSELF : 0, error);
  return self->child != NULL && wait_for_answer (self, LOADING_SECONDS, trial, error);
}

/* On one line. */
static char *
quote_failure (const LifeTrial *trial)
{
  g_autoptr (GRegex) blanks = g_regex_new ("\\s+", 0, 0, NULL);
  const char *words = *trial->output != '\0' ? trial->output
                      : trial->cause != NULL ? trial->cause
                                             : g_strerror (ETIMEDOUT);
  g_autofree char *start =
    g_utf8_substring (words, 0, MIN (g_utf8_strlen (words, -1), QUOTED_CHARACTERS_MAX));

  return g_strstrip (g_regex_replace_literal (blanks, start, -1, 0, " ", 0, NULL));
}

/* An error in the driver comes from the solution that it includes, unless it is a missing header.
 */
static gboolean
points_to_solution (LifeHarness *self, const LifeTrial *failure)
{
  return failure->line > 0 || failure->lacks_function ||
         strstr (failure->output, self->commands.file) != NULL ||
         g_regex_match_simple ("^driver\\.c(pp)?:[\\d:]+ error", failure->output, G_REGEX_MULTILINE,
                               0);
}

/* Any other failure to start is blamed on the solution only if an empty one starts. */
static gboolean
check_toolchain (LifeHarness *self, const LifeTrial *failure, GError **error)
{
  if (points_to_solution (self, failure))
    return TRUE;

  g_autofree char *source = life_toolchain_dup_blank (self->solution->toolchain, LIFE_SHAPE_BOARD);
  LifeSolution blank = { self->solution->toolchain, source,
                         .is_unconfined = self->solution->is_unconfined };
  g_autoptr (LifeHarness) harness = life_harness_new (&blank, self->progress, error);
  g_autoptr (LifeTrial) trial = g_new0 (LifeTrial, 1);

  if (harness == NULL || !start_driver (harness, trial, error))
    return FALSE;
  if (trial->kind == LIFE_TRIAL_RAN)
    return TRUE;

  g_autofree char *words = quote_failure (trial);

  g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
               _ ("“%s” fails here even on an empty solution, so yours is not at fault: %s"),
               harness->commands.compile != NULL ? harness->commands.compile[0]
                                                 : harness->commands.run[0],
               words);
  return FALSE;
}

static gboolean
try_driver (
  LifeHarness *self, const LifeValues *board, double seconds, LifeTrial *trial, GError **error)
{
  if (self->child == NULL && !start_driver (self, trial, error))
    return FALSE;
  if (self->child == NULL)
    return check_toolchain (self, trial, error);

  g_autoptr (GString) request = g_string_new (NULL);

  g_string_printf (request, "%s%d %d", self->solution->is_watched ? "W " : "", board->rows,
                   board->columns);
  for (int i = 0; i < life_values_get_size (board); i++)
    g_string_append_printf (request, " %d", board->cells[i]);
  trial->board = life_values_copy (board);
  life_child_request (self->child, request->str);
  return wait_for_answer (self, seconds, trial, error);
}

/* Whatever stands before the result is taken for prints. */
static void
read_filter (LifeTrial *trial, const char *text)
{
  g_autofree char *errors = trial->output;
  const char *start;

  trial->got = life_values_parse_like (text, trial->board, &start);
  trial->output = g_strdup_printf ("%.*s%s", (int) (start - text), text, errors);
}

static gboolean
try_filter (
  LifeHarness *self, const LifeValues *board, double seconds, LifeTrial *trial, GError **error)
{
  g_autoptr (LifeChild) child =
    start_child (self, self->solution->command, LIFE_CHILD_FILTER, error);
  g_autofree char *matrix = life_values_to_matrix (board);
  LifeChildEvent event;

  if (child == NULL)
    return FALSE;
  trial->board = life_values_copy (board);
  life_child_request (child, matrix);
  if (!await (self, child, seconds, trial, &event, error))
    return FALSE;

  g_autofree char *answer = life_child_take_answer (child);

  if (event == LIFE_CHILD_ENDED && life_child_check_ending (child, NULL))
    read_filter (trial, answer);
  else if (event == LIFE_CHILD_ENDED)
    note_ending (self, child, trial);
  return TRUE;
}

LifeTrial *
life_harness_try (LifeHarness *self, const LifeValues *board, double seconds, GError **error)
{
  g_autoptr (LifeTrial) trial = g_new0 (LifeTrial, 1);

  trial->output = g_strdup ("");
  if (!(self->solution->command != NULL ? try_filter : try_driver) (self, board, seconds, trial,
                                                                    error))
    return NULL;
  note_obstacle (self, trial, trial->cause);
  return g_steal_pointer (&trial);
}

LifeTrial *
life_harness_try_cells (
  LifeHarness *self, const GArray *cells, const LifeValues *board, double seconds, GError **error)
{
  return life_harness_try (self, board, seconds, error);
}
