#pragma once

#include "ui/window/life-window.h"

/* How patterns get into tabs, whichever view is on show. */

/* Gives a window the actions that open patterns, and lets it take drops. */
void life_opening_attach (LifeWindow *self);

/* Loads file in the background, into a tab of this window unless one of any window has it. A folder
 * or an archive goes to this window's sidebar. */
void life_opening_start (LifeWindow *self, GFile *file);
