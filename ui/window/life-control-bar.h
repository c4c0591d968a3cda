#pragma once

#include "engine/simulation/life-player.h"

#include <adwaita.h>

/* Strategy, transport, scrubber, step and speed, for any player. */
#define LIFE_TYPE_CONTROL_BAR (life_control_bar_get_type ())
G_DECLARE_FINAL_TYPE (LifeControlBar, life_control_bar, LIFE, CONTROL_BAR, AdwBin)

/* Adds the actions of playback, before there is a player. */
void life_control_bar_add_actions (LifeControlBar *self, GActionMap *actions);

void life_control_bar_set_player (LifeControlBar *self, LifePlayer *player);

/* Offers the way out of full screen, where there is no header bar. */
void life_control_bar_set_fullscreen (LifeControlBar *self, gboolean fullscreen);
