#pragma once

#include "engine/document/life-document.h"
#include "tests/support/life-test.h"

#include <adwaita.h>

/* The real application, in the test's own process, driven by real input through xdotool. Each
 * input function returns once the window has handled what it sent. */

/* In place of g_test_init(). */
void life_test_window_init (int *argc, char ***argv);

/* A new main window as at the first launch, 1280 by 800 and focused. */
GtkWindow *life_test_window_open (void);

/* Closes it and its dialogs, unsaved or not, and checks that it is freed. */
void life_test_window_close (GtkWindow *window);

LifeDocument *life_test_get_document (GtkWindow *window);
LifeSimulation *life_test_get_simulation (GtkWindow *window);
LifeBoard *life_test_get_board (GtkWindow *window);

/* Waits for a mapped widget in any window: one with this template id, or else a label, button or
 * row with this text (less mnemonics), or this tooltip. */
GtkWidget *life_test_find (const char *id_or_text);
GtkWidget *life_test_find_type (GType type);

/* Whether a mapped label now contains text. */
gboolean life_test_shows (const char *text);

/* Waits for the dialog over window, and focuses it. */
GtkWindow *life_test_find_dialog (GtkWindow *window);

/* Until the X server sends it the keys. GTK can call a window active before that. */
void life_test_wait_for_keys (GtkWindow *window);

/* Answers the file chooser over window, and gives the focus back. */
void life_test_choose_file (GtkWindow *window, const char *path);

/* Keys are named as xdotool names them, with spaces between: "ctrl+z Right space". */
void life_test_keys (const char *keys);
void life_test_type (const char *text);

/* Clicks the middle of what life_test_find() finds. */
void life_test_click (const char *id_or_text);

/* In the widget's own coordinates. Buttons 4 and 5 are the wheel. */
void life_test_point (GtkWidget *widget, double x, double y);
void life_test_click_at (GtkWidget *widget, double x, double y, int button);
void life_test_drag (GtkWidget *widget, double x, double y, double to_x, double to_y, int button);

/* Any other xdotool command, such as "keydown shift". */
void life_test_xdotool (const char *format, ...) G_GNUC_PRINTF (1, 2);

/* Until its window has been laid out and drawn anew. */
void life_test_wait_for_frame (GtkWidget *widget);

void life_test_resize (GtkWindow *window, int width, int height);

/* What widget itself draws, on a clear ground. */
GdkTexture *life_test_render (GtkWidget *widget);

/* Saves the screen as NAME.png in the folder $LIFE_SCREENSHOTS, if that is set. */
void life_test_screenshot (const char *name);
