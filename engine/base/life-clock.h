#pragma once

#include <time.h>

/* The seconds that this thread has computed for. Unlike the time of day, it leaves out the turns
 * of other programs, so a busy machine does not sway a choice. */
static inline double
life_thread_seconds (void)
{
  struct timespec now;

  clock_gettime (CLOCK_THREAD_CPUTIME_ID, &now);
  return (double) now.tv_sec + (double) now.tv_nsec / 1e9;
}
