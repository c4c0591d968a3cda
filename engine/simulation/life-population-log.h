#pragma once

#include "engine/simulation/life-simulation.h"

#define LIFE_POPULATION_LOG_MAX 1024

typedef struct
{
  guint64 generation;
  LifeCount population;
} LifePopulationEntry;

/* The populations of the boards of one timeline, in order of generation. Of a long run it keeps
 * fewer and fewer, evenly spread, and always the first and the latest. Starts out as all zeros. */
typedef struct
{
  LifePopulationEntry entries[LIFE_POPULATION_LOG_MAX];
  guint length;

  /*< private >*/
  guint64 spacing;
} LifePopulationLog;

/* For each board that a simulation announces. */
void life_population_log_record (LifePopulationLog *self, LifeBoard *board, LifeChange change);
