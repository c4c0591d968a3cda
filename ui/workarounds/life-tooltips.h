#pragma once

/* From now on, the pointer acts on what lies beneath any tooltip. Call it once. */
void life_tooltips_let_clicks_through (void);
