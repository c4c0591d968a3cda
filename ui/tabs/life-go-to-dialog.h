#pragma once

#include "engine/simulation/life-simulation.h"

#include <adwaita.h>

#define LIFE_TYPE_GO_TO_DIALOG (life_go_to_dialog_get_type ())
G_DECLARE_FINAL_TYPE (LifeGoToDialog, life_go_to_dialog, LIFE, GO_TO_DIALOG, AdwWindow)

/* Asks for a generation, and sends simulation there. */
void life_go_to_dialog_present (GtkWindow *parent, LifeSimulation *simulation);
