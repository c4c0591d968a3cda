#include "engine/practice/life-sandbox.h"

#include "engine/base/life-i18n.h"
#include "engine/practice/life-call-filter.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/capability.h>
#include <linux/landlock.h>
#include <linux/securebits.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/sysinfo.h>
#include <unistd.h>

/* The rights of Landlock's second version. Later ones are left to the filter of calls on every
 * kernel, so that there is one way to confine, and a new kernel tests what an old one does. */
#define ALL_RIGHTS ((LANDLOCK_ACCESS_FS_REFER << 1) - 1)
#define READING_RIGHTS                                                                             \
  (LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_READ_DIR)
#define FILE_RIGHTS                                                                                \
  (LANDLOCK_ACCESS_FS_EXECUTE | LANDLOCK_ACCESS_FS_READ_FILE | LANDLOCK_ACCESS_FS_WRITE_FILE)

#define DESCRIPTOR_MIN 10
#define MORE_TASKS_MAX 128
#define NOBODY 65534

struct _LifeSandbox
{
  int ruleset;
  LifeCallFilter *filter;
  GStrv environment;
};

G_DEFINE_QUARK (life_sandbox_error, life_sandbox_error)

gboolean
life_sandbox_fail (GError **error, int number)
{
  g_set_error (error, LIFE_SANDBOX_ERROR, 0,
               _ ("This system cannot confine a solution, which takes Linux 5.19 or later with "
                  "Landlock and seccomp (%s)"),
               g_strerror (number));
  return FALSE;
}

/* What is missing, or takes no rule, stays out of reach. */
static void
allow (LifeSandbox *self, const char *path, guint64 rights)
{
  struct landlock_path_beneath_attr rule = { .parent_fd = open (path, O_PATH | O_CLOEXEC) };
  struct stat status;

  if (rule.parent_fd < 0)
    return;
  if (fstat (rule.parent_fd, &status) == 0)
    {
      rule.allowed_access = S_ISDIR (status.st_mode) ? rights : rights & FILE_RIGHTS;
      syscall (SYS_landlock_add_rule, self->ruleset, LANDLOCK_RULE_PATH_BENEATH, &rule, 0);
    }
  close (rule.parent_fd);
}

static GStrv
make_environment (const char *folder, const LifeReach *reach)
{
  g_autoptr (GString) path = g_string_new (NULL);
  g_autofree char *prefix = life_reach_get_user_prefix ();
  const char *version = g_getenv ("PYENV_VERSION");
  GStrv environment = g_environ_setenv (NULL, "HOME", folder, TRUE);

  for (guint i = 0; i < reach->program_folders->len; i++)
    g_string_append_printf (path, "%s:", (const char *) reach->program_folders->pdata[i]);
  g_string_append (path, "/usr/local/bin:/usr/bin:/bin");
  environment = g_environ_setenv (environment, "PATH", path->str, TRUE);

  /* These two choose the user's Python and its packages. */
  environment = g_environ_setenv (environment, "PYTHONUSERBASE", prefix, TRUE);
  return version != NULL ? g_environ_setenv (environment, "PYENV_VERSION", version, TRUE)
                         : environment;
}

/* A child gets its pipes at the lowest descriptors, and needs this one after that. */
static int
open_ruleset (void)
{
  struct landlock_ruleset_attr handled = { .handled_access_fs = ALL_RIGHTS };
  int low = (int) syscall (SYS_landlock_create_ruleset, &handled, sizeof handled, 0);

  if (low < 0)
    return low;

  int high = fcntl (low, F_DUPFD_CLOEXEC, DESCRIPTOR_MIN);

  close (low);
  return high;
}

LifeSandbox *
life_sandbox_new (const char *folder, const LifeReach *reach, GError **error)
{
  int ruleset = open_ruleset ();

  if (ruleset < 0)
    {
      life_sandbox_fail (error, errno);
      return NULL;
    }

  g_autoptr (LifeSandbox) self = g_new (LifeSandbox, 1);

  *self = (LifeSandbox){ ruleset, life_call_filter_new (error), make_environment (folder, reach) };
  allow (self, folder, ALL_RIGHTS);
  allow (self, "/dev/null", ALL_RIGHTS);
  for (guint i = 0; i < reach->paths->len; i++)
    allow (self, reach->paths->pdata[i], READING_RIGHTS);
  return self->filter != NULL ? g_steal_pointer (&self) : NULL;
}

void
life_sandbox_free (LifeSandbox *self)
{
  close (self->ruleset);
  g_clear_pointer (&self->filter, life_call_filter_free);
  g_strfreev (self->environment);
  g_free (self);
}

GStrv
life_sandbox_dup_environment (LifeSandbox *self)
{
  return g_strdupv (self->environment);
}

static gboolean
keep_capabilities (guint32 kept)
{
  struct __user_cap_header_struct header = { _LINUX_CAPABILITY_VERSION_3 };
  struct __user_cap_data_struct sets[_LINUX_CAPABILITY_U32S_3] = { { kept, kept, kept } };

  return syscall (SYS_capset, &header, sets) == 0;
}

/* No limit on processes holds for root, so it becomes nobody, who keeps root's access to the files
 * in reach. In a container that has only one user, root is an ordinary one to the kernel. */
static gboolean
drop_privileges (void)
{
  if (getuid () != 0)
    return keep_capabilities (0);
  return prctl (PR_SET_SECUREBITS, SECBIT_NOROOT | SECBIT_NO_SETUID_FIXUP) == 0 &&
         (setresuid (NOBODY, NOBODY, NOBODY) == 0 || errno == EINVAL) &&
         keep_capabilities (CAP_TO_MASK (CAP_DAC_OVERRIDE)) &&
         prctl (PR_CAP_AMBIENT, PR_CAP_AMBIENT_RAISE, CAP_DAC_OVERRIDE, 0, 0) == 0;
}

/* The limit counts all of the user's threads, also those that a container hides. There are no more
 * of them than the machine has. */
static gboolean
limit_tasks (void)
{
  struct sysinfo machine;
  struct rlimit limit;

  if (sysinfo (&machine) != 0 || getrlimit (RLIMIT_NPROC, &limit) != 0)
    return FALSE;
  limit.rlim_cur = limit.rlim_max = MIN (limit.rlim_cur, (rlim_t) machine.procs + MORE_TASKS_MAX);
  return setrlimit (RLIMIT_NPROC, &limit) == 0;
}

gboolean
life_sandbox_enter (LifeSandbox *self)
{
  return drop_privileges () && limit_tasks () && prctl (PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) == 0 &&
         syscall (SYS_landlock_restrict_self, self->ruleset, 0) == 0 &&
         life_call_filter_apply (self->filter);
}

/* The kernel does not say what it has refused, but programs do, in the words of the C locale. */
LifeObstacle
life_obstacle_find (const char *words)
{
  static const char refusals[] =
    "permission denied|operation not permitted|function not implemented|cross-device link|"
    "temporarily unavailable|(start|create) (new |native )+thread|name resolution|"
    "AccessDenied|UnknownHost|\\b(EACCES|EPERM|EAGAIN|EAI_AGAIN)\\b";
  static const char absences[] = "no such ?file|no module named|cannot find module";

  if (*words == '\0')
    return LIFE_OBSTACLE_NONE;
  if (g_regex_match_simple (refusals, words, G_REGEX_CASELESS, 0))
    return LIFE_OBSTACLE_REFUSAL;
  return g_regex_match_simple (absences, words, G_REGEX_CASELESS, 0) ? LIFE_OBSTACLE_MISSING_FILE
                                                                     : LIFE_OBSTACLE_NONE;
}
