#pragma once

#include <gtk/gtk.h>

/* The tools of the Board view, with Undo, Redo, Fill and Clear. It shows words at its natural
 * width, and icons at its least. */
#define LIFE_TYPE_TOOL_BAR (life_tool_bar_get_type ())
G_DECLARE_FINAL_TYPE (LifeToolBar, life_tool_bar, LIFE, TOOL_BAR, GtkBox)

/* The share of live cells that is chosen under Fill, from 0 to 1. */
double life_tool_bar_get_density (LifeToolBar *self);
void life_tool_bar_close_fill (LifeToolBar *self);
