#pragma once

#include "engine/walkthrough/trace/life-trace.h"

/* The panes that matter at a step, as indented lines for a terminal. Brackets mark the current
 * cell. */
void life_pane_text_append (GString *text, LifeTrace *trace, guint step);
