#pragma once

#include <glib.h>

/* Real input, through XTest. Each function returns once the X server has passed it on, which is
 * before the application has seen it: life-test-window.h has the functions that wait. */

/* X's name for a key, after any of "ctrl+", "shift+" and "alt+": "ctrl+shift+z", "Page_Down". */
void life_test_send_key (const char *key);

/* Of printable ASCII. */
void life_test_send_text (const char *text);

void life_test_send_shift (gboolean is_down);
void life_test_send_button (int button, gboolean is_down);

/* To a place on the screen, or by a distance. */
void life_test_send_move (int x, int y);
void life_test_send_move_by (int dx, int dy);

/* Asks the window manager to give the keys to an X window. */
void life_test_send_activation (gulong window);

/* The X window that gets the keys, or 0 if no application's does. */
gulong life_test_get_key_window (void);
