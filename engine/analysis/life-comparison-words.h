#pragma once

#include "engine/analysis/life-comparison.h"

/* A sentence on whether all agree. */
char *life_comparison_describe_agreement (LifeComparison *self);

/* A sentence on the generations that are timed. NULL if the caller chose them and all are work. */
char *life_comparison_describe_work (LifeComparison *self);

const char *life_agreement_get_label (LifeAgreement agreement);

/* To three digits, for people: "0.52", "48,100", "3.60 × 10¹²". */
char *life_format_rate (double speed);
