#pragma once

#include "engine/practice/life-verdict.h"

/* Looks for a moment for a smaller board that shows the verdict's mistake, and gives it that trial.
 * Blocks. */
gboolean life_verdict_shrink (LifeVerdict *verdict, LifeHarness *harness, GError **error);
