#pragma once

#include "engine/editor/life-editor.h"

#include <gtk/gtk.h>

/* Chooses the state that is drawn: a button for each of the first few, and a number for the rest.
 * It hides itself under a rule with two states.
 *
 * Properties: "pen", that state. */
#define LIFE_TYPE_STATE_PALETTE (life_state_palette_get_type ())
G_DECLARE_FINAL_TYPE (LifeStatePalette, life_state_palette, LIFE, STATE_PALETTE, GtkBox)

/* Once, before it is shown. */
void life_state_palette_set_editor (LifeStatePalette *self, LifeEditor *editor);
