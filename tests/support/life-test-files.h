#pragma once

#include "tests/support/life-test.h"

#include <glib/gstdio.h>

static inline void
life_assert_contains (const char *text, const char *part)
{
  if (strstr (text, part) == NULL)
    g_error ("“%s” lacks “%s”", text, part);
}

static inline void
life_assert_file_content (const char *path, const char *expected)
{
  g_autofree char *content = NULL;

  g_assert_true (g_file_get_contents (path, &content, NULL, NULL));
  g_assert_cmpstr (content, ==, expected);
}

static inline void
life_test_leave_folder (gpointer data)
{
  g_assert_no_errno (g_chdir (g_get_tmp_dir ()));
}

/* For the rest of the test, the current folder is a new one with only the file "old" in it. */
static inline void
life_test_enter_folder (void)
{
  g_assert_no_errno (g_chdir (life_test_make_folder ()));
  g_assert_true (g_file_set_contents ("old", "old", -1, NULL));
  g_test_queue_destroy (life_test_leave_folder, NULL);
}

static inline void
life_assert_folder_untouched (void)
{
  g_autoptr (GDir) folder = g_dir_open (".", 0, NULL);

  life_assert_file_content ("old", "old");
  g_assert_cmpstr (g_dir_read_name (folder), ==, "old");
  g_assert_null (g_dir_read_name (folder));
}
