#pragma once

#include "engine/analysis/life-objects.h"
#include "engine/search/life-dish.h"

/* A spaceship with nothing near it need not be stepped. It is lifted out of its dish, flies on by
 * arithmetic, and lands again before it could touch anything. So the result is exact, a soup's
 * gliders cost next to nothing, and a dish that has lost them falls asleep. */

/* The small spaceships that have been seen under a rule, in every phase and orientation. */
typedef struct _LifeFleet LifeFleet;

LifeFleet *life_fleet_new (LifeRule *rule);
void life_fleet_free (LifeFleet *self);

/* Does nothing for one that is known, or too large. */
void life_fleet_add (LifeFleet *self, LifeBoard *ship, const char *apgcode);

/* The ships that have been lifted out of one dish. */
typedef struct
{
  GArray *flyers;
} LifeFlight;

void life_flight_init (LifeFlight *self);
void life_flight_reset (LifeFlight *self);
void life_flight_clear (LifeFlight *self);

/* Lifts the ships of the fleet that are in those columns of a tile. */
void life_flight_lift (LifeFlight *self,
                       const LifeFleet *fleet,
                       LifeDish *dish,
                       LifePoint tile,
                       guint64 columns,
                       guint generation);

/* Lands those that could touch anything in the dish's next step. It must follow each step and each
 * lifting. FALSE if one would have to land beyond the dish. */
gboolean life_flight_land (LifeFlight *self, LifeDish *dish, guint generation);

/* Whether all fly away from the dish's cells and will never meet each other. */
gboolean life_flight_has_left (const LifeFlight *self, const LifeDish *dish, guint generation);

/* Adds the apgcode of each, which lasts as long as the fleet. */
void life_flight_count (const LifeFlight *self, GPtrArray *codes);
