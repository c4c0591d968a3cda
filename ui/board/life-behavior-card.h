#pragma once

#include "engine/simulation/life-simulation.h"

#include <adwaita.h>

/* Tells what the board is or becomes. While it is mapped it looks by itself, in the background and
 * for up to a second, whenever the answer may have changed; a button looks for longer. */
#define LIFE_TYPE_BEHAVIOR_CARD (life_behavior_card_get_type ())
G_DECLARE_FINAL_TYPE (LifeBehaviorCard, life_behavior_card, LIFE, BEHAVIOR_CARD, AdwBin)

GtkWidget *life_behavior_card_new (LifeSimulation *simulation);

/* Speaks of these cells alone, as if on an unbounded board. An empty area means the whole board. */
void life_behavior_card_set_area (LifeBehaviorCard *self, LifeRect area);
