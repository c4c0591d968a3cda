#pragma once

#include "ui/window/life-window.h"

/* The keys of a window. Bare keys are bound at each window, as an accelerator would take them from
 * text fields. */
void life_shortcuts_set_accelerators (GtkApplication *application);
void life_shortcuts_attach (LifeWindow *window);
