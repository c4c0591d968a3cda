#pragma once

#include "engine/editor/life-editor.h"

/* Where the selected cells have gone. A selection stays where it is while the board runs, but a
 * spaceship or a puffer in it does not. For the main thread only. */
#define LIFE_TYPE_TRACKER (life_tracker_get_type ())
G_DECLARE_FINAL_TYPE (LifeTracker, life_tracker, LIFE, TRACKER, GObject)

LifeTracker *life_tracker_new (LifeEditor *editor);

/* Brings the place up to the present generation. The first call for a selection has a worker find
 * its speed, and "changed" is emitted if it has one. Cells that are gone stay where last seen. */
void life_tracker_update (LifeTracker *self);

/* The selection, moved along with its cells. Empty if there is none. */
LifeRect life_tracker_get_place (LifeTracker *self);
