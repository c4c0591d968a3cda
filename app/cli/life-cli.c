#include "app/cli/life-cli.h"

#include "app/cli/life-cli-watch.h"
#include "engine/base/life-error.h"
#include "engine/base/life-file-name.h"
#include "engine/formats/life-pattern-io.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <sys/stat.h>
#include <unistd.h>

gboolean
life_cli_fail_usage (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (
    error, g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, arguments));
  va_end (arguments);
  return FALSE;
}

void
life_cli_notice (const char *text)
{
  g_autofree char *line = g_utf8_make_valid (text, -1);

  /* A file's name may hold anything. */
  for (char *at = line; *at != '\0'; at++)
    if (g_ascii_iscntrl (*at))
      *at = ' ';

  life_watch_pause ();
  g_printerr ("life-cli: %s\n", line);
  life_watch_resume ();
}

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

  LifePattern *pattern = life_pattern_read_with_rule (stream, options->input_format,
                                                      options->has_rule ? &options->rule : NULL,
                                                      options->progress, error);

  if (typing)
    life_watch_resume ();
  return pattern;
}

static gboolean
apply_size (LifePoint size, LifeBoard *board, LifeEdges *edges, GError **error)
{
  LifeRect box = life_board_get_box (board);

  *edges = life_board_place_edges (
    board, life_edges_with_bounds (*edges, (LifeRect){ 0, 0, size.x, size.y }));
  if (life_rect_contains (life_edges_get_bounds (*edges), box))
    return TRUE;

  LifeRect room = life_edges_frame (*edges, box);

  g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
               _ ("The pattern is %lld×%lld, so a size of %lld×%lld would cut cells off"),
               (long long) box.width, (long long) box.height, (long long) room.width,
               (long long) room.height);
  return FALSE;
}

static gboolean
apply_own_size (LifePattern *pattern, LifeEdges *edges, GError **error)
{
  g_autoptr (LifeBoard) framed = life_pattern_dup_framed_board (pattern);
  LifeEdges own = life_board_get_edges (framed);

  if (!life_edges_are_finite (own))
    return life_cli_fail_usage (error, _ ("The pattern is unbounded, so finite edges need --size"));

  *edges = life_edges_with_bounds (*edges, life_edges_get_bounds (own));
  return TRUE;
}

static gboolean
apply_edges (const LifeOptions *options, LifePattern *pattern, GError **error)
{
  LifeEdges edges = options->has_edges ? options->edges : life_board_get_edges (pattern->board);

  if (life_edges_are_unbounded (edges) && options->size.x > 0)
    edges = life_edges_new (LIFE_EDGES_DEAD, (LifeRect){ 0, 0, 1, 1 });
  if (options->size.x > 0
        ? !apply_size (options->size, pattern->board, &edges, error)
        : life_edges_are_finite (edges) && !apply_own_size (pattern, &edges, error))
    return FALSE;

  g_autoptr (LifeBoard) board = life_board_with_edges (pattern->board, edges);

  life_pattern_set_board (pattern, board);
  return TRUE;
}

static void
tell_of_input (const LifeOptions *options, const char *text)
{
  g_autofree char *notice = g_strdup_printf ("%s: %s", options->input, text);

  life_cli_notice (notice);
}

LifePattern *
life_cli_load (const LifeOptions *options, GError **error)
{
  g_autoptr (LifePattern) pattern = read_input (options, error);

  if (pattern == NULL || !apply_edges (options, pattern, error))
    {
      name_place (error, options->input);
      return NULL;
    }

  for (guint i = 0; i < pattern->notices->len; i++)
    tell_of_input (options, pattern->notices->pdata[i]);
  life_progress_set_fraction (options->progress, 0);
  return g_steal_pointer (&pattern);
}

void
life_cli_drop_marks (const LifeOptions *options, LifePattern *pattern)
{
  g_autoptr (LifeBoard) board = life_board_without_idle_marks (pattern->board);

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

static gboolean
write_text (GOutputStream *stream, gpointer text, LifeProgress *progress, GError **error)
{
  return g_output_stream_write_all (stream, text, strlen (text), NULL,
                                    life_progress_get_cancellable (progress), error);
}

gboolean
life_cli_print (const LifeOptions *options, const char *text, GError **error)
{
  return life_cli_write (options, write_text, (gpointer) text, error);
}

void
life_cli_append_json_string (GString *json, const char *text)
{
  if (text == NULL)
    {
      g_string_append (json, "null");
      return;
    }

  g_string_append_c (json, '"');
  for (const char *at = text; *at != '\0'; at++)
    if (*at == '"' || *at == '\\')
      g_string_append_printf (json, "\\%c", *at);
    else if (*at == '\n')
      g_string_append (json, "\\n");
    else if (g_ascii_iscntrl (*at))
      g_string_append_printf (json, "\\u%04x", *at);
    else
      g_string_append_c (json, *at);
  g_string_append_c (json, '"');
}
