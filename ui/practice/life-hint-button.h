#pragma once

#include "engine/practice/life-challenge.h"

#include <adwaita.h>

/* Gives away a challenge's hints one at a time. */
#define LIFE_TYPE_HINT_BUTTON (life_hint_button_get_type ())
G_DECLARE_FINAL_TYPE (LifeHintButton, life_hint_button, LIFE, HINT_BUTTON, AdwBin)

void life_hint_button_set_challenge (LifeHintButton *self, const LifeChallenge *challenge);
