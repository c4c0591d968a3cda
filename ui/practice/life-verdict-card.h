#pragma once

#include "engine/practice/life-verdict.h"

#include <adwaita.h>

/* What came of a run, and where to go from there.
 *
 * Signals:
 *   show-lesson (const char *id, const LifeVerdict *)   the verdict is NULL if it has no example
 *   offer-taken (const LifeVerdict *)   the user wants the language or the challenge that it names,
 *                                       or after a pass the next challenge */
#define LIFE_TYPE_VERDICT_CARD (life_verdict_card_get_type ())
G_DECLARE_FINAL_TYPE (LifeVerdictCard, life_verdict_card, LIFE, VERDICT_CARD, AdwBin)

/* Takes verdict. A card that is not the user's own offers no next challenge. */
void life_verdict_card_show (LifeVerdictCard *self, LifeVerdict *verdict, gboolean is_own);
void life_verdict_card_tell (LifeVerdictCard *self, const char *title, const char *text);
/* Says that the verdict is on code that has changed since. */
void life_verdict_card_outdate (LifeVerdictCard *self);
