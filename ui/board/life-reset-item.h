#pragma once

#include "engine/simulation/life-simulation.h"

/* Puts an item for "win.reset" at the top of section, and keeps it saying where that goes. */
void life_reset_item_add (GMenu *section, LifeSimulation *simulation);
