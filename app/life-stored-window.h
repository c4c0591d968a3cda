#pragma once

#include "engine/session/life-window-folder.h"
#include "ui/window/life-window.h"

/* Stores one window soon after every change, and has it show what could not be stored. Each has a
 * job of its own, so that a huge board delays no other. "idle" is emitted when a job has ended
 * and no other is due. */
#define LIFE_TYPE_STORED_WINDOW (life_stored_window_get_type ())
G_DECLARE_FINAL_TYPE (LifeStoredWindow, life_stored_window, LIFE, STORED_WINDOW, GObject)

LifeStoredWindow *life_stored_window_new (LifeWindow *window, LifeWindowFolder *folder);

/* NULL once it has closed. */
LifeWindow *life_stored_window_get_window (LifeStoredWindow *self);

/* Stores what has changed without the usual delay. */
void life_stored_window_flush (LifeStoredWindow *self);

/* For a window that is closing: it is either stored once more, to come back, or removed. */
void life_stored_window_close (LifeStoredWindow *self, gboolean comes_back);

/* Whether all that was asked of the window has been done, and then stored as far as it can be. */
gboolean life_stored_window_is_idle (LifeStoredWindow *self);

gboolean life_stored_window_lacks_work (LifeStoredWindow *self);
