#pragma once

#include "engine/editor/life-editor.h"

#include <gtk/gtk.h>

/* The commands for an editor's selection, or those of them that apply to its ghost. */
#define LIFE_TYPE_SELECTION_BAR (life_selection_bar_get_type ())
G_DECLARE_FINAL_TYPE (LifeSelectionBar, life_selection_bar, LIFE, SELECTION_BAR, GtkBox)

GtkWidget *life_selection_bar_new (LifeEditor *editor);
