#pragma once

#include "engine/simulation/life-simulation.h"

#include <gtk/gtk.h>

/* Gives button a star, which is filled while the simulation's board is among the bookmarks. */
void life_bookmark_star_attach (GtkButton *button, LifeSimulation *simulation);
