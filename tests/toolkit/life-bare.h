#pragma once

#include <adwaita.h>

/* Each program here shows a fault of the toolkit with none of Life's code. Run it under
 * tests/support/headless: it aborts where the fault is present, and exits with 0 where not. */

/* Shows child in a window of 400 by 300 at the screen's top left. */
GtkWindow *life_bare_open (GtkWidget *child);

/* Runs the main loop. */
void life_bare_wait (guint milliseconds);

/* Runs xdotool, and the main loop until that has ended. */
void life_bare_xdotool (const char *arguments);
