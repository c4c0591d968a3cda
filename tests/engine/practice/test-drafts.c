#include "engine/base/life-file-replace.h"
#include "engine/practice/life-attempts.h"
#include "engine/practice/life-drafts.h"
#include "tests/support/life-test-files.h"

static LifeDraft
get_draft (const char *language)
{
  return (LifeDraft){ life_challenges, life_toolchain_find (language) };
}

static void
assert_draft (const char *language, const char *part)
{
  g_autofree char *text = life_draft_load (get_draft (language), NULL);

  life_assert_contains (text, part);
}

static void
assert_each_language_has_its_own (void)
{
  g_assert_true (life_draft_store (get_draft ("c"), "int größe;", "", NULL));
  assert_draft ("c", "int größe;");
  assert_draft ("cpp", "void gameOfLife(vector<vector<int>>& board)");
}

static void
assert_other_instance_loses_nothing (void)
{
  LifeDraft python = get_draft ("python");
  g_autofree char *folder = g_build_filename (g_get_user_data_dir (), LIFE_APP_ID, "drafts", NULL);
  guint n_others = 0;

  g_assert_true (life_draft_store (python, "first", "blank", NULL));
  g_assert_true (life_draft_store (python, "theirs", "first", NULL));
  g_assert_true (life_draft_store (python, "ours", "first", NULL));
  assert_draft ("python", "ours");

  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);

  for (const char *name; (name = g_dir_read_name (dir)) != NULL;)
    if (!g_str_equal (name, "solution.py"))
      {
        g_autofree char *path = g_build_filename (folder, name, NULL);

        life_assert_file_content (path, "theirs");
        n_others++;
      }
  g_assert_cmpuint (n_others, ==, 1);
}

/* That is where the second release kept it. */
static void
assert_old_draft_is_the_first_challenges (void)
{
  g_autofree char *path =
    g_build_filename (g_get_user_data_dir (), LIFE_APP_ID, "drafts", "solution.js", NULL);
  LifeDraft other = { life_challenge_find ("in-place"), life_toolchain_find ("javascript") };

  g_assert_true (life_file_store (path, "// mine", NULL));

  g_autofree char *blank = life_draft_load (other, NULL);

  life_assert_contains (blank, "gameOfLife");
  g_assert_true (life_draft_store (other, "// in place", blank, NULL));
  assert_draft ("javascript", "// mine");
}

static void
add_attempt (gint64 time, const char *source, const char *label)
{
  LifeAttempt attempt = { time, life_toolchain_find ("c"), (char *) source, (char *) label };

  g_assert_true (life_attempts_add (life_challenges, &attempt, NULL));
}

static void
assert_attempts_are_kept (void)
{
  const char *odd = "  [Attempt]\r\n\tlanguage=\\n größe \n";

  for (int i = 1; i <= LIFE_ATTEMPTS_MAX; i++)
    {
      g_autofree char *source = g_strdup_printf ("%d", i);

      add_attempt (i, source, "first");
    }
  add_attempt (100, "7", "again");
  add_attempt (101, "8", NULL);
  add_attempt (102, odd, NULL);

  g_autoptr (GPtrArray) all = life_attempts_load (life_challenges);
  g_autoptr (GPtrArray) none = life_attempts_load (&life_challenges[1]);
  LifeAttempt **attempts = (LifeAttempt **) all->pdata;

  g_assert_cmpuint (all->len, ==, LIFE_ATTEMPTS_MAX);
  g_assert_cmpstr (attempts[0]->source, ==, odd);
  g_assert_null (attempts[0]->label);
  g_assert_cmpstr (attempts[1]->label, ==, "again");
  g_assert_cmpstr (attempts[all->len - 1]->source, ==, "2");
  g_assert_cmpuint (none->len, ==, 0);
}

/* One test, since GLib looks the folder up only once. */
static void
test_drafts (void)
{
  g_setenv ("XDG_DATA_HOME", life_test_get_folder (), TRUE);
  assert_other_instance_loses_nothing ();
  assert_each_language_has_its_own ();
  assert_old_draft_is_the_first_challenges ();
  assert_attempts_are_kept ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/drafts/kept", test_drafts);
  return g_test_run ();
}
