#pragma once

#include "engine/walkthrough/life-walkthrough.h"

#include <gtk/gtk.h>

/* The commands that work on the walkthrough of view, and on its board. */
void
life_walkthrough_actions_add (GActionMap *actions, GtkWidget *view, LifeWalkthrough *walkthrough);

/* The board on show, with the name of its input. */
LifePattern *life_walkthrough_dup_pattern (LifeWalkthrough *walkthrough);
