#pragma once

#include "engine/practice/life-replay.h"

#include <gtk/gtk.h>

/* Steps through what a Python solution did, and says it in words.
 *
 * Signals:
 *   line-changed (guint)   the line of the step on show, or 0 */
#define LIFE_TYPE_REPLAY_BOX (life_replay_box_get_type ())
G_DECLARE_FINAL_TYPE (LifeReplayBox, life_replay_box, LIFE, REPLAY_BOX, GtkBox)

/* Once: where it paints the board. Neither may outlive the other. */
void life_replay_box_set_stage (LifeReplayBox *self, GtkDrawingArea *stage);

/* Takes replay, and opens it at its fault. With NULL, the box and its stage are hidden. */
void life_replay_box_show (LifeReplayBox *self, LifeReplay *replay);
