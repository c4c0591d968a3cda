#pragma once

#include "engine/board/life-symmetry-group.h"

#include <gtk/gtk.h>

/* The tools of the Board view, with Undo, Redo, Fill and Clear. It shows words at its natural
 * width, and icons at its least. */
#define LIFE_TYPE_TOOL_BAR (life_tool_bar_get_type ())
G_DECLARE_FINAL_TYPE (LifeToolBar, life_tool_bar, LIFE, TOOL_BAR, GtkBox)

typedef struct
{
  double density; /* from 0 to 1 */
  gint64 side;    /* of a square, or 0 for the whole area */
  LifeSymmetryGroup symmetry;
} LifeFillChoices;

LifeFillChoices life_tool_bar_get_fill (LifeToolBar *self);
void life_tool_bar_close_fill (LifeToolBar *self);
