#include "tests/support/life-test-class.h"
#include "tests/support/life-test-files.h"
#include "tests/support/life-test-kernel.h"

#include <sys/resource.h>
#include <unistd.h>

#define UNCHANGING "def gameOfLife(board):\n  print('hello')\n"
/* A filter with a debugging print. It is right if its argument is "b". */
#define FILTER                                                                                     \
  "import json, sys\n"                                                                             \
  "b = json.load(sys.stdin); out = [r[:] for r in b]; seen = {'b': b, 'out': out}[sys.argv[1]]\n"  \
  "print('rows:', len(b))\n"                                                                       \
  "for r in range(len(b)):\n"                                                                      \
  "  for c in range(len(b[0])):\n"                                                                 \
  "    n = sum(sum(x[max(c - 1, 0):c + 2]) for x in seen[max(r - 1, 0):r + 2]) - b[r][c]\n"        \
  "    out[r][c] = int(n == 3 or n == 2 and b[r][c] == 1)\n"                                       \
  "for row in out: print(*row)\n"

static char *
save (const char *name, const char *text)
{
  char *path = g_build_filename (life_test_get_folder (), name, NULL);

  g_assert_true (g_file_set_contents (path, text, -1, NULL));
  return path;
}

static void
test_wrong (void)
{
  g_autofree char *path =
    save ("a b; c.py", "\ufeffdef gameOfLife(board):\r\n  print('hello')\r\n");
  g_auto (LifeTestRun) json = life_test_cli ("", "check", path, "--json", NULL);
  g_auto (LifeTestRun) text = life_test_cli (UNCHANGING, "check", "-", "--language", "Py", NULL);

  g_assert_cmpint (json.status, ==, 3);
  g_assert_cmpstr (json.err, ==, "");
  life_assert_contains (json.out,
                        "{\"passed\":false,\"boards\":42,\"mistake\":\"unchanged\","
                        "\"board\":[[1]],\"expected\":[[0]],\"got\":[[1]],\"message\":\"");
  g_assert_cmpint (text.status, ==, 3);
  life_assert_contains (text.out, "Expected: [[0]]\n");
  life_assert_contains (text.out, "It printed:\nhello\n");
}

static void
test_link (void)
{
  g_autofree char *path = save ("a.txt", LIFE_TEST_RIGHT_PYTHON);

  life_test_enter_folder ();
  g_assert_no_errno (symlink (path, "link.py"));

  g_auto (LifeTestRun) run = life_test_cli ("", "check", "link.py", "--json", NULL);

  g_assert_cmpint (run.status, ==, 0);
  life_assert_contains (run.out,
                        "\"file\":\"link.py\",\"right\":42,\"mistakes\":[],\"extra_space\":");
}

/* It keeps a copy, which is a mistake once that has been measured. */
static void
test_challenge (void)
{
  g_auto (LifeTestRun) run = life_test_cli (LIFE_TEST_RIGHT_PYTHON, "check", "-", "--language=py",
                                            "--challenge=in-place", "--json", NULL);

  life_assert_contains (run.out, "{\"passed\":false,");
  life_assert_contains (run.out, "\"mistakes\":[\"extra-space\"],\"extra_space\":\"board\"");
  g_assert_cmpint (run.status, ==, 3);
}

static void
test_class (void)
{
  g_autofree char *wrong = save ("student 10.py", UNCHANGING);
  g_autofree char *right = save ("student 2.py", LIFE_TEST_RIGHT_PYTHON);
  const char *folder = life_test_get_folder ();

  g_free (save ("notes.txt", "hello"));
  life_test_enter_folder ();

  g_auto (LifeTestRun) table =
    life_test_cli ("", "check", folder, "-o", "grades.csv", "--feedback", "to/them", NULL);
  g_auto (LifeTestRun) json = life_test_cli ("", "check", wrong, right, "--json", NULL);
  g_auto (GStrv) rows = g_strsplit (table.out, "\n", 0), objects = g_strsplit (json.out, "\n", 0);
  g_autofree char *csv = NULL, *feedback = NULL;

  g_assert_cmpint (table.status, ==, 3);
  g_assert_cmpstr (table.err, ==, "");
  life_assert_contains (rows[0], "Solution       Language  Boards Right");
  life_assert_contains (rows[1], "Not a solution");
  life_assert_contains (rows[2], "student 2.py   Python    42/42");
  g_assert_cmpstr (rows[5], ==, "Passed: 1 of 2. Other files: 1.");
  life_assert_contains (rows[6], "Commonest mistakes: ");
  g_assert_true (g_file_get_contents ("grades.csv", &csv, NULL, NULL));
  life_assert_contains (csv, "\n\"student 2.py\",Python,true,42,42,");
  g_assert_true (g_file_get_contents ("to/them/student_10.py.txt", &feedback, NULL, NULL));
  life_assert_contains (feedback, "Expected: [[0]]\n");

  g_assert_cmpint (json.status, ==, 3);
  g_assert_cmpuint (g_strv_length (objects), ==, 3);
  life_assert_contains (objects[0], right);
  life_assert_contains (objects[1], "\"mistakes\":[\"unchanged\"]");
}

/* Even where the class lies in a folder that solutions can read, as among pip's packages. */
static void
test_none_reads_another (void)
{
  g_autofree char *folder = g_build_filename (life_test_get_folder (), ".local/lib/class", NULL);
  g_autofree char *scratch = g_build_filename (life_test_make_folder (), "solution.py", NULL);
  g_autofree char *home = g_strdup (g_get_home_dir ());

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (scratch, "", -1, NULL));

  g_autofree char *package = save (".local/lib/package.py", "");
  g_autofree char *other = save (".local/lib/class/a.py", LIFE_TEST_RIGHT_PYTHON);
  g_autofree char *source = g_strdup_printf (
    "import os\n"
    "def gameOfLife(b):\n"
    "  for look, it in (open, '%s'), (open, '%s'), (open, '%s'), (os.listdir, '..'):\n"
    "    try: look(it); print(end='read ')\n"
    "    except PermissionError: print(end='refused ')\n"
    "  1 / 0\n",
    package, other, scratch);

  g_free (save (".local/lib/class/b.py", source));
  g_setenv ("HOME", life_test_get_folder (), TRUE);

  g_auto (LifeTestRun) run = life_test_cli ("", "check", folder, "--json", NULL);

  g_setenv ("HOME", home, TRUE);
  life_assert_contains (run.out, "read refused refused refused");
}

static void
test_status_of_class (void)
{
  g_autofree char *right = save ("a.py", LIFE_TEST_RIGHT_PYTHON), *notes = save ("notes.txt", "");
  g_autofree char *foreign = save ("b.rb", "");
  g_auto (LifeTestRun) with_stray = life_test_cli ("", "check", right, notes, NULL);
  g_auto (LifeTestRun) with_foreign = life_test_cli ("", "check", right, foreign, NULL);
  g_auto (LifeTestRun) with_missing = life_test_cli ("", "check", right, "missing.py", NULL);
  g_auto (LifeTestRun) only_strays = life_test_cli ("", "check", notes, notes, NULL);
  g_auto (LifeTestRun) over_solution =
    life_test_cli ("", "check", life_test_get_folder (), "-o", right, NULL);

  g_assert_cmpint (with_stray.status, ==, 0);
  g_assert_cmpint (with_foreign.status, ==, 1);
  life_assert_contains (with_foreign.out, "Ruby needs life-cli check --command");
  g_assert_cmpint (with_missing.status, ==, 1);
  g_assert_cmpint (only_strays.status, ==, 1);
  g_assert_cmpint (over_solution.status, ==, 1);
  life_assert_file_content (right, LIFE_TEST_RIGHT_PYTHON);
}

static void
test_command (void)
{
  /* Where no file is named like an argument. */
  life_test_enter_folder ();

  g_autofree char *path = save ("my filter.py", FILTER), *quoted = g_shell_quote (path);
  g_autofree char *right = g_strconcat ("python3 ", quoted, " b", NULL),
                  *wrong = g_strconcat ("python3 ", quoted, " out", NULL);
  g_auto (LifeTestRun) passed = life_test_cli ("", "check", "--json", "--command", right, NULL);
  g_auto (LifeTestRun) failed = life_test_cli ("", "check", "--json", "--command", wrong, NULL);
  g_auto (LifeTestRun) crashed = life_test_cli ("", "check", "--json", "--command", "false", NULL);
  g_auto (LifeTestRun) no_shell = life_test_cli ("", "check", "--command", "echo a; $HOME", NULL);

  g_assert_cmpint (passed.status, ==, 0);
  life_assert_contains (passed.out,
                        "{\"passed\":true,\"boards\":42,\"mistake\":null,\"board\":null");
  life_assert_contains (passed.out, "rows: 4");
  life_assert_contains (failed.out, "\"mistake\":\"overwrites\"");
  life_assert_contains (crashed.out, "\"mistake\":\"crashes\"");
  life_assert_contains (no_shell.out, "\na; $HOME\n");
}

static void
test_cannot_be_tried (void)
{
  static const struct
  {
    const char *arguments[3];
    int status;
    const char *words;
  } cases[] = {
    { { "no-such-file.py" }, 1, "no-such-file.py" },
    { { "--command", "no-such-program" }, 1, "no-such-program" },
    { { "solution.cobol" }, 2, "--language" },
    { { "solution.rs" }, 2, "Rust needs life-cli check --command" },
    { { "no-such-class.zip" }, 1, "no-such-class.zip" },
    { { "a.py", "--challenge", "hard" }, 2, "row-by-row" },
    { { "--command=cat", "--challenge", "in-place" }, 2, "next-generation" },
    { { "--command", "'open" }, 2, "--command" },
    { { "a.py", "--command", "cat" }, 2, "either" },
    { { "a.py", "--rule", "B36/S23" }, 2, "--rule" },
    { { NULL }, 2, "either" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      const char *const *arguments = cases[i].arguments;
      g_auto (LifeTestRun) run =
        life_test_cli ("", "check", arguments[0], arguments[1], arguments[2], NULL);

      g_assert_cmpint (run.status, ==, cases[i].status);
      g_assert_cmpstr (run.out, ==, "");
      life_assert_contains (run.err, cases[i].words);
    }
}

/* Compilers translate their messages by these, where they have translations. */
static void
test_language_of_messages (void)
{
  g_setenv ("LANGUAGE", "de", TRUE);
  g_setenv ("LC_ALL", "de_DE.UTF-8", TRUE);

  g_auto (LifeTestRun) confined = life_test_cli ("", "check", "--command", "locale", NULL);
  g_auto (LifeTestRun) unconfined =
    life_test_cli ("", "check", "--unconfined", "--command", "locale", NULL);

  g_setenv ("LANGUAGE", "", TRUE);
  g_setenv ("LC_ALL", "C.UTF-8", TRUE);
  life_assert_contains (confined.out, "\nLANGUAGE=\nLC_CTYPE=\"C.UTF-8\"");
  life_assert_contains (unconfined.out, "\nLANGUAGE=\nLC_CTYPE=\"C.UTF-8\"");
}

/* The sanitizer reserves far more address space than this. */
static void
test_low_limit_on_memory (void)
{
#ifdef __SANITIZE_ADDRESS__
  g_test_skip ("life-cli itself could not start");
#else
  g_autofree char *path = save ("solution.c", "void gameOfLife(int** b, int m, int* n) {}");
  struct rlimit usual;

  getrlimit (RLIMIT_AS, &usual);
  g_assert_no_errno (setrlimit (RLIMIT_AS, &(struct rlimit){ (rlim_t) 4 << 30, usual.rlim_max }));

  g_auto (LifeTestRun) run = life_test_cli ("", "check", path, NULL);

  g_assert_no_errno (setrlimit (RLIMIT_AS, &usual));
  g_assert_cmpint (run.status, ==, 1);
  life_assert_contains (run.err, "yours is not at fault");
  life_assert_contains (run.err, "ulimit -v");
#endif
}

/* Last, since it cannot be undone. */
static void
test_without_landlock (void)
{
  life_test_remove_system_call ("landlock_create_ruleset");

  g_auto (LifeTestRun) refused = life_test_cli (UNCHANGING, "check", "-", "--language=py", NULL);
  g_auto (LifeTestRun) agreed =
    life_test_cli (UNCHANGING, "check", "-", "--language=py", "--unconfined", NULL);

  g_autofree char *path = save ("a.py", UNCHANGING);
  g_auto (LifeTestRun) several = life_test_cli ("", "check", path, path, NULL);

  g_assert_cmpint (several.status, ==, 1);
  g_assert_cmpstr (several.out, ==, "");
  life_assert_contains (several.err, "--unconfined");
  g_assert_cmpint (refused.status, ==, 1);
  g_assert_cmpstr (refused.out, ==, "");
  life_assert_contains (refused.err, "--unconfined");
  g_assert_cmpint (agreed.status, ==, 3);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/check/wrong", test_wrong);
  g_test_add_func ("/check/link", test_link);
  g_test_add_func ("/check/challenge", test_challenge);
  g_test_add_func ("/check/class", test_class);
  g_test_add_func ("/check/none-reads-another", test_none_reads_another);
  g_test_add_func ("/check/status-of-class", test_status_of_class);
  g_test_add_func ("/check/command", test_command);
  g_test_add_func ("/check/cannot-be-tried", test_cannot_be_tried);
  g_test_add_func ("/check/language-of-messages", test_language_of_messages);
  g_test_add_func ("/check/low-limit-on-memory", test_low_limit_on_memory);
  g_test_add_func ("/check/without-landlock", test_without_landlock);
  return g_test_run ();
}
