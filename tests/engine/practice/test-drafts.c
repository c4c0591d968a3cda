#include "engine/practice/life-drafts.h"
#include "tests/support/life-test-files.h"

static void
assert_draft (const char *language, const char *part)
{
  g_autofree char *text = life_draft_load (life_toolchain_find (language), NULL);

  life_assert_contains (text, part);
}

static void
assert_each_language_has_its_own (void)
{
  g_assert_true (life_draft_store (life_toolchain_find ("c"), "int größe;", "", NULL));
  assert_draft ("c", "int größe;");
  assert_draft ("cpp", "void gameOfLife(vector<vector<int>>& board)");
}

static void
assert_other_instance_loses_nothing (void)
{
  const LifeToolchain *python = life_toolchain_find ("python");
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

/* One test, since GLib looks the folder up only once. */
static void
test_drafts (void)
{
  g_setenv ("XDG_DATA_HOME", life_test_get_folder (), TRUE);
  assert_other_instance_loses_nothing ();
  assert_each_language_has_its_own ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/drafts/kept", test_drafts);
  return g_test_run ();
}
