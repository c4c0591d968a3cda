#pragma once

#include "engine/editor/life-editor.h"

/* What the Board view says, in the user's language. */

/* Such as "Life (B3/S23)". */
char *life_describe_rule (LifeRule rule);

/* A few lines on what a rule does. */
char *life_explain_rule (LifeRule rule);

/* Such as "alive", or "marked dead (state 4)". */
char *life_describe_state (LifeRule rule, guint state);

/* Such as "8 px" or "1:64". */
char *life_describe_zoom (double cell_size);

/* The cursor's place and state. On a finite board, it is counted from the top-left cell. */
char *life_describe_cursor (LifeEditor *editor);

/* What to do with the ghost, or else the size of the selection, or else NULL. */
char *life_describe_selection (LifeEditor *editor);

char *life_describe_cut_off (LifeCount cells);
