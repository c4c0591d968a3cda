#pragma once

#include "engine/practice/life-replay.h"

#include <adwaita.h>

/* Steps through what a Python solution read and wrote.
 *
 * Signals:
 *   line-changed (guint)   the line of the step on show, or 0 */
#define LIFE_TYPE_REPLAY_CARD (life_replay_card_get_type ())
G_DECLARE_FINAL_TYPE (LifeReplayCard, life_replay_card, LIFE, REPLAY_CARD, AdwBin)

/* Runs the solution once more, and shows the card when it has. */
void life_replay_card_start (LifeReplayCard *self,
                             const char *source,
                             gboolean is_unconfined,
                             const LifeValues *board);
/* Hides it. */
void life_replay_card_clear (LifeReplayCard *self);
