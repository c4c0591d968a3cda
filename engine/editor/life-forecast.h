#pragma once

#include "engine/editor/life-editor.h"

/* What the board will become with the piece that floats on it: the board a little after it has
 * settled, or else as far ahead as a moment's work goes. It is found on a worker, and "changed" is
 * emitted when that is done. For the main thread only. */
#define LIFE_TYPE_FORECAST (life_forecast_get_type ())
G_DECLARE_FINAL_TYPE (LifeForecast, life_forecast, LIFE, FORECAST, GObject)

LifeForecast *life_forecast_new (LifeEditor *editor);

/* Borrowed. NULL while nothing floats, until it is known, and once the run has come that far. */
LifeBoard *life_forecast_get_board (LifeForecast *self);
