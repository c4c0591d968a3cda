#include "tests/support/life-test.h"

#include "engine/board/life-board-builder.h"
#include "engine/board/life-board-edit.h"

#include <stdio.h>

LifeBoard *
life_test_board (const char *rows, LifeEdgesKind kind)
{
  g_autoptr (LifeBoardBuilder) builder = life_board_builder_new (NULL);
  g_auto (GStrv) lines = g_strsplit (rows, "/", -1);
  LifeRect bounds = { 0, 0, 0, g_strv_length (lines) };

  for (gint64 y = 0; y < bounds.height; y++)
    for (gint64 x = 0; lines[y][x] != '\0'; x++)
      {
        bounds.width = MAX (bounds.width, x + 1);
        if (lines[y][x] == 'O')
          life_board_builder_add_run (builder, x, y, 1);
      }
  return life_board_builder_finish (builder, life_rule_conway (), life_edges_new (kind, bounds), 0,
                                    NULL);
}

char *
life_test_picture (LifeBoard *board)
{
  LifeRect extent = life_board_get_extent (board);
  GString *rows = g_string_new (NULL);

  for (gint64 y = 0; y < extent.height; y++)
    {
      if (y > 0)
        g_string_append_c (rows, '/');
      for (gint64 x = 0; x < extent.width; x++)
        g_string_append (rows, life_board_get_cell (board, extent.x + x, extent.y + y) ? "O" : ".");
    }
  return g_string_free (rows, FALSE);
}

LifeBoard *
life_test_soup (LifeRule rule, LifeEdgesKind kind, LifeRect area, guint32 seed)
{
  g_autoptr (LifeBoard) empty = life_board_new (rule, life_edges_new (kind, area));

  return life_board_fill_random (empty, area, 0.5, seed, NULL, NULL);
}

gboolean
life_test_spin (gint64 deadline)
{
  if (!g_main_context_iteration (NULL, FALSE))
    g_usleep (G_TIME_SPAN_MILLISECOND);
  return g_get_monotonic_time () < deadline;
}

void
life_test_set_flag (gboolean *flag)
{
  *flag = TRUE;
}

static void
remove_tree (gpointer data)
{
  g_autofree char *path = data;
  g_autoptr (GDir) folder =
    g_file_test (path, G_FILE_TEST_IS_SYMLINK) ? NULL : g_dir_open (path, 0, NULL);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    remove_tree (g_build_filename (path, name, NULL));
  g_assert_no_errno (remove (path));
}

/* G_TEST_OPTION_ISOLATE_DIRS would do, but leaks in GLib 2.74. */
const char *
life_test_make_folder (void)
{
  char *path = g_dir_make_tmp ("life-test-XXXXXX", NULL);

  g_assert_nonnull (path);
  g_test_queue_destroy (remove_tree, path);
  return path;
}

static char *
to_string (GBytes *bytes)
{
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);

  return g_string_free (g_string_new_len (length > 0 ? data : "", (gssize) length), FALSE);
}

LifeTestRun
life_test_cli (const char *input, ...)
{
  g_autoptr (GPtrArray) argv = g_ptr_array_new ();
  g_autofree char *program = g_test_build_filename (G_TEST_BUILT, "..", "app", "life-cli", NULL);
  g_autoptr (GBytes) in = g_bytes_new (input, input != NULL ? strlen (input) : 0);
  g_autoptr (GBytes) out = NULL;
  g_autoptr (GBytes) err = NULL;
  g_autoptr (GError) error = NULL;
  va_list arguments;

  va_start (arguments, input);
  for (char *argument = program; argument != NULL; argument = va_arg (arguments, char *))
    g_ptr_array_add (argv, argument);
  va_end (arguments);
  g_ptr_array_add (argv, NULL);

  g_autoptr (GSubprocess) process =
    g_subprocess_newv ((const char *const *) argv->pdata,
                       (input != NULL ? G_SUBPROCESS_FLAGS_STDIN_PIPE : 0) |
                         G_SUBPROCESS_FLAGS_STDOUT_PIPE | G_SUBPROCESS_FLAGS_STDERR_PIPE,
                       &error);

  g_assert_no_error (error);
  g_subprocess_communicate (process, input != NULL ? in : NULL, NULL, &out, &err, &error);
  g_assert_no_error (error);
  g_assert_true (g_subprocess_get_if_exited (process));

  return (LifeTestRun){ g_subprocess_get_exit_status (process), to_string (out),
                        g_bytes_get_size (out), to_string (err) };
}

void
life_test_run_clear (LifeTestRun *run)
{
  g_clear_pointer (&run->out, g_free);
  g_clear_pointer (&run->err, g_free);
}

static void
forget_folder (gpointer folder)
{
  *(const char **) folder = NULL;
}

const char *
life_test_get_folder (void)
{
  static const char *folder;

  if (folder == NULL)
    {
      folder = life_test_make_folder ();
      g_test_queue_destroy (forget_folder, &folder);
    }
  return folder;
}
