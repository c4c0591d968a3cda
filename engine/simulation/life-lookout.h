#pragma once

#include "engine/library/life-identity.h"
#include "engine/simulation/life-simulation.h"

/* Keeps the identity of a simulation's board current, on a worker and without moving the board.
 * Running the board does not change what it becomes, so only edits and loads make it look again.
 *
 * It emits "changed" with its state. For the main thread only. */
#define LIFE_TYPE_LOOKOUT (life_lookout_get_type ())
G_DECLARE_FINAL_TYPE (LifeLookout, life_lookout, LIFE, LOOKOUT, GObject)

typedef enum
{
  LIFE_LOOKOUT_GLANCING,  /* looking by itself, for up to a second, or waiting to */
  LIFE_LOOKOUT_SEARCHING, /* looking on request */
  LIFE_LOOKOUT_DONE,
} LifeLookoutState;

/* It does no work until it is made active. */
LifeLookout *life_lookout_new (LifeSimulation *simulation);
void life_lookout_set_active (LifeLookout *self, gboolean active);

/* An empty area means the whole board. */
void life_lookout_set_area (LifeLookout *self, LifeRect area);

/* Looks until it knows, meets a limit, or is stopped. */
void life_lookout_search (LifeLookout *self);
void life_lookout_stop (LifeLookout *self);

LifeLookoutState life_lookout_get_state (LifeLookout *self);

/* The latest findings, and the limit that ended that look, if one did. They outlast an edit
 * until there are new ones, but not a load. */
const LifeIdentity *life_lookout_get_identity (LifeLookout *self);
const GError *life_lookout_get_error (LifeLookout *self);
