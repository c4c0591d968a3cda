#pragma once

#include "engine/walkthrough/life-walkthrough.h"
#include "engine/walkthrough/trace/life-narration.h"

#include <adwaita.h>

/* What happens at this step and why, with the question to predict and the advice on edges. */
#define LIFE_TYPE_NARRATION_CARD (life_narration_card_get_type ())
G_DECLARE_FINAL_TYPE (LifeNarrationCard, life_narration_card, LIFE, NARRATION_CARD, AdwBin)

void life_narration_card_set_walkthrough (LifeNarrationCard *self, LifeWalkthrough *walkthrough);
/* source is the id of the input on the board, or NULL. */
void life_narration_card_show (LifeNarrationCard *self,
                               const LifeNarration *narration,
                               const char *source);
