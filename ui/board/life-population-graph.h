#pragma once

#include "engine/document/life-tab.h"

#include <gtk/gtk.h>

/* The population over the generations of the timeline. A click goes to a generation. */
#define LIFE_TYPE_POPULATION_GRAPH (life_population_graph_get_type ())
G_DECLARE_FINAL_TYPE (
  LifePopulationGraph, life_population_graph, LIFE, POPULATION_GRAPH, GtkDrawingArea)

/* Once, before it is shown. */
void life_population_graph_set_tab (LifePopulationGraph *self, LifeTab *tab);
