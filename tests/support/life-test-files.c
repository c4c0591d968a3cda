#include "tests/support/life-test-files.h"

void
life_assert_file_content (const char *path, const char *expected)
{
  g_autofree char *content = NULL;

  g_assert_true (g_file_get_contents (path, &content, NULL, NULL));
  g_assert_cmpstr (content, ==, expected);
}

static void
leave_folder (gpointer data)
{
  g_assert_no_errno (g_chdir (g_get_tmp_dir ()));
}

void
life_test_enter_folder (void)
{
  g_assert_no_errno (g_chdir (life_test_make_folder ()));
  g_assert_true (g_file_set_contents ("old", "old", -1, NULL));
  g_test_queue_destroy (leave_folder, NULL);
}

void
life_assert_folder_untouched (void)
{
  g_autoptr (GDir) folder = g_dir_open (".", 0, NULL);

  life_assert_file_content ("old", "old");
  g_assert_cmpstr (g_dir_read_name (folder), ==, "old");
  g_assert_null (g_dir_read_name (folder));
}
