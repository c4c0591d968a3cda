#include "engine/base/life-file-replace.h"
#include "engine/base/life-job.h"
#include "engine/scripts/life-script-list.h"
#include "engine/scripts/life-script.h"
#include "tests/support/life-test.h"

#include <glib/gstdio.h>

static char *
store (const char *name, const char *text, int mode)
{
  char *path = g_build_filename (life_test_get_folder (), name, NULL);

  g_assert_true (life_file_store (path, text, NULL));
  g_assert_cmpint (g_chmod (path, mode), ==, 0);
  return path;
}

static LifeScriptOutput
run_on (LifeBoard *board, const char *text, GError **error)
{
  g_autofree char *path = store ("a b; $(c).sh", text, 0700);
  LifeScriptOutput output = { 0 };

  life_script_run (path, NULL, board, &output, NULL, error);
  return output;
}

static LifeScriptOutput
run (const char *text, GError **error)
{
  g_autoptr (LifeBoard) glider = life_test_board (LIFE_TEST_GLIDER, LIFE_EDGES_UNBOUNDED);

  return run_on (glider, text, error);
}

static void
test_list (void)
{
  static const char *const skipped[] = { ".hidden", "backup~" };
  g_autofree char *second = store ("b_script", "#!/bin/sh\n", 0700);
  g_autofree char *first = store ("a.py", "#!/usr/bin/python3\n", 0600);
  g_autofree char *notes = store ("notes.txt", "Hello\n", 0600);

  for (gsize i = 0; i < G_N_ELEMENTS (skipped); i++)
    g_free (store (skipped[i], "#!/bin/sh\n", 0700));

  g_autoptr (GArray) files = life_scripts_list (life_test_get_folder ());

  g_assert_cmpuint (files->len, ==, 2);
  g_assert_false (g_array_index (files, LifeScriptFile, 0).is_executable);
  g_assert_cmpstr (g_array_index (files, LifeScriptFile, 1).path, ==, second);
}

/* Larger than a pipe holds, and than what is kept of a solution's answer. */
static void
test_large_board_comes_back (void)
{
  g_autoptr (LifeBoard) soup = life_test_soup (life_test_rule ("B36/S23"), LIFE_EDGES_UNBOUNDED,
                                               (LifeRect){ -7, 9, 1500, 1500 }, 1);
  g_auto (LifeScriptOutput) echoed = run_on (soup, "#!/bin/sh\nexec cat\n", NULL);
  g_auto (LifeScriptOutput) unread = run_on (soup, "#!/bin/sh\necho Hello\n", NULL);

  g_assert_true (life_script_output_is_pattern (&echoed));
  g_assert_true (life_board_equal (echoed.pattern->board, soup));
  g_assert_cmpstr (unread.text, ==, "Hello\n");
}

static void
test_pattern_or_text (void)
{
  static const struct
  {
    const char *printed;
    gboolean has_pattern, is_pattern;
  } cases[] = {
    { "3o!", TRUE, TRUE },
    { "xq4_153", TRUE, TRUE },
    { ".O.\n..O\nOOO", TRUE, TRUE },
    { "[[0,1],[1,1]]", TRUE, TRUE },
    { "#Life 1.06\n0 1\n1 1", TRUE, TRUE },
    { "Searching\nFound:\nx = 3, y = 1, rule = B3/S23\n3o!\nDone", TRUE },
    { "x = 3, y = 1\n3o!\nx = 2, y = 2\n2o$2o!", TRUE },
    { "0,5\n1,6\n2,7" },
    { "0 5\n1 6" },
    { "0,1\n1,1" },
    { "generation,population\n0,1\n1,0" },
    { "Blinker\nxp2_7\nHeat: 4" },
    { "633" },
    { "1" },
    { "True" },
    { "Done!" },
    { "No match found." },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *script = g_strdup_printf ("#!/bin/sh\ncat <<'E'\n%s\nE\n", cases[i].printed);
      g_auto (LifeScriptOutput) output = run (script, NULL);

      g_test_message ("%s", cases[i].printed);
      g_assert_cmpint (output.pattern != NULL, ==, cases[i].has_pattern);
      g_assert_cmpint (life_script_output_is_pattern (&output), ==, cases[i].is_pattern);
    }
}

static void
test_failures (void)
{
  static const char *const cases[][2] = {
    { "#!/bin/sh\nseq 5000 >&2; echo 3o!; exit 3\n", "code 3\n\n4993\n" },
    { "#!/bin/sh\necho It went wrong; exit 1\n", "\n\nIt went wrong" },
    { "#!/bin/sh\nkill -9 $$\n", "signal 9" },
    { "echo 3o!\n", "first line must name" },
    { "#!/bin/sh\r\necho 3o!\r\n", "as on Windows" },
    { "#!/bin/sh\nexec yes\n", "more than 256 MiB" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      g_auto (LifeScriptOutput) output = run (cases[i][0], &error);

      life_assert_contains (error->message, cases[i][1]);
    }
}

typedef struct
{
  char *path;
  LifeScriptOutput output;
  gboolean is_done;
} Search;

static gboolean
run_search (gpointer data, LifeProgress *progress, GError **error)
{
  g_autoptr (LifeBoard) empty = life_board_new (life_rule_conway (), life_edges_unbounded ());
  Search *search = data;

  return life_script_run (search->path, NULL, empty, &search->output, progress, error);
}

static void
on_stopped (gpointer owner, gpointer search, const GError *error)
{
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
  ((Search *) search)->is_done = TRUE;
}

static gboolean
is_running (const char *pid)
{
  g_autofree char *path = g_strdup_printf ("/proc/%s/stat", pid), *facts = NULL;

  return g_file_get_contents (path, &facts, NULL, NULL) && strstr (facts, ") Z ") == NULL;
}

/* Its child ignores the interrupt. */
static void
test_stop (void)
{
  g_autofree char *path =
    store ("search", "#!/bin/sh\ntrap '' INT\nsleep 600 &\necho $!\necho 25% >&2\nwait\n", 0700);
  g_autoptr (GObject) owner = g_object_new (G_TYPE_OBJECT, NULL);
  Search search = { path };
  g_autoptr (LifeProgress) job = life_job_start (owner, run_search, on_stopped, &search, NULL);

  life_assert_eventually (life_progress_get_fraction (job) > 0.2);
  life_progress_cancel (job);
  life_assert_eventually (search.is_done);
  g_assert_cmpint (g_ascii_strtoll (search.output.text, NULL, 10), >, 0);
  life_assert_eventually (!is_running (g_strchomp (search.output.text)));
  life_script_output_clear (&search.output);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/scripts/list", test_list);
  g_test_add_func ("/scripts/large-board-comes-back", test_large_board_comes_back);
  g_test_add_func ("/scripts/pattern-or-text", test_pattern_or_text);
  g_test_add_func ("/scripts/failures", test_failures);
  g_test_add_func ("/scripts/stop", test_stop);
  return g_test_run ();
}
