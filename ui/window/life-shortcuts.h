#pragma once

#include "ui/common/life-keys.h"

/* The keys of a window. Bare keys are bound at each window, as an accelerator would take them from
 * text fields. */
extern const LifeKey life_window_keys[];

/* Accelerators: for every view, and for the Board view alone. */
extern const LifeKey life_application_keys[];
extern const LifeKey life_pattern_keys[];
