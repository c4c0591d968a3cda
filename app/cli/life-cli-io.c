#include "app/cli/life-cli-io.h"

#include "app/cli/life-cli-edges.h"
#include "app/cli/life-cli-watch.h"
#include "engine/base/life-error.h"
#include "engine/base/life-file-name.h"
#include "engine/base/life-file-replace.h"
#include "engine/base/life-file.h"
#include "engine/board/life-grid-text.h"
#include "engine/formats/life-pattern-io.h"

#include <errno.h>
#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <sys/stat.h>
#include <unistd.h>

/* Puts FILE:LINE:COLUMN before the message, as far as they are known. */
static void
name_place (GError **error, const char *file)
{
  gsize line = 0, column = 0;

  if (error != NULL)
    life_error_get_place (*error, &line, &column);
  if (column > 0)
    g_prefix_error (error, "%s:%zu:%zu: ", file, line, column);
  else if (line > 0)
    g_prefix_error (error, "%s:%zu: ", file, line);
  else
    g_prefix_error (error, "%s: ", file);
}

/* Not through the default, which would load modules and call the session bus. */
static GFile *
get_local_file (const char *path)
{
  return g_vfs_get_file_for_path (g_vfs_get_local (), path);
}

GInputStream *
life_cli_open (const LifeOptions *options, GError **error)
{
  g_autoptr (GFile) file = get_local_file (options->input);

  return g_str_equal (options->input, "-") ? g_unix_input_stream_new (STDIN_FILENO, FALSE)
                                           : life_file_open (file, options->progress, error);
}

static LifeRulePlaces
get_rule_places (const LifeOptions *options, GFile *input)
{
  LifeRulePlaces places =
    g_str_equal (options->input, "-") ? (LifeRulePlaces){ 0 } : life_rule_places_beside (input);

  places.folder = options->rules_folder;
  return places;
}

static LifePattern *
read_input (const LifeOptions *options, GError **error)
{
  g_autoptr (GInputStream) stream = life_cli_open (options, error);

  /* Whoever types the pattern is not to be disturbed. */
  gboolean typing = g_str_equal (options->input, "-") && isatty (STDIN_FILENO);

  if (stream == NULL)
    return NULL;
  if (typing)
    life_watch_pause ();

  g_autoptr (GFile) file = get_local_file (options->input);
  LifeReadOptions reading = { options->input_format, options->rule,
                              get_rule_places (options, file) };
  LifePattern *pattern = life_pattern_read_full (stream, &reading, options->progress, error);

  if (typing)
    life_watch_resume ();
  return pattern;
}

static void
tell_of_input (const LifeOptions *options, const char *text)
{
  g_autofree char *notice = g_strdup_printf ("%s: %s", options->input, text);

  life_cli_notice (notice);
}

/* Whoever names a folder may be editing the rule there, and expects that to run. */
static void
tell_of_other_version (const LifeOptions *options, LifeRule *rule)
{
  g_autoptr (GFile) file = get_local_file (options->input);
  LifeRulePlaces places = get_rule_places (options, file);
  g_autofree char *name = life_rule_to_string (rule);
  g_autoptr (LifeRule) other = life_rule_find (life_span_of (name), &places, NULL);
  g_autofree char *text = g_strdup_printf (
    _ ("It carries its own version of the rule. For that of the rule file, add --rule %s"), name);

  if (other != NULL && life_rule_is_other_version (rule, other))
    tell_of_input (options, text);
}

LifePattern *
life_cli_load (const LifeOptions *options, GError **error)
{
  g_autoptr (LifePattern) pattern = read_input (options, error);

  if (pattern == NULL || !life_cli_apply_edges (options, pattern, error) ||
      !life_board_check_grid (pattern->board, error))
    {
      name_place (error, options->input);
      return NULL;
    }

  for (guint i = 0; i < pattern->notices->len; i++)
    tell_of_input (options, pattern->notices->pdata[i]);
  if (options->rules_folder != NULL)
    tell_of_other_version (options, life_board_get_rule (pattern->board));
  life_progress_set_fraction (options->progress, 0);
  return g_steal_pointer (&pattern);
}

void
life_cli_drop_marks (const LifeOptions *options, LifePattern *pattern)
{
  g_autoptr (LifeBoard) board = life_board_without_passive_marks (pattern->board);

  if (board != pattern->board)
    tell_of_input (options, life_pattern_describe_dropped_marks ());
  life_pattern_set_board (pattern, board);
}

gboolean
life_cli_is_same_file (const char *input, const char *output)
{
  struct stat read, written;

  return output != NULL && stat (output, &written) == 0 && S_ISREG (written.st_mode) &&
         (g_str_equal (input, "-") ? fstat (STDIN_FILENO, &read) : stat (input, &read)) == 0 &&
         read.st_dev == written.st_dev && read.st_ino == written.st_ino;
}

gboolean
life_cli_keep_input (const LifeOptions *options, const char *loss, GError **error)
{
  g_set_error (error, G_IO_ERROR, G_IO_ERROR_EXISTS,
               /* Translators: a file, and a sentence on what writing over it would lose. */
               _ ("%s is also the input, and was left as it is. %s. Write to another file"),
               options->output, loss);
  return FALSE;
}

gboolean
life_cli_check_output (const LifeOptions *options, GError **error)
{
  if (options->output == NULL)
    return TRUE;

  g_autofree char *folder = g_path_get_dirname (options->output);
  const LifeFormat *format = life_format_for_filename (options->output);

  if (format != NULL && format->holds & LIFE_PART_RULE)
    return life_cli_fail_usage (
      error, _ ("This writes a report, and “%s” is the name of a pattern"), options->output);
  if (g_file_test (options->output, G_FILE_TEST_IS_DIR))
    errno = EISDIR;
  else if (access (options->output, W_OK) == 0 || (errno == ENOENT && access (folder, W_OK) == 0))
    return TRUE;

  life_error_set_errno (error, errno);
  name_place (error, options->output);
  return FALSE;
}

static gboolean
write_standard_output (const LifeOptions *options, const LifeContent *content, GError **error)
{
  gboolean on_terminal = isatty (STDOUT_FILENO);

  if (on_terminal)
    life_watch_pause ();

  gboolean written =
    life_content_write_descriptor (content, STDOUT_FILENO, options->progress, error);

  if (on_terminal)
    life_watch_resume ();
  return written;
}

gboolean
life_cli_write (const LifeOptions *options, LifeWriteFunc write, gpointer data, GError **error)
{
  g_autoptr (GFile) file = options->output != NULL ? get_local_file (options->output) : NULL;
  LifeContent content = { write, data,
                          file != NULL && life_file_name_is_compressed (options->output) };

  if (file != NULL ? life_file_replace (file, &content, options->progress, error)
                   : write_standard_output (options, &content, error))
    return TRUE;

  if (error != NULL && (*error)->domain == G_IO_ERROR)
    name_place (error, file != NULL ? options->output : _ ("standard output"));
  return FALSE;
}

gboolean
life_cli_print (const LifeOptions *options, const char *text, GError **error)
{
  return life_cli_write (options, life_write_text, (gpointer) text, error);
}
