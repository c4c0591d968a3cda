#pragma once

#include "engine/scripts/life-script.h"

#include <adwaita.h>

/* Shows what a script has printed, to be copied or saved.
 *
 * Signals:
 *   stamp (LifeBoard *)   the pattern in it is wanted on the board
 *   open ()               or in a tab of its own */
#define LIFE_TYPE_OUTPUT_DIALOG (life_output_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LifeOutputDialog, life_output_dialog, LIFE, OUTPUT_DIALOG, AdwWindow)

GtkWindow *life_output_dialog_new (const char *name, const LifeScriptOutput *output);
