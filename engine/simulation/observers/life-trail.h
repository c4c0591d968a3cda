#pragma once

#include "engine/simulation/life-simulation.h"

/* More than a trail shows, so that it stays whole while the user steps back. */
#define LIFE_TRAIL_BOARDS_MAX 32

/* The boards that led to the present one, by steps or by play, from which births, deaths, trails
 * and ages are colored. Starts out as all zeros. */
typedef struct
{
  LifeBoard *earlier[LIFE_TRAIL_BOARDS_MAX]; /* the latest first, and NULL from where they end */

  /*< private >*/
  LifeBoard *present;
  guint64 edition;
} LifeTrail;

/* For each board that a simulation announces. */
void life_trail_follow (LifeTrail *self, LifeSimulation *simulation, LifeChange change);
void life_trail_clear (LifeTrail *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeTrail, life_trail_clear)
