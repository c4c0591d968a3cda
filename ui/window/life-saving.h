#pragma once

#include "ui/window/life-window.h"

/* Gives a window the actions that save it, and puts its saver's questions and news into words. */
void life_saving_attach (LifeWindow *window);
