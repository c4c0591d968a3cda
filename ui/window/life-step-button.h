#pragma once

#include "engine/simulation/life-player.h"

#include <adwaita.h>

/* Shows and sets how many generations make a step. It hides for a player without a step size. */
#define LIFE_TYPE_STEP_BUTTON (life_step_button_get_type ())
G_DECLARE_FINAL_TYPE (LifeStepButton, life_step_button, LIFE, STEP_BUTTON, AdwBin)

/* player may be NULL. */
void life_step_button_set_player (LifeStepButton *self, LifePlayer *player);
