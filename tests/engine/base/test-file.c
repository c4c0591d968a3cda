#include "engine/base/life-file-replace.h"
#include "engine/base/life-folder.h"
#include "tests/support/life-test-files.h"
#include "tests/support/life-test-share.h"

#include <fcntl.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <sys/xattr.h>
#include <unistd.h>

#define NOBODY 65534
#define ACCESS_LIST "system.posix_acl_access"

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
replace_file (GFile *file, const char *ending)
{
  g_autoptr (LifeProgress) progress = life_progress_new ();

  return life_file_replace (file, &(LifeContent){ write_new, (gpointer) ending }, progress, NULL);
}

static gboolean
replace (const char *path, const char *ending)
{
  g_autoptr (GFile) file = g_file_new_for_path (path);

  return replace_file (file, ending);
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

/* In a child process that is not root, to whom no folder is read-only. */
static gboolean
replace_as_user (const char *path, const char *ending, rlim_t size_limit)
{
  int status;

  if (fork () == 0)
    {
      (void) signal (SIGXFSZ, SIG_IGN);
      if ((geteuid () == 0 && setuid (NOBODY) != 0) ||
          setrlimit (RLIMIT_FSIZE, &(struct rlimit){ size_limit, size_limit }) != 0)
        abort ();
      _exit (replace (path, ending));
    }
  g_assert_no_errno (wait (&status));
  g_assert_true (WIFEXITED (status));
  return WEXITSTATUS (status);
}

static void
test_read_only_folder (void)
{
  life_test_enter_folder ();
  g_assert_true (g_file_set_contents ("old", "old and long", -1, NULL));
  g_assert_no_errno (g_chmod ("old", 0666));
  g_assert_no_errno (g_chmod (".", 0555));

  g_assert_false (replace_as_user ("old", "fail", 100));
  g_assert_false (replace_as_user ("old", "cancel", 100));
  g_assert_false (replace_as_user ("old", "succeed", 2));
  life_assert_file_content ("old", "old and long");

  g_assert_true (replace_as_user ("old", "succeed", 100));
  life_assert_file_content ("old", "new");
  g_assert_no_errno (g_chmod (".", 0700));
}

static void
test_access_list (void)
{
  /* As the kernel spells it: the owner and nobody may read and write, and the group may not. */
  static const char list[] = "\2\0\0\0\1\0\6\0\377\377\377\377\2\0\6\0\376\377\0\0"
                             "\4\0\0\0\377\377\377\377\20\0\6\0\377\377\377\377"
                             "\40\0\0\0\377\377\377\377";
  char found[sizeof list];

  life_test_enter_folder ();
  g_assert_true (g_file_set_contents ("plain", "old", -1, NULL));
  if (setxattr ("old", ACCESS_LIST, list, sizeof list - 1, 0) != 0)
    {
      g_test_skip ("The file system has no access lists");
      return;
    }

  g_assert_true (replace ("old", "succeed"));

  gssize length = getxattr ("old", ACCESS_LIST, found, sizeof found);

  g_assert_cmpmem (found, length, list, sizeof list - 1);

  /* What the folder gives to new files is not for one that is only replaced. */
  g_assert_no_errno (setxattr (".", "system.posix_acl_default", list, sizeof list - 1, 0));
  g_assert_true (replace ("plain", "succeed"));
  g_assert_cmpint (getxattr ("plain", ACCESS_LIST, found, sizeof found), ==, -1);
}

static gboolean
replace_on_share (const char *path, const char *ending)
{
  g_autoptr (GFile) file = life_test_share_new_file (path);

  return replace_file (file, ending);
}

static void
test_share (void)
{
  life_test_enter_folder ();
  g_assert_false (replace_on_share ("old", "fail"));
  g_assert_false (replace_on_share ("old", "cancel"));
  g_assert_false (replace_on_share ("fresh", "fail"));
  life_assert_folder_untouched ();

  g_assert_true (replace_on_share ("old", "succeed"));
  life_assert_file_content ("old", "new");
}

/* What has been flushed, while it is not NULL: a slash for a folder, and a file's size. */
static GString *flushed;

int
fsync (int descriptor)
{
  struct stat status;

  if (flushed != NULL && fstat (descriptor, &status) == 0)
    g_string_append_printf (flushed, S_ISDIR (status.st_mode) ? "/" : "%d", (int) status.st_size);
  return (int) syscall (SYS_fsync, descriptor);
}

static void
test_all_is_flushed (void)
{
  g_autoptr (GString) log = flushed = g_string_new (NULL);

  life_test_enter_folder ();
  g_string_truncate (log, 0);
  g_assert_true (life_folder_make ("new/inner", NULL));
  g_assert_true (replace ("new/inner/fresh", "succeed"));
  g_assert_true (replace ("old", "succeed"));
  flushed = NULL;
  g_assert_cmpstr (log->str, ==, "//3/3/");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/file/failure", test_failure_keeps_the_file);
  g_test_add_func ("/file/kill", test_kill_keeps_the_file);
  g_test_add_func ("/file/links-and-modes", test_links_and_modes);
  g_test_add_func ("/file/fifo", test_fifo);
  g_test_add_func ("/file/read-only-folder", test_read_only_folder);
  g_test_add_func ("/file/access-list", test_access_list);
  g_test_add_func ("/file/share", test_share);
  g_test_add_func ("/file/all-is-flushed", test_all_is_flushed);
  return g_test_run ();
}
