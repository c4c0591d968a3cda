/* However a check ends, none of its processes is left. */

#include "engine/base/life-folder.h"
#include "engine/practice/life-check.h"
#include "tests/support/life-test.h"

/* The folder in /proc of a process whose name is the marker, or NULL. */
static char *
find_marked (void)
{
  g_auto (GStrv) names = life_folder_list ("/proc", "");

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *path = g_build_filename ("/proc", *name, "cmdline", NULL), *words = NULL;

      if (g_file_get_contents (path, &words, NULL, NULL) &&
          g_str_equal (words, g_getenv ("LIFE_TEST_MARKER")))
        return g_path_get_dirname (path);
    }
  return NULL;
}

static gboolean
is_running (void)
{
  g_autofree char *process = find_marked ();

  return process != NULL;
}

/* Its child tries to leave the process group, and then bears the marker. */
static void
check_until_stopped (LifeProgress *progress)
{
  g_autofree char *source = g_strdup_printf ("import contextlib, os, time\n"
                                             "if os.fork(): time.sleep(100)\n"
                                             "with contextlib.suppress(OSError): os.setsid()\n"
                                             "with contextlib.suppress(OSError): os.setpgid(0, 0)\n"
                                             "os.execvp('sleep', ['%s', '100'])\n",
                                             g_getenv ("LIFE_TEST_MARKER"));
  g_autoptr (GError) error = NULL;

  g_assert_null (life_check_solution (&(LifeSolution){ life_toolchain_find ("python"), source },
                                      progress, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

/* Gives the scratch folder. Without a progress, it kills this process. */
static gpointer
stop_once_running (gpointer progress)
{
  g_autofree char *process = NULL;

  while ((process = find_marked ()) == NULL)
    g_usleep (1000);
  if (progress == NULL)
    raise (SIGKILL);

  g_autofree char *link = g_build_filename (process, "cwd", NULL);
  char *folder = g_file_read_link (link, NULL);

  life_progress_cancel (progress);
  return folder;
}

static void
test_stop (void)
{
  g_autoptr (LifeProgress) progress = life_progress_new ();
  GThread *thread = g_thread_new (NULL, stop_once_running, progress);

  check_until_stopped (progress);

  g_autofree char *folder = g_thread_join (thread);

  life_assert_eventually (!is_running ());
  g_assert_nonnull (folder);
  g_assert_false (g_file_test (folder, G_FILE_TEST_EXISTS));
}

static void
test_kill (void)
{
  if (g_test_subprocess ())
    {
      g_thread_unref (g_thread_new (NULL, stop_once_running, NULL));
      check_until_stopped (NULL);
    }
  g_setenv ("TMPDIR", life_test_get_folder (), TRUE);
  g_test_trap_subprocess (NULL, 0, 0);
  g_test_trap_assert_failed ();
  g_test_trap_assert_stderr ("");
  life_assert_eventually (!is_running ());
}

int
main (int argc, char **argv)
{
  g_autofree char *marker = g_uuid_string_random ();

  g_test_init (&argc, &argv, NULL);
  g_setenv ("LIFE_TEST_MARKER", marker, FALSE);
  g_test_add_func ("/endings/stop", test_stop);
  g_test_add_func ("/endings/kill", test_kill);
  return g_test_run ();
}
