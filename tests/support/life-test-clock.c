#include "tests/support/life-test-clock.h"

#include <dlfcn.h>
#include <stdatomic.h>
#include <time.h>

#define MILLION 1000000L
#define BILLION 1000000000L

typedef int (*ClockFunc) (clockid_t clock, struct timespec *time);

static atomic_long skipped; /* in nanoseconds */

/* GLib calls this in place of the C library's. */
__attribute__ ((visibility ("default"))) int
clock_gettime (clockid_t clock, struct timespec *time)
{
  static _Atomic ClockFunc real;

  if (real == NULL)
    real = (ClockFunc) dlsym (RTLD_NEXT, "clock_gettime");

  int status = real (clock, time);

  if (status == 0 && clock == CLOCK_MONOTONIC)
    {
      long nanoseconds = time->tv_nsec + skipped;

      time->tv_sec += nanoseconds / BILLION;
      time->tv_nsec = nanoseconds % BILLION;
    }
  return status;
}

void
life_test_skip_time (guint milliseconds)
{
  gint64 before = g_get_monotonic_time ();

  skipped += milliseconds * MILLION;
  g_assert_cmpint (g_get_monotonic_time () - before, >=, milliseconds * G_TIME_SPAN_MILLISECOND);
}
