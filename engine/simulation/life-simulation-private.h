#pragma once

#include "engine/simulation/life-pace.h"
#include "engine/simulation/life-simulation.h"
#include "engine/simulation/life-stepper.h"

struct _LifeSimulation
{
  GObject parent_instance;

  LifeHistory *history;
  LifeStepper *stepper;
  const LifeStrategy *strategy;
  GListModel *strategies;
  GListModel *speeds;
  LifePace pace;

  /* What is wanted: edits come first, then the goal, then play. One job at a time works on it. */
  GQueue edits;
  gboolean has_goal;
  guint64 goal;
  gboolean playing;
  LifeProgress *job;
  gint64 job_began;
  gboolean job_edits;
  guint tick;

  gboolean in_stroke;
  guint64 stroke_edition; /* of the stroke's last edit */
};

/* life-simulation.c */
guint64 life_simulation_get_generation (LifeSimulation *self);
void life_simulation_stop (LifeSimulation *self);
void life_simulation_move_to (LifeSimulation *self, LifeBoard *board);
void life_simulation_aim_at (LifeSimulation *self, guint64 generation);
void life_simulation_apply_edit (LifeSimulation *self, LifeBoard *board);

/* life-simulation-work.c */
void life_simulation_proceed (LifeSimulation *self);
void life_simulation_drop_job (LifeSimulation *self);
void life_simulation_drop_work (LifeSimulation *self);

/* life-simulation-player.c */
void life_simulation_player_init (LifePlayerInterface *iface);
