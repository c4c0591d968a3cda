#pragma once

#include "engine/analysis/life-comparison.h"

#include <adwaita.h>

/* One bar of the chart, with all that it shows also in words. */
#define LIFE_TYPE_COMPARE_ROW (life_compare_row_get_type ())
G_DECLARE_FINAL_TYPE (LifeCompareRow, life_compare_row, LIFE, COMPARE_ROW, GtkGrid)

/* The speeds at the two ends of a bar, as powers of ten. */
typedef struct
{
  double low;
  double high;
} LifeSpeedScale;

LifeCompareRow *life_compare_row_new (const LifeStrategy *strategy);

/* For as long as there is no timing. */
void life_compare_row_show_status (LifeCompareRow *self, const char *status, gboolean is_busy);

void life_compare_row_show_timing (LifeCompareRow *self, const LifeTiming *timing);
void life_compare_row_set_scale (LifeCompareRow *self, LifeSpeedScale scale);
