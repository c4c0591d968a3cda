#pragma once

#include "engine/simulation/life-player.h"

#include <adwaita.h>

/* Strategy, transport, scrubber and speed, for any player. Its buttons use the window's actions. */
#define LIFE_TYPE_CONTROL_BAR (life_control_bar_get_type ())
G_DECLARE_FINAL_TYPE (LifeControlBar, life_control_bar, LIFE, CONTROL_BAR, AdwBin)

void life_control_bar_set_player (LifeControlBar *self, LifePlayer *player);

/* Offers the way out of full screen, where there is no header bar. */
void life_control_bar_set_fullscreen (LifeControlBar *self, gboolean fullscreen);
