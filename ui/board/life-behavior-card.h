#pragma once

#include "engine/simulation/observers/life-identifier.h"

#include <adwaita.h>

/* Tells what the board or a part of it is or becomes. A button looks for longer. */
#define LIFE_TYPE_BEHAVIOR_CARD (life_behavior_card_get_type ())
G_DECLARE_FINAL_TYPE (LifeBehaviorCard, life_behavior_card, LIFE, BEHAVIOR_CARD, AdwBin)

/* whole is for the whole board, and is made active by the caller. */
GtkWidget *life_behavior_card_new (LifeSimulation *simulation, LifeIdentifier *whole);

/* Speaks of these cells alone, as if on an unbounded board. An empty area means the whole board. */
void life_behavior_card_set_area (LifeBehaviorCard *self, LifeRect area);
