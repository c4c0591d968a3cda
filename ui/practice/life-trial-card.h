#pragma once

#include "engine/practice/life-verdict.h"

#include <adwaita.h>

/* One board, which can be typed: what it should become, what a solution made of it, and the replay.
 *
 * Signals:
 *   typed ()               the user wants life_trial_card_try()
 *   line-changed (guint)   as for LifeReplayBox */
#define LIFE_TYPE_TRIAL_CARD (life_trial_card_get_type ())
G_DECLARE_FINAL_TYPE (LifeTrialCard, life_trial_card, LIFE, TRIAL_CARD, AdwBin)

void life_trial_card_show_example (LifeTrialCard *self, const LifeChallenge *challenge);

/* The verdict's own board. The solution is run once more if it has a replay. */
void life_trial_card_show (LifeTrialCard *self,
                           const LifeSolution *solution,
                           const LifeVerdict *verdict);

/* Runs the solution on the board that has been typed. */
void life_trial_card_try (LifeTrialCard *self, const LifeSolution *solution);

/* Drops what refers to lines of the code. */
void life_trial_card_outdate (LifeTrialCard *self);
