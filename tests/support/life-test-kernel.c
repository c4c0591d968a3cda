#include "tests/support/life-test-kernel.h"

#include <errno.h>
#include <glib.h>
#include <seccomp.h>

void
life_test_remove_system_call (const char *name)
{
  scmp_filter_ctx filter = seccomp_init (SCMP_ACT_ALLOW);

  g_assert_cmpint (seccomp_attr_set (filter, SCMP_FLTATR_CTL_TSYNC, 1), ==, 0);
  g_assert_cmpint (
    seccomp_rule_add (filter, SCMP_ACT_ERRNO (ENOSYS), seccomp_syscall_resolve_name (name), 0), ==,
    0);
  g_assert_cmpint (seccomp_load (filter), ==, 0);
  seccomp_release (filter);
}
