#pragma once

#include "ui/window/life-window.h"

/* Save, Save As and Close for one window: the actions, and the questions that they ask. */
#define LIFE_TYPE_SAVING (life_saving_get_type ())
G_DECLARE_FINAL_TYPE (LifeSaving, life_saving, LIFE, SAVING, GObject)

LifeSaving *life_saving_new (LifeWindow *window);

/* Whether the user has given up the unsaved work. */
gboolean life_saving_is_discarded (LifeSaving *self);

LifeSaving *life_window_get_saving (LifeWindow *self);
