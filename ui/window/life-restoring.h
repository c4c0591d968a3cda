#pragma once

#include "engine/session/life-window-state.h"
#include "ui/window/life-window.h"

/* What the window should come back with, and a new one made from that. */
LifeWindowState *life_window_capture (LifeWindow *self);
LifeWindow *life_window_restore (GtkApplication *application, const LifeWindowState *state);
