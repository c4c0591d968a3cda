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
  guint64 edition;
  GQueue cut_logs; /* of LifePopulationLog, the latest first */
} LifePopulationLog;

void life_population_log_record (LifePopulationLog *self, LifeBoard *board, LifeChange change);

/* Records each board that simulation announces. Undo and redo bring back what was cut off. */
void
life_population_log_follow (LifePopulationLog *self, LifeSimulation *simulation, LifeChange change);

void life_population_log_clear (LifePopulationLog *self);
