#pragma once

#include <glib.h>

/* Puts the monotonic clock of this process forward, so that timers and animations need not be
 * waited for. The main loop does not run meanwhile. */
void life_test_skip_time (guint milliseconds);
