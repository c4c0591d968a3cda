#pragma once

#include "engine/editor/life-forecast.h"

/* What the Board view says, in the user's language. */

/* Such as "Life (B3/S23)". */
char *life_describe_rule (LifeRule *rule);

/* A few lines on what a rule does. */
char *life_explain_rule (LifeRule *rule);

/* Such as "alive", or "marked dead (state 4)". */
char *life_describe_state (LifeRule *rule, guint state);

/* Such as "8 px" or "1:64". */
char *life_describe_zoom (double cell_size);

/* With separators, and a real minus sign. */
char *life_describe_number (gint64 number);

/* The cursor's state and place: x and y as in RLE, but from the top-left cell within a border. */
char *life_describe_cursor (LifeEditor *editor);

/* The size of the ghost or the selection, and what to do with it. NULL if there is neither. */
char *life_describe_selection (LifeEditor *editor);

/* How far a floating or lifted selection has been moved. NULL if it has not. */
char *life_describe_way (LifeEditor *editor);

/* What the faint cells are. NULL if there is no forecast. */
char *life_describe_forecast (LifeForecast *forecast);

char *life_describe_cut_off (LifeCount cells);
