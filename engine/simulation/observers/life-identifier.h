#pragma once

#include "engine/library/life-names.h"
#include "engine/simulation/life-simulation.h"

/* Keeps the identity of a simulation's board current, on a worker and without moving the board.
 * Running the board does not change what it becomes, so only edits and loads make it look again.
 *
 * It emits "changed" with its state, and "settled" when play has brought the board to where nothing
 * new happens any more. For the main thread only. */
#define LIFE_TYPE_IDENTIFIER (life_identifier_get_type ())
G_DECLARE_FINAL_TYPE (LifeIdentifier, life_identifier, LIFE, IDENTIFIER, GObject)

typedef enum
{
  LIFE_IDENTIFIER_CHECKING,  /* looking by itself, for up to two seconds, or waiting to */
  LIFE_IDENTIFIER_SEARCHING, /* looking on request */
  LIFE_IDENTIFIER_DONE,
} LifeIdentifierState;

/* It does no work until it is made active. */
LifeIdentifier *life_identifier_new (LifeSimulation *simulation);
void life_identifier_set_active (LifeIdentifier *self, gboolean active);

/* Whether it also looks during play, once that has gone further than the last look. */
void life_identifier_set_watchful (LifeIdentifier *self, gboolean watchful);

/* An empty area means the whole board. */
void life_identifier_set_area (LifeIdentifier *self, LifeRect area);

/* Looks until it knows, meets a limit, or is stopped. */
void life_identifier_search (LifeIdentifier *self);
void life_identifier_stop (LifeIdentifier *self);

LifeIdentifierState life_identifier_get_state (LifeIdentifier *self);

/* The latest findings, and the limit that ended that look, if one did. They outlast an edit
 * until there are new ones, but not a load. */
const LifeIdentity *life_identifier_get_identity (LifeIdentifier *self);
LifeName life_identifier_get_name (LifeIdentifier *self);
const GError *life_identifier_get_error (LifeIdentifier *self);
