#include "engine/base/life-file.h"
#include "tests/support/life-test-files.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/wait.h>
#include <unistd.h>

/* Writes "new", and then does as it is told. */
static gboolean
write_new (GOutputStream *stream, gpointer ending, LifeProgress *progress, GError **error)
{
  if (!g_output_stream_write_all (stream, "new", 3, NULL, NULL, error))
    return FALSE;
  if (g_str_equal (ending, "cancel"))
    life_progress_cancel (progress);
  if (g_str_equal (ending, "die"))
    raise (SIGKILL);
  if (!g_str_equal (ending, "fail"))
    return TRUE;
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NO_SPACE, "Full");
  return FALSE;
}

static gboolean
replace (const char *path, const char *ending)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);
  g_autoptr (LifeProgress) progress = life_progress_new ();

  return life_file_replace (file, write_new, (gpointer) ending, progress, NULL);
}

static void
test_failure_keeps_the_file (void)
{
  life_test_enter_folder ();
  g_assert_false (replace ("old", "fail"));
  g_assert_false (replace ("old", "cancel"));
  g_assert_false (replace ("fresh", "fail"));
  g_assert_false (replace ("missing/fresh", "succeed"));
  g_assert_false (replace (".", "succeed"));
  life_assert_folder_untouched ();
}

static void
test_kill_keeps_the_file (void)
{
  int status;

  life_test_enter_folder ();
  if (fork () == 0)
    _exit (replace ("old", "die"));
  g_assert_no_errno (wait (&status));
  g_assert_true (WIFSIGNALED (status));
  life_assert_file_content ("old", "old");
}

static void
test_links_and_modes (void)
{
  GStatBuf status;

  life_test_enter_folder ();
  g_assert_no_errno (g_chmod ("old", 0640));
  g_assert_no_errno (symlink ("old", "link"));
  g_assert_no_errno (symlink ("fresh", "dangling"));
  g_assert_no_errno (symlink ("loop", "loop"));
  g_assert_true (replace ("link", "succeed"));
  g_assert_true (replace ("dangling", "succeed"));
  g_assert_false (replace ("loop", "succeed"));

  life_assert_file_content ("old", "new");
  life_assert_file_content ("fresh", "new");
  g_assert_true (g_file_test ("link", G_FILE_TEST_IS_SYMLINK));
  g_assert_no_errno (g_stat ("old", &status));
  g_assert_cmpint (status.st_mode & ACCESSPERMS, ==, 0640);
}

static void
test_fifo (void)
{
  char content[8] = "";

  life_test_enter_folder ();
  g_assert_no_errno (mkfifo ("fifo", 0600));

  int reader = open ("fifo", O_RDONLY | O_NONBLOCK);

  g_assert_true (replace ("fifo", "succeed"));
  g_assert_cmpint (read (reader, content, sizeof content - 1), ==, 3);
  g_assert_cmpstr (content, ==, "new");
  close (reader);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/file/failure", test_failure_keeps_the_file);
  g_test_add_func ("/file/kill", test_kill_keeps_the_file);
  g_test_add_func ("/file/links-and-modes", test_links_and_modes);
  g_test_add_func ("/file/fifo", test_fifo);
  return g_test_run ();
}
