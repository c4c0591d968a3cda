#pragma once

#include "engine/walkthrough/trace/life-narration.h"
#include "ui/paint/stage/life-stage.h"

#include <adwaita.h>

/* How the current cell is decided: its neighbors and their count, and the rule that fires. */
#define LIFE_TYPE_CELL_CARDS (life_cell_cards_get_type ())
G_DECLARE_FINAL_TYPE (LifeCellCards, life_cell_cards, LIFE, CELL_CARDS, AdwBin)

void life_cell_cards_show (LifeCellCards *self, const LifeNarration *narration, LifeMoment moment);

/* For the frames between two steps. */
void life_cell_cards_set_moment (LifeCellCards *self, LifeMoment moment);

/* Makes room for the code: then it shows the neighbors at a count, and otherwise the rules. */
void life_cell_cards_set_brief (LifeCellCards *self, gboolean is_brief);
