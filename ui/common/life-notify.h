#pragma once

#include "engine/base/life-progress.h"

#include <adwaita.h>

/* How any widget tells the user something, in a toast of its window.
 * Texts are plain, never markup. */

void life_notify (GtkWidget *widget, const char *text);

/* With a button for a detailed action name, such as "win.save". */
void life_notify_with_action (GtkWidget *widget,
                              const char *text,
                              const char *label,
                              const char *action);

/* With a button that undoes the latest change of the board. The next change must withdraw it. */
void life_notify_with_undo (GtkWidget *widget, const char *text);
void life_notify_withdraw_undo (GtkWidget *widget);

/* Withdraws a toast whose button is for one of these actions of the window, which are to go. */
void life_notify_withdraw_offers (GtkWidget *widget, GActionGroup *actions);

/* For Ctrl+Z: presses the Undo of a toast that is about something else, unless the board has been
 * changed since. FALSE if there is none. */
gboolean life_notify_undo (GtkWidget *widget);

/* The target of the toast on show, if its button is for that action. Borrowed, or NULL. */
GVariant *life_notify_get_target (GtkWidget *widget, const char *action);

/* For Escape: closes the toast on show, as its button does. FALSE if there is none. */
gboolean life_notify_close (GtkWidget *widget);

/* A progress bar with Cancel, shown if the work takes more than a moment and until it finishes.
 * Closing it cancels too. */
void life_notify_progress (GtkWidget *widget, const char *text, LifeProgress *progress);

/* The same for work that writes a file. Escape, which is pressed out of habit, leaves it be. */
void life_notify_writing (GtkWidget *widget, const char *text, LifeProgress *progress);

/* Likewise for work that may take hours. Whoever has started it tells how it has ended. */
void life_notify_long_work (GtkWidget *widget, const char *text, LifeProgress *progress);
