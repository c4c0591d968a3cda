#pragma once

#include "ui/common/life-keys.h"
#include "ui/common/life-view.h"

#include <adwaita.h>

/* An editor for a solution to a challenge, and what comes of running it; or a class's solutions. A
 * LifeView.
 *
 * Properties: "language" and "challenge", which are ids.
 *
 * Signals: "show-lesson", as for LifeVerdictCard. */
#define LIFE_TYPE_PRACTICE_VIEW (life_practice_view_get_type ())
G_DECLARE_FINAL_TYPE (LifePracticeView, life_practice_view, LIFE, PRACTICE_VIEW, AdwBin)

extern const LifeKey life_practice_view_keys[];
