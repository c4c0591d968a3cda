/* Gathering the submissions of a class, checking them, and writing their grades. */

#include "engine/base/life-error.h"
#include "engine/base/life-folder.h"
#include "engine/practice/life-class.h"
#include "engine/practice/life-gathering.h"
#include "engine/practice/life-grades.h"
#include "tests/support/life-test-class.h"
#include "tests/support/life-test-files.h"

#include <sys/stat.h>
#include <unistd.h>
#include <zip.h>

#define IDLE LIFE_TEST_IDLE_PYTHON

static void
save_bytes (const char *path, const char *bytes, gssize length)
{
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents_full (path, bytes, length, 0, 0600, NULL));
}

static void
save (const char *path, const char *text)
{
  save_bytes (path, text, -1);
}

/* The text must last until the archive is closed. */
static zip_int64_t
pack (zip_t *archive, const char *path, const char *text)
{
  return zip_file_add (archive, path, zip_source_buffer (archive, text, strlen (text), 0), 0);
}

static GPtrArray *
gather (const char *path)
{
  g_autoptr (GError) error = NULL;
  GPtrArray *all = life_gather_submissions ((const char *[]){ path, NULL }, NULL, NULL, &error);

  g_assert_no_error (error);
  return all;
}

/* A line for each: + for a solution, - for a stray file and ! for one that cannot be tried. */
static void
assert_rows (const char *path, const char *expected)
{
  g_autoptr (GPtrArray) all = gather (path);
  g_autoptr (GString) rows = g_string_new (NULL);

  for (guint i = 0; i < all->len; i++)
    {
      const LifeSubmission *each = all->pdata[i];
      const char *sign = each->excuse == NULL ? "+" : each->is_stray ? "-" : "!";

      g_string_append_printf (rows, "%s%s\n", sign, each->title);
    }
  g_assert_cmpstr (rows->str, ==, expected);
}

static void
test_folder (void)
{
  life_test_enter_folder ();
  save ("class/notes.txt", "");
  save ("class/wrap/a/Solution.java", "class Solution { void gameOfLife(int[][] b) {} }");
  save ("class/wrap/a/Main.java", "class Main { void f() { if (s.gameOfLife(b)) {} } }");
  save ("class/wrap/b/life.py", IDLE);
  save ("class/wrap/b/tools.py", "x = 1");
  save ("class/wrap/b/__pycache__/life.py", IDLE);
  save ("class/wrap/c/main.py", "def misnamed(b): pass");
  save ("class/wrap/d.rb", "");
  save ("class/wrap/e.py", "def misnamed(b): pass");
  save ("class/wrap/.hidden.py", IDLE);
  save ("class/wrap/h/1/2/3/4/5/6/7/8/9/10/11/life.py", IDLE);
  save ("class/wrap/i.zip", "damaged");
  save ("class/wrap/j.py", "\x1f\x8b");
  g_assert_no_errno (symlink ("b/life.py", "class/wrap/f.py"));
  g_assert_no_errno (symlink ("..", "class/wrap/loop"));
  g_assert_no_errno (mkfifo ("class/wrap/g.py", 0600));
  g_assert_no_errno (symlink ("class", "link"));
  assert_rows ("link", "-notes.txt\n-wrap/a/Main.java\n+wrap/a/Solution.java\n+wrap/b/life.py\n"
                       "-wrap/b/tools.py\n+wrap/c/main.py\n!wrap/d.rb\n+wrap/e.py\n!wrap/f.py\n"
                       "!wrap/g.py\n!wrap/h/1/2/3/4/5/6/7/8/9/10/11\n!wrap/i.zip\n!wrap/j.py\n"
                       "-wrap/loop\n");
}

static void
test_zip (void)
{
  g_autofree char *huge = g_strnfill (3 << 20, '#');

  life_test_enter_folder ();

  zip_t *inner = zip_open ("inner.zip", ZIP_CREATE, NULL);
  zip_t *outer = zip_open ("class.zip", ZIP_CREATE, NULL);

  pack (inner, "life.py", IDLE);
  g_assert_no_errno (zip_close (inner));
  pack (outer, "top/a 1_17_assignsubmission_file_/life.py", IDLE);
  pack (outer, "top/b_LATE_18_900_life-1.py", IDLE);
  pack (outer, "top/b_LATE_18_901_tools.py", "x = 1");
  zip_file_add (outer, "top/c_19_902_mine.zip", zip_source_file (outer, "inner.zip", 0, 0), 0);
  pack (outer, "top/d.py", huge);
  zip_file_set_encryption (outer, pack (outer, "top/e.py", IDLE), ZIP_EM_AES_128, "word");
  zip_file_set_external_attributes (outer, pack (outer, "top/f.py", "d.py"), 0, ZIP_OPSYS_UNIX,
                                    (guint32) S_IFLNK << 16);
  pack (outer, "__MACOSX/top/d.py", "");
  g_assert_no_errno (zip_close (outer));
  assert_rows ("class.zip", "+a 1 (17)/life.py\n+b_LATE (18)/life-1.py\n-b_LATE (18)/tools.py\n"
                            "+c (19)/mine.zip/life.py\n!d.py\n!e.py\n");
}

static void
test_encodings (void)
{
  life_test_enter_folder ();
  save ("class/a.py", "\ufeffx\r\n");
  save_bytes ("class/b.py", "\xff\xfex\0\r\0\n\0", 8);

  g_autoptr (GPtrArray) all = gather ("class");

  g_assert_cmpstr (LIFE_SUBMISSION (all->pdata[0])->source, ==, "x\n");
  g_assert_cmpstr (LIFE_SUBMISSION (all->pdata[1])->source, ==, "x\n");
}

static void
test_too_many (void)
{
  g_autoptr (GError) error = NULL;

  life_test_enter_folder ();
  save ("class/a.py", IDLE);

  zip_t *archive = zip_open ("class/b.zip", ZIP_CREATE, NULL);

  for (guint i = 0; i <= LIFE_CLASS_FILES_MAX; i++)
    {
      g_autofree char *name = g_strdup_printf ("%u.py", i);

      pack (archive, name, "");
    }
  g_assert_no_errno (zip_close (archive));
  g_assert_null (
    life_gather_submissions ((const char *[]){ "class/b.zip", NULL }, NULL, NULL, &error));
  g_assert_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT);
  assert_rows ("class", "+a.py\n!b.zip\n");
}

static void
note_arrival (LifeSubmission *submission, gpointer names)
{
  g_string_append_c (names, *submission->name);
}

static GPtrArray *
check (GString *arrivals)
{
  g_autoptr (GError) error = NULL;
  GPtrArray *all = gather ("class");

  life_class_check (all, (LifeClassPlan){ NULL, FALSE, 3, note_arrival, arrivals }, NULL, &error);
  g_assert_no_error (error);
  return all;
}

/* It stalls in its first run only, as on a machine that another has loaded. */
static void
test_crowded_out (void)
{
  g_autoptr (GString) arrivals = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  life_test_enter_folder ();

  g_autofree char *mark = g_canonicalize_filename ("stalled", NULL);
  g_autofree char *source = g_strdup_printf ("%simport os\n"
                                             "if not os.path.exists('%s'):\n"
                                             "  open('%s', 'w').close()\n"
                                             "  os.system('exec sleep 99')\n",
                                             LIFE_TEST_RIGHT_PYTHON, mark, mark);

  save ("class/a.py", source);
  save ("class/b.py", LIFE_TEST_RIGHT_PYTHON);

  g_autoptr (GPtrArray) all = gather ("class");

  life_class_check (all, (LifeClassPlan){ NULL, TRUE, 2, note_arrival, arrivals }, NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpstr (arrivals->str, ==, "ba");
  g_assert_true (life_submission_passes (all->pdata[0]));
}

static void
test_totals (void)
{
  g_autoptr (GString) arrivals = g_string_new (NULL);

  life_test_enter_folder ();
  save ("class/a.py", LIFE_TEST_RIGHT_PYTHON);
  save ("class/b.py", "def gameOfLife(b):\n  1 / 0\n");
  save ("class/c.py", IDLE);
  save ("class/d.py", IDLE);
  save ("class/e.go", "");
  save ("class/f.txt", "");

  g_autoptr (GPtrArray) all = check (arrivals);
  g_autofree char *summary = life_class_word_summary (all), *found = life_class_word_mistakes (all);
  g_autofree char *expected = g_strdup_printf ("Commonest mistakes: %s (2), %s (1).",
                                               life_mistake_get_label (LIFE_MISTAKE_UNCHANGED),
                                               life_mistake_get_label (LIFE_MISTAKE_CRASHES));

  g_assert_cmpuint (arrivals->len, ==, 6);
  g_assert_cmpstr (summary, ==, "Passed: 1 of 5. Could not be judged: 1. Other files: 1.");
  g_assert_cmpstr (found, ==, expected);
}

static void
test_csv (void)
{
  static const char *const texts[][2] = {
    { "=a", "\"'=a\"" },
    { "+a", "\"'+a\"" },
    { "-a", "\"'-a\"" },
    { "@a", "\"'@a\"" },
    { "\ta", "\"'\ta\"" },
    { " =a", "\"' =a\"" },
    { "a\",\n=b", "\"a\"\",\n=b\"" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (texts); i++)
    {
      g_autoptr (LifeSubmission) submission = life_submission_new (texts[i][0]);
      g_autoptr (GPtrArray) all = g_ptr_array_new ();

      submission->excuse = g_strdup (texts[i][0]);
      g_ptr_array_add (all, submission);

      g_autofree char *csv = life_grades_to_csv (all);
      g_autofree char *row = g_strdup_printf ("\n%s,,false,,,,,%s\n", texts[i][1], texts[i][1]);

      g_assert_cmpstr (strchr (csv, '\n'), ==, row);
    }
}

static void
test_feedback (void)
{
  life_test_enter_folder ();
  save ("class/a b.rb", "");
  save ("class/a/b.rb", "");
  save ("class/-c.rb", "");
  save ("out/_c.rb.txt", "a solution");
  g_assert_no_errno (symlink ("../class/-c.rb", "out/_c.rb-2.txt"));

  g_autoptr (GPtrArray) all = gather ("class");
  g_autoptr (GFile) folder = g_file_new_for_path ("out");

  for (int i = 0; i < 2; i++)
    g_assert_true (life_grades_write_feedback (all, folder, NULL, NULL));

  g_auto (GStrv) names = life_folder_list ("out", "");
  g_autofree char *listed = g_strjoinv (" ", names);

  g_assert_cmpstr (listed, ==, "_c.rb-2.txt _c.rb-3.txt _c.rb.txt a_b.rb-2.txt a_b.rb.txt");
  life_assert_file_content ("out/_c.rb.txt", "a solution");
  life_assert_file_content ("class/-c.rb", "");
  life_assert_file_content ("out/_c.rb-3.txt",
                            "== -c.rb ==\n\nRuby needs life-cli check --command\n");

  save ("out/a_b.rb.txt", "== a b.rb ==\n\nRuby needs life-cli check --command\nWell done");
  g_assert_true (life_grades_write_feedback (all, folder, NULL, NULL));
  life_assert_file_content ("out/a_b.rb.txt",
                            "== a b.rb ==\n\nRuby needs life-cli check --command\nWell done");
}

static void
test_files_beside_a_solution (void)
{
  const char *importing = "from tools import count\ndef gameOfLife(b): count(b)\n";
  g_autoptr (GString) tools = g_string_new (LIFE_TEST_RIGHT_PYTHON);
  g_autoptr (GString) arrivals = g_string_new (NULL);

  g_string_replace (tools, "gameOfLife", "count", 1);
  life_test_enter_folder ();
  save ("class/a/life.py", importing);
  save ("class/a/tools.py", tools->str);
  save ("class/b/life.py", importing);
  save ("class/c/Solution.java", "class Solution { void gameOfLife(int[][] b) { Tools.rest(); } }");
  save ("class/c/Tools.java", "class Tools { static void rest() {} }");
  save ("class/d/life.py.txt", LIFE_TEST_RIGHT_PYTHON);

  g_autoptr (GPtrArray) all = check (arrivals);
  LifeSubmission **each = (LifeSubmission **) all->pdata;

  g_assert_true (life_submission_passes (each[0]));
  g_assert_false (life_submission_is_wrong (each[2]));
  life_assert_contains (each[2]->excuse, "No module named 'tools'");
  g_assert_cmpint (each[3]->verdict->diagnosis.mistake, ==, LIFE_MISTAKE_UNCHANGED);
  g_assert_true (life_submission_passes (each[5]));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/class/folder", test_folder);
  g_test_add_func ("/class/zip", test_zip);
  g_test_add_func ("/class/encodings", test_encodings);
  g_test_add_func ("/class/too-many", test_too_many);
  g_test_add_func ("/class/crowded-out", test_crowded_out);
  g_test_add_func ("/class/files-beside-a-solution", test_files_beside_a_solution);
  g_test_add_func ("/class/totals", test_totals);
  g_test_add_func ("/class/csv", test_csv);
  g_test_add_func ("/class/feedback", test_feedback);
  return g_test_run ();
}
