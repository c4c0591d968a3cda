#pragma once

#include "ui/common/life-keys.h"
#include "ui/common/life-view.h"

#include <adwaita.h>

/* An editor for the user's own solution, and what comes of running it. A LifeView.
 *
 * Properties: "language", the id of a LifeLanguage.
 *
 * Signals: "show-lesson", as for LifeVerdictCard. */
#define LIFE_TYPE_PRACTICE_VIEW (life_practice_view_get_type ())
G_DECLARE_FINAL_TYPE (LifePracticeView, life_practice_view, LIFE, PRACTICE_VIEW, AdwBin)

extern const LifeKey life_practice_view_keys[];
