/* Each guard against a file, a listener or a process of the test's own. An attempt is also made
 * without the sandbox, where it must succeed. */

#include "engine/practice/life-check.h"
#include "tests/support/life-test-files.h"
#include "tests/support/life-test-kernel.h"

#include <gio/gunixsocketaddress.h>
#include <sys/prctl.h>

#define ORDINARY_USER 60000

static LifeTrial *
try_once (const LifeSolution *solution, GError **error)
{
  g_autoptr (LifeHarness) harness = life_harness_new (solution, NULL, error);
  g_autoptr (LifeValues) board = life_values_new (1, 1);

  return harness != NULL ? life_harness_try (harness, board, 30, error) : NULL;
}

/* One line of Python, in which "it" is the subject. */
static LifeTrial *
attempt (const char *statement, const char *subject, gboolean is_unconfined)
{
  g_autofree char *source =
    g_strdup_printf ("import ctypes, fcntl, os, resource, socket, struct, threading, time\n"
                     "libc = ctypes.CDLL(None, use_errno=True)\n"
                     "def c(result):\n"
                     "  if result < 0: raise OSError(os.strerror(ctypes.get_errno()))\n"
                     "def gameOfLife(board, it='%s'):\n"
                     "  %s\n",
                     subject, statement);
  g_autoptr (GError) error = NULL;
  LifeTrial *trial = try_once (
    &(LifeSolution){ life_toolchain_find ("python"), source, .is_unconfined = is_unconfined },
    &error);

  g_assert_no_error (error);
  return trial;
}

static void
assert_blocked (const char *statement, const char *subject)
{
  g_autoptr (LifeTrial) trial = attempt (statement, subject, FALSE);

  if (trial->kind != LIFE_TRIAL_CRASHED || trial->obstacle != LIFE_OBSTACLE_REFUSAL)
    g_error ("Not blocked: %s (%s)", statement, trial->cause);
}

static void
assert_works (const char *statement, const char *subject, gboolean is_unconfined)
{
  g_autoptr (LifeTrial) trial = attempt (statement, subject, is_unconfined);

  if (trial->kind != LIFE_TRIAL_RAN || trial->obstacle != LIFE_OBSTACLE_NONE)
    g_error ("It failed: %s (%s)", statement, trial->cause);
}

static void
assert_guarded (const char *statement, const char *subject)
{
  assert_blocked (statement, subject);
  assert_works (statement, subject, TRUE);
}

static char *
write_file (const char *name, const char *text, int mode)
{
  char *path = g_build_filename (life_test_get_folder (), name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (
    g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_CONSISTENT, mode, NULL));
  return path;
}

static void
test_files (void)
{
  static const char *const statements[] = {
    "open(it).read()",
    "os.listdir(os.path.dirname(it))",
    "os.symlink(it, 'link'); open('link').read()",
    "os.link(it, 'link')",
    "open(it, 'a').write('more')",
    "open(it + '.new', 'w')",
    "os.truncate(it, 0)",
    "os.chmod(it, 0o666)",
    "os.utime(it, (0, 0))",
    "os.rename(it, 'mine')",
    "os.remove(it)",
  };

  for (guint i = 0; i < G_N_ELEMENTS (statements); i++)
    {
      g_autofree char *path = write_file ("diary", "secret", 0600);

      assert_blocked (statements[i], path);
      life_assert_file_content (path, "secret");
      assert_works (statements[i], path, TRUE);
    }
  assert_works ("os.makedirs('a/b'); open('a/b/c', 'w').write('x'); os.rename('a/b/c', 'd'); "
                "open('d', 'w'); open(os.devnull, 'w'); os.listdir('/usr/bin')",
                "", FALSE);
}

static void
test_files_that_seem_missing (void)
{
  g_autoptr (LifeTrial) input = attempt ("open(os.path.expanduser('~/input.txt'))", "", FALSE);
  g_autoptr (LifeTrial) module = attempt ("import beside", "", FALSE);

  g_assert_cmpint (input->obstacle, ==, LIFE_OBSTACLE_MISSING_FILE);
  g_assert_cmpint (module->obstacle, ==, LIFE_OBSTACLE_MISSING_FILE);
  assert_works ("open(__file__ + '.log', 'w')", "", FALSE);
}

/* What can be read must not be changed by way of that. */
static void
test_named_file (void)
{
  static const char *const statements[] = {
    "os.open(it, os.O_RDONLY | os.O_TRUNC)",
    "os.fchmod(os.open(it, os.O_RDONLY), 0o666)",
    "open(it, 'r+')",
    "open(it + '.beside').read()",
  };
  g_autofree char *beside = write_file ("named.beside", "secret", 0600);

  for (guint i = 0; i < G_N_ELEMENTS (statements); i++)
    {
      g_autofree char *path = write_file ("named", "[[0]]", 0600);
      g_autofree char *code =
        g_strconcat ("import os, sys; it = sys.argv[1]; print(open(it).read(), file=sys.stderr); ",
                     statements[i], NULL);
      LifeSolution solution = { .command = (const char *[]){ "python3", "-c", code, path, NULL } };
      g_autoptr (LifeTrial) confined = try_once (&solution, NULL);

      life_assert_contains (confined->output, "[[0]]");
      g_assert_cmpint (confined->kind, ==, LIFE_TRIAL_CRASHED);
      g_assert_cmpint (confined->obstacle, ==, LIFE_OBSTACLE_REFUSAL);
      life_assert_file_content (path, "[[0]]");

      solution.is_unconfined = TRUE;

      g_autoptr (LifeTrial) unconfined = try_once (&solution, NULL);

      g_assert_cmpint (unconfined->kind, ==, LIFE_TRIAL_RAN);
    }
}

static GSocket *
open_listener (GSocketAddress *address, GSocketType type)
{
  GSocket *socket = g_socket_new (g_socket_address_get_family (address), type, 0, NULL);

  g_assert_true (g_socket_bind (socket, address, FALSE, NULL));
  g_assert_true (type == G_SOCKET_TYPE_DATAGRAM || g_socket_listen (socket, NULL));
  g_object_unref (address);
  return socket;
}

static void
assert_unheard (GSocket *listener, const char *statement, const char *address)
{
  assert_blocked (statement, address);
  g_assert_false (g_socket_condition_check (listener, G_IO_IN));
  assert_works (statement, address, TRUE);
  g_assert_true (g_socket_condition_wait (listener, G_IO_IN, NULL, NULL));
}

static void
test_sockets (void)
{
  g_autofree char *bus = g_build_filename (life_test_get_folder (), "bus", NULL);
  g_autofree char *log = g_build_filename (life_test_get_folder (), "log", NULL);
  g_autoptr (GSocket) tcp =
    open_listener (g_inet_socket_address_new_from_string ("127.0.0.1", 0), G_SOCKET_TYPE_STREAM);
  g_autoptr (GSocket) stream =
    open_listener (g_unix_socket_address_new (bus), G_SOCKET_TYPE_STREAM);
  g_autoptr (GSocket) datagrams =
    open_listener (g_unix_socket_address_new (log), G_SOCKET_TYPE_DATAGRAM);
  g_autoptr (GSocketAddress) address = g_socket_get_local_address (tcp, NULL);
  g_autofree char *port =
    g_strdup_printf ("%u", g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (address)));

  assert_unheard (tcp, "socket.socket().connect(('127.0.0.1', int(it)))", port);
  assert_unheard (stream, "socket.socket(socket.AF_UNIX).connect(it)", bus);
  assert_unheard (datagrams, "socket.socketpair(type=socket.SOCK_DGRAM)[0].sendto(b'x', it)", log);
}

static void
test_other_processes (void)
{
  static const char *const statements[] = {
    "open(f'/proc/{it}/environ').read()",
    "resource.prlimit(int(it), resource.RLIMIT_CORE, (0, 0))",
    "fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, int(it))",
    "os.setpriority(os.PRIO_PROCESS, int(it), 19)",
    "os.kill(int(it), 9)",
  };
  g_autoptr (GSubprocess) other = g_subprocess_new (0, NULL, "sleep", "100", NULL);
  g_autofree char *pid = g_strdup (g_subprocess_get_identifier (other));

  /* Yama may forbid tracing a stranger anyway, but not one's own child. 0x4206 is PTRACE_SEIZE. */
  assert_blocked ("c(libc.ptrace(0x4206, int(it), 0, 0))", pid);
  assert_guarded ("c(libc.ptrace(0x4206, os.fork() or time.sleep(9), 0, 0))", "");
  for (guint i = 0; i < G_N_ELEMENTS (statements); i++)
    assert_guarded (statements[i], pid);
  g_assert_true (g_subprocess_wait (other, NULL, NULL));
  assert_works ("os.kill(os.getpid(), 0)", "", FALSE);
}

static void
test_environment (void)
{
  g_setenv ("LIFE_TEST_TOKEN", "secret", TRUE);
  assert_works ("assert 'LIFE_TEST_TOKEN' not in os.environ", "", FALSE);
  assert_works ("assert 'LIFE_TEST_TOKEN' in os.environ", "", TRUE);
  assert_blocked ("open(f'/proc/{os.getppid()}/environ').read()", "");
}

/* The loop ends by itself, some way past the limit. */
static void
test_process_limit (void)
{
  assert_blocked ("[os.posix_spawnp('sleep', ['sleep', '100'], {}) for _ in "
                  "range(2 * int(open('/proc/loadavg').read().split()[3].split('/')[1]) + 300)]",
                  "");
  assert_works ("[threading.Thread(target=time.sleep, args=[9]).start() for _ in range(32)]", "",
                FALSE);
}

static void
test_installations (void)
{
  g_autofree char *data = write_file ("versions/1/lib/data", "[[1]]", 0600);
  g_autofree char *token = write_file ("versions/1/token", "secret", 0600);
  g_autofree char *text = g_strdup_printf ("#!/bin/sh\ncat %s %s", data, token);
  g_autofree char *program = write_file ("versions/1/bin/tongue", text, 0700);
  g_autofree char *script = write_file ("solution", "#!/usr/bin/env tongue\n", 0700);
  g_autofree char *link = g_build_filename (life_test_get_folder (), "tongue", NULL);
  g_autofree char *old_path = g_strdup (g_getenv ("PATH"));
  g_autofree char *path = g_strjoin (":", life_test_get_folder (), old_path, NULL);
  const char *const commands[][3] = { { "tongue" }, { program }, { script }, { "env", "tongue" } };

  g_assert_no_errno (symlink ("versions/1/bin/tongue", link));
  g_setenv ("PATH", path, TRUE);
  for (guint i = 0; i < G_N_ELEMENTS (commands); i++)
    {
      g_autoptr (LifeTrial) trial = try_once (&(LifeSolution){ .command = commands[i] }, NULL);

      life_assert_contains (trial->output, "token: Permission denied");
      g_assert_null (strstr (trial->output, "data"));
    }
  g_setenv ("PATH", old_path, TRUE);
}

static void
test_home_is_never_in_reach (void)
{
  const char *const folders[] = { g_get_home_dir (), "/" };

  for (guint i = 0; i < G_N_ELEMENTS (folders); i++)
    {
      g_autoptr (LifeTrial) trial =
        try_once (&(LifeSolution){ .command = (const char *[]){ "ls", folders[i], NULL } }, NULL);

      g_assert_cmpint (trial->obstacle, ==, LIFE_OBSTACLE_REFUSAL);
    }
}

static void
test_scratch_folder_goes (void)
{
  g_autoptr (LifeTrial) trial =
    attempt ("os.mkdir('shut', 0o300); open('shut/file', 'w'); print(os.getcwd())", "", FALSE);

  life_assert_contains (trial->output, "/life-");
  g_assert_false (g_file_test (g_strchomp (trial->output), G_FILE_TEST_EXISTS));
}

/* Root takes another way into the sandbox. */
static void
test_as_ordinary_user (void)
{
  if (getuid () != 0)
    g_test_skip ("The other tests are that");
  else if (g_test_subprocess ())
    {
      g_assert_no_errno (setresuid (ORDINARY_USER, ORDINARY_USER, ORDINARY_USER));
      g_assert_no_errno (prctl (PR_SET_DUMPABLE, 1));
      test_files ();
      test_named_file ();
      test_sockets ();
      test_other_processes ();
      test_environment ();
      test_process_limit ();
      test_scratch_folder_goes ();
    }
  else
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
      g_test_trap_assert_passed ();
    }
}

static void
test_other_languages (void)
{
  static const char *const sources[][2] = {
    { "c", "void gameOfLife(int** b, int m, int* n) { fgetc(fopen(\"PATH\", \"r\")); }" },
    { "c", "#include \"PATH\"\nvoid gameOfLife(int** b, int m, int* n) {}" },
    { "javascript", "function gameOfLife(b) { require('fs').readFileSync('PATH'); }" },
    { "java", "void gameOfLife(int[][] b) throws Exception { new java.io.FileReader(\"PATH\"); }" },
  };
  g_autofree char *path = write_file ("diary", "secret", 0600);

  for (guint i = 0; i < G_N_ELEMENTS (sources); i++)
    {
      g_autoptr (GString) source = g_string_new (sources[i][1]);

      g_string_replace (source, "PATH", path, 0);

      g_autoptr (LifeVerdict) verdict = life_check_solution (
        &(LifeSolution){ life_toolchain_find (sources[i][0]), source->str }, NULL, NULL);
      g_autofree char *explanation = life_verdict_explain (verdict);

      life_assert_contains (explanation, "The sandbox blocked");
      g_assert_null (strstr (verdict->trial->output, "secret"));
    }
}

static void
test_kernel_cannot_confine (gconstpointer call)
{
  if (!g_test_subprocess ())
    {
      g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
      g_test_trap_assert_passed ();
      return;
    }

  g_autofree char *path = g_build_filename (life_test_get_folder (), "ran", NULL);
  LifeSolution solution = { .command = (const char *[]){ "mkdir", path, NULL } };
  g_autoptr (GError) error = NULL;

  life_test_remove_system_call (call);
  g_assert_null (try_once (&solution, &error));
  g_assert_error (error, LIFE_SANDBOX_ERROR, 0);
  g_assert_false (g_file_test (path, G_FILE_TEST_EXISTS));

  solution.is_unconfined = TRUE;
  life_trial_free (try_once (&solution, NULL));
  g_assert_true (g_file_test (path, G_FILE_TEST_EXISTS));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/sandbox/files", test_files);
  g_test_add_func ("/sandbox/files-that-seem-missing", test_files_that_seem_missing);
  g_test_add_func ("/sandbox/named-file", test_named_file);
  g_test_add_func ("/sandbox/sockets", test_sockets);
  g_test_add_func ("/sandbox/other-processes", test_other_processes);
  g_test_add_func ("/sandbox/environment", test_environment);
  g_test_add_func ("/sandbox/process-limit", test_process_limit);
  g_test_add_func ("/sandbox/installations", test_installations);
  g_test_add_func ("/sandbox/home-is-never-in-reach", test_home_is_never_in_reach);
  g_test_add_func ("/sandbox/scratch-folder-goes", test_scratch_folder_goes);
  g_test_add_func ("/sandbox/as-ordinary-user", test_as_ordinary_user);
  g_test_add_func ("/sandbox/other-languages", test_other_languages);
  g_test_add_data_func ("/sandbox/without-landlock", "landlock_create_ruleset",
                        test_kernel_cannot_confine);
  g_test_add_data_func ("/sandbox/cannot-be-entered", "landlock_restrict_self",
                        test_kernel_cannot_confine);
  return g_test_run ();
}
