#pragma once

#include "engine/analysis/life-identity.h"

/* For people: a few words, such as "Oscillator, period 3", and lines of detail, which may be "". */
char *life_identity_summarize (const LifeIdentity *self);
char *life_identity_explain (const LifeIdentity *self);
