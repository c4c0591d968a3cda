#pragma once

#include "ui/window/life-window.h"

/* How patterns get into windows, and into which. */

/* Gives a window the actions that open patterns, and lets it take drops. */
void life_opening_attach (LifeWindow *self);

/* Loads file in the background, into this window if it is untouched and else into a new one.
 * A folder or an archive goes to this window's sidebar. */
void life_opening_start (LifeWindow *self, GFile *file);
