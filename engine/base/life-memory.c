#include "engine/base/life-memory.h"

#include <sys/resource.h>
#include <unistd.h>

#define DEFAULT_BUDGET_MAX ((gsize) 4 << 30)

static gsize
get_resource_limit (int resource)
{
  struct rlimit limit;

  return getrlimit (resource, &limit) == 0 ? limit.rlim_cur : G_MAXSIZE;
}

/* The limit of every group above ours binds too. A container may see only the topmost. */
static gsize
read_lowest_limit (const char *mount, char *group, const char *name)
{
  gsize lowest = G_MAXSIZE;

  for (char *end = group + strlen (group); end != NULL; end = strrchr (group, '/'))
    {
      *end = '\0';

      g_autofree char *path = g_build_filename (mount, group, name, NULL);
      g_autofree char *text = NULL;

      if (g_file_get_contents (path, &text, NULL, NULL) && g_ascii_isdigit (*text))
        lowest = MIN (lowest, g_ascii_strtoull (text, NULL, 10));
    }
  return lowest;
}

/* line is "ID:CONTROLLERS:GROUP". Version 2 names no controllers. */
static gsize
read_hierarchy_limit (const char *root, const char *line)
{
  g_auto (GStrv) fields = g_strsplit (line, ":", 3);

  if (g_strv_length (fields) < 3)
    return G_MAXSIZE;

  g_auto (GStrv) controllers = g_strsplit (fields[1], ",", -1);
  g_autofree char *mount = g_build_filename (root, "sys/fs/cgroup", fields[1], NULL);

  if (controllers[0] == NULL)
    return read_lowest_limit (mount, fields[2], "memory.max");
  if (g_strv_contains ((const char *const *) controllers, "memory"))
    return read_lowest_limit (mount, fields[2], "memory.limit_in_bytes");
  return G_MAXSIZE;
}

gsize
life_memory_read_group_limit (const char *root)
{
  g_autofree char *path = g_build_filename (root, "proc/self/cgroup", NULL);
  g_autofree char *text = NULL;
  gsize lowest = G_MAXSIZE;

  if (!g_file_get_contents (path, &text, NULL, NULL))
    return lowest;

  g_auto (GStrv) lines = g_strsplit (text, "\n", -1);

  for (char **line = lines; *line != NULL; line++)
    {
      gsize limit = read_hierarchy_limit (root, *line);

      lowest = MIN (lowest, limit);
    }
  return lowest;
}

gsize
life_memory_get_default_budget (void)
{
  static gsize budget;

  if (g_once_init_enter (&budget))
    {
      gsize machine = (gsize) sysconf (_SC_PHYS_PAGES) * sysconf (_SC_PAGESIZE);
      gsize process = MIN (get_resource_limit (RLIMIT_AS), get_resource_limit (RLIMIT_DATA));
      gsize group = life_memory_read_group_limit ("/");

      /* The other half of a limit is for boards, stacks and libraries. */
      process = MIN (process, group) / 2;
      g_once_init_leave (&budget, CLAMP (MIN (machine / 4, process), 1, DEFAULT_BUDGET_MAX));
    }
  return budget;
}
