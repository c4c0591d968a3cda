#pragma once

#include "engine/practice/life-verdict.h"

#include <adwaita.h>

/* What came of a run: the mistake and the board that shows it, or a pass and the next challenge.
 *
 * Signals:
 *   show-lesson (const char *id, const LifeVerdict *)   the verdict is NULL for a challenge */
#define LIFE_TYPE_VERDICT_CARD (life_verdict_card_get_type ())
G_DECLARE_FINAL_TYPE (LifeVerdictCard, life_verdict_card, LIFE, VERDICT_CARD, AdwBin)

/* Takes verdict. */
void life_verdict_card_show (LifeVerdictCard *self, LifeVerdict *verdict);
void life_verdict_card_tell (LifeVerdictCard *self, const char *title, const char *text);
/* Says that the verdict is on code that has changed since. */
void life_verdict_card_outdate (LifeVerdictCard *self);
