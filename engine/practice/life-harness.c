/* A driver for Python, JavaScript or Java gets the shape and the function's names as arguments.
 * Every driver reads requests from descriptor 3 and answers on 4, a line each, which leaves
 * standard output to the solution. A table is its rows, its columns and its numbers, with spaces
 * between. A set of cells is a table with a row and a column for each.
 *
 *   OK                 first of all: the solution is loaded
 *   OK returns         the same, and a board that the function returns is its result
 *   N                  it has no function to call
 *   C LINE MESSAGE     it does not compile
 *   R TABLE|TABLE      to a request, which is a table
 *   E LINE MESSAGE     an exception
 *
 * R has the board afterwards, the rows written or the next cells, and then the board that was
 * returned. "-" stands for what is no table.
 *
 * To a request that starts with M, R has a third part: the readings of the driver's meters. To one
 * that starts with W, Python's driver always answers R, and adds what watch.py reports. It answers
 * SIGINT with E. */

#include "engine/practice/life-harness.h"

#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/practice/life-function.h"
#include "engine/practice/life-table.h"

#include <ftw.h>
#include <glib/gstdio.h>

#define COMPILING_SECONDS 60
#define LOADING_SECONDS 3
#define INTERRUPTING_SECONDS 0.3
#define OPEN_FOLDERS_MAX 16

struct _LifeHarness
{
  const LifeSolution *solution;
  LifeProgress *progress;
  char *folder;
  LifeCommands commands;
  LifeSandbox *sandbox; /* NULL if the solution is unconfined */
  gboolean is_compiled;
  gboolean may_return; /* a board, instead of writing in place */
  LifeChild *child;    /* NULL unless a driver waits for a board */
};

/* What a driver is to do next. */
typedef struct
{
  const char *mode;
  const LifeValues *table;
  const LifeValues *board; /* for the trial */
  double seconds;
} DriverRequest;

static LifeShape
get_shape (LifeHarness *self)
{
  return life_solution_get_challenge (self->solution)->shape;
}

static gboolean
make_sandbox (LifeHarness *self, GError **error)
{
  /* A driver's arguments name functions, and not programs. */
  const char *const run[] = { self->commands.run != NULL ? self->commands.run[0] : NULL, NULL };
  const char *const *commands[] = { self->solution->command,
                                    (const char *const *) self->commands.compile,
                                    *run != NULL ? run : NULL };
  g_auto (LifeReach) reach = { 0 };

  life_reach_init (&reach);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    if (commands[i] != NULL)
      life_reach_add_command (&reach, commands[i]);
  for (const char *const *path = self->solution->hidden; path != NULL && *path != NULL; path++)
    life_reach_hide (&reach, *path);
  self->sandbox = life_sandbox_new (self->folder, &reach, error);
  return self->sandbox != NULL;
}

/* First, so that none takes the place of a driver's. */
static gboolean
write_companions (LifeHarness *self, GError **error)
{
  GHashTableIter iter;
  gpointer name, text;

  if (self->solution->companions == NULL)
    return TRUE;

  g_hash_table_iter_init (&iter, self->solution->companions);
  while (g_hash_table_iter_next (&iter, &name, &text))
    {
      g_autofree char *path = g_build_filename (self->folder, name, NULL);

      if (!g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, error))
        return FALSE;
    }
  return TRUE;
}

LifeHarness *
life_harness_new (const LifeSolution *solution, LifeProgress *progress, GError **error)
{
  g_autoptr (LifeHarness) self = g_new (LifeHarness, 1);

  *self = (LifeHarness){ solution, progress, g_dir_make_tmp ("life-XXXXXX", error) };
  if (self->folder == NULL || !write_companions (self, error) ||
      (solution->command == NULL &&
       !life_toolchain_prepare (solution->toolchain, solution->source, get_shape (self),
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

const LifeSolution *
life_harness_get_solution (LifeHarness *self)
{
  return self->solution;
}

void
life_harness_restart (LifeHarness *self)
{
  g_clear_pointer (&self->child, life_child_free);
}

static LifeChild *
start_child (LifeHarness *self, gconstpointer words, LifeChildFlags flags, GError **error)
{
  return life_child_new (words, self->folder, self->sandbox, flags, error);
}

static void
reject_for_function (LifeHarness *self, LifeTrial *trial)
{
  trial->kind = LIFE_TRIAL_REJECTED;
  trial->lacks_function = TRUE;
  trial->cause = g_strdup (life_function_describe_lack (get_shape (self)));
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

/* What such a function returns, as the old board, does not matter. */
static gboolean
has_advanced_in_place (const LifeTrial *trial)
{
  if (trial->board == NULL || life_values_equal (trial->got, trial->board))
    return FALSE;

  g_autoptr (LifeValues) expected = life_values_advance (trial->board);

  return life_values_equal (trial->got, expected);
}

static void
read_result (LifeHarness *self, LifeTrial *trial, char **parts)
{
  LifeValues *(*parse) (const char *) =
    parts[2] != NULL && !self->solution->is_watched ? life_table_parse : life_table_parse_board;

  trial->watched = g_strdup (parts[2]);
  if (get_shape (self) == LIFE_SHAPE_CELLS)
    trial->cells = life_table_parse_cells (parts[0]);
  else
    {
      trial->got = parse (parts[0]);
      trial->returned = parse (parts[1]);
    }
  if (self->may_return && trial->returned != NULL && !has_advanced_in_place (trial))
    {
      g_free (trial->got);
      trial->got = g_steal_pointer (&trial->returned);
    }
}

static void
read_answer (LifeHarness *self, LifeTrial *trial, const char *answer)
{
  g_auto (GStrv) parts = g_strsplit (answer, "|", 3);
  char *message;

  if (*answer == 'O')
    self->may_return = g_str_has_prefix (answer, "OK returns");
  else if (*answer == 'R' && parts[1] != NULL)
    read_result (self, trial, parts);
  else if (*answer == 'N')
    reject_for_function (self, trial);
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
    read_answer (self, trial, answer);
  else if (event == LIFE_CHILD_ENDED)
    life_trial_note_ending (trial, self->child, self->commands.file);
  else
    ask_for_line (self, trial);
  if (event != LIFE_CHILD_ANSWERED || (trial->board == NULL && trial->kind != LIFE_TRIAL_RAN))
    g_clear_pointer (&self->child, life_child_free);
  return TRUE;
}

static gboolean
run_compiler (LifeHarness *self, GStrv command, LifeTrial *trial, GError **error)
{
  g_autoptr (LifeChild) child = start_child (self, command, LIFE_CHILD_LIMITS_ITSELF, error);
  LifeChildEvent event;

  if (child == NULL || !await (self, child, COMPILING_SECONDS, trial, &event, error))
    return FALSE;
  if (event != LIFE_CHILD_ENDED || !life_child_check_ending (child, NULL))
    life_trial_note_rejection (trial, self->commands.file);
  return TRUE;
}

/* An error in the driver comes from the solution that it includes. Alone, that either shows its own
 * error, such as an open brace, or has no function that the driver can call. */
static gboolean
compile (LifeHarness *self, LifeTrial *trial, GError **error)
{
  if (!run_compiler (self, self->commands.compile, trial, error))
    return FALSE;
  self->is_compiled = trial->kind == LIFE_TRIAL_RAN;
  if (self->is_compiled || self->commands.check == NULL || trial->line > 0 ||
      !life_trial_blames_driver (trial))
    return TRUE;

  trial->kind = LIFE_TRIAL_RAN;
  if (!run_compiler (self, self->commands.check, trial, error))
    return FALSE;
  if (trial->kind == LIFE_TRIAL_RAN)
    reject_for_function (self, trial);
  return TRUE;
}

static gboolean
start_driver (LifeHarness *self, LifeTrial *trial, GError **error)
{
  if (self->commands.compile != NULL && !self->is_compiled && !compile (self, trial, error))
    return FALSE;
  if (trial->kind != LIFE_TRIAL_RAN)
    return TRUE;

  self->child = start_child (self, self->commands.run,
                             self->commands.limits_itself ? LIFE_CHILD_LIMITS_ITSELF : 0, error);
  return self->child != NULL && wait_for_answer (self, LOADING_SECONDS, trial, error);
}

/* A failure to start that does not point to the solution is blamed on it only if an empty one
 * starts. */
static gboolean
check_toolchain (LifeHarness *self, const LifeTrial *failure, GError **error)
{
  if (failure->line > 0 || failure->lacks_function ||
      strstr (failure->output, self->commands.file) != NULL)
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

  g_autofree char *words = life_trial_quote_failure (trial);

  g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
               _ ("“%s” fails here even on an empty solution, so yours is not at fault: %s"),
               harness->commands.compile != NULL ? harness->commands.compile[0]
                                                 : harness->commands.run[0],
               words);
  return FALSE;
}

/* What the compiler adds to a source, as to close it, has no line of the user's. */
static void
limit_line (LifeHarness *self, LifeTrial *trial)
{
  g_autofree char *source = g_strchomp (g_strdup (self->solution->source));
  guint n_lines = 1;

  for (const char *at = source; *at != '\0'; at++)
    n_lines += *at == '\n' || (*at == '\r' && at[1] != '\n');
  trial->line = MIN (trial->line, n_lines);
}

static gboolean
try_driver (LifeHarness *self, const DriverRequest *request, LifeTrial *trial, GError **error)
{
  if (self->child == NULL && !start_driver (self, trial, error))
    return FALSE;
  if (self->child == NULL)
    {
      limit_line (self, trial);
      return check_toolchain (self, trial, error);
    }

  g_autoptr (GString) line = g_string_new (request->mode);

  g_string_append_printf (line, "%d %d", request->table->rows, request->table->columns);
  for (int i = 0; i < life_values_get_size (request->table); i++)
    g_string_append_printf (line, " %d", request->table->cells[i]);
  trial->board = life_values_copy (request->board);
  life_child_request (self->child, line->str);
  return wait_for_answer (self, request->seconds, trial, error);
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
try_filter (LifeHarness *self, const DriverRequest *request, LifeTrial *trial, GError **error)
{
  g_autoptr (LifeChild) child =
    start_child (self, self->solution->command, LIFE_CHILD_FILTER, error);
  g_autofree char *matrix = life_values_to_matrix (request->board);
  LifeChildEvent event;

  if (child == NULL)
    return FALSE;
  trial->board = life_values_copy (request->board);
  life_child_request (child, matrix);
  if (!await (self, child, request->seconds, trial, &event, error))
    return FALSE;

  g_autofree char *answer = life_child_take_answer (child);

  if (event == LIFE_CHILD_ENDED && life_child_check_ending (child, NULL))
    read_filter (trial, answer);
  else if (event == LIFE_CHILD_ENDED)
    life_trial_note_ending (trial, child, NULL);
  return TRUE;
}

static LifeTrial *
try_request (LifeHarness *self, const DriverRequest *request, GError **error)
{
  g_autoptr (LifeTrial) trial = g_new0 (LifeTrial, 1);
  gboolean is_filter = self->solution->command != NULL;

  trial->output = g_strdup ("");
  if (!(is_filter ? try_filter : try_driver) (self, request, trial, error))
    return NULL;
  note_obstacle (self, trial, trial->cause);
  if (!is_filter)
    life_trial_hide_driver (trial);
  return g_steal_pointer (&trial);
}

LifeTrial *
life_harness_try (LifeHarness *self, const LifeValues *board, double seconds, GError **error)
{
  return try_request (
    self, &(DriverRequest){ self->solution->is_watched ? "W " : "", board, board, seconds }, error);
}

LifeTrial *
life_harness_try_cells (
  LifeHarness *self, const GArray *cells, const LifeValues *board, double seconds, GError **error)
{
  g_autoptr (LifeValues) table = life_table_from_cells (cells);

  return try_request (self, &(DriverRequest){ "", table, board, seconds }, error);
}

LifeTrial *
life_harness_weigh (LifeHarness *self, const LifeValues *board, double seconds, GError **error)
{
  return try_request (self, &(DriverRequest){ "M ", board, board, seconds }, error);
}
