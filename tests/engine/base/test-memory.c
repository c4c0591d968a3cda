#include "engine/base/life-memory.h"
#include "tests/support/life-test.h"

static void
put (const char *root, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (root, name, NULL);
  g_autofree char *folder = g_path_get_dirname (path);

  g_assert_no_errno (g_mkdir_with_parents (folder, 0700));
  g_assert_true (g_file_set_contents (path, text, -1, NULL));
}

static void
test_version_2 (void)
{
  const char *root = life_test_make_folder ();

  g_assert_cmpuint (life_memory_read_group_limit (root), ==, G_MAXSIZE);

  put (root, "proc/self/cgroup", "0::/user/app:1\n");
  put (root, "sys/fs/cgroup/user/app:1/memory.max", "max\n");
  g_assert_cmpuint (life_memory_read_group_limit (root), ==, G_MAXSIZE);

  put (root, "sys/fs/cgroup/user/memory.max", "5000\n");
  g_assert_cmpuint (life_memory_read_group_limit (root), ==, 5000);

  put (root, "sys/fs/cgroup/user/app:1/memory.max", "3000\n");
  g_assert_cmpuint (life_memory_read_group_limit (root), ==, 3000);
}

static void
test_version_1 (void)
{
  const char *root = life_test_make_folder ();

  put (root, "proc/self/cgroup", "5:cpu,cpuacct:/other\n4:memory:/docker/abc\n0::/\n");
  put (root, "sys/fs/cgroup/memory/other/memory.limit_in_bytes", "10\n");

  /* Inside a container, its own group is mounted at the top. */
  put (root, "sys/fs/cgroup/memory/memory.limit_in_bytes", "7000\n");
  g_assert_cmpuint (life_memory_read_group_limit (root), ==, 7000);

  put (root, "sys/fs/cgroup/memory/docker/abc/memory.limit_in_bytes", "2000\n");
  g_assert_cmpuint (life_memory_read_group_limit (root), ==, 2000);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);

  g_test_add_func ("/memory/control-groups-2", test_version_2);
  g_test_add_func ("/memory/control-groups-1", test_version_1);
  return g_test_run ();
}
