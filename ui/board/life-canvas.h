#pragma once

#include "engine/editor/life-forecast.h"
#include "ui/paint/grid/life-camera.h"
#include "ui/paint/grid/life-grid-painter.h"

#include <gtk/gtk.h>

/* What the primary button does. */
typedef enum
{
  LIFE_TOOL_DRAW,
  LIFE_TOOL_ERASE,
  LIFE_TOOL_TEXT,
  LIFE_TOOL_SELECT,
  LIFE_TOOL_MOVE,
  LIFE_TOOL_EXPLAIN,
} LifeTool;

/* Shows the board of an editor, with its selection, forecast, ghost and cursor.
 *
 * Properties: "tool", "grid-lines", "colors" (one of life_coloring_ids), "follow", and the
 * read-only "cell-size". It emits "moved" when the user has changed its place. */
#define LIFE_TYPE_CANVAS (life_canvas_get_type ())
G_DECLARE_FINAL_TYPE (LifeCanvas, life_canvas, LIFE, CANVAS, GtkWidget)

/* Once, before it is shown. */
void life_canvas_set_editor (LifeCanvas *self, LifeEditor *editor);
LifeEditor *life_canvas_get_editor (LifeCanvas *self);
LifeForecast *life_canvas_get_forecast (LifeCanvas *self);

LifeTool life_canvas_get_tool (LifeCanvas *self);
const LifeViewport *life_canvas_get_viewport (LifeCanvas *self);

/* How it paints the board now. The earlier boards are borrowed until the board changes. */
LifeGridStyle life_canvas_get_style (LifeCanvas *self);

/* Panning away from what is followed turns "follow" off. A zoom is kept while it follows. */
void life_canvas_pan (LifeCanvas *self, double dx, double dy);
void life_canvas_zoom (LifeCanvas *self, double cell_size, double x, double y);

/* One step in or out, about the cursor if that shows, or else about the middle. */
void life_canvas_zoom_step (LifeCanvas *self, int direction);
void life_canvas_fit (LifeCanvas *self);
void life_canvas_fit_area (LifeCanvas *self, LifeRect area);
void life_canvas_reveal (LifeCanvas *self, LifeRect area);
void life_canvas_look_at (LifeCanvas *self, LifeRect area);

/* Selects the object at the cursor, or a few pixels from it. */
void life_canvas_pick (LifeCanvas *self);

/* Pans to area only if none of it is in sight. */
void life_canvas_keep_in_sight (LifeCanvas *self, LifeRect area);

/* The camera's. */
char *life_canvas_dup_place (LifeCanvas *self);
void life_canvas_set_place (LifeCanvas *self, const char *place);

/* Outlines the LifeRects of places while the board is in that generation, until the next edit.
 * places may be NULL. */
void life_canvas_outline (LifeCanvas *self, GArray *places, guint64 generation);

typedef enum
{
  LIFE_CURSOR_HIDDEN,
  LIFE_CURSOR_POINTER,  /* faint, under the mouse */
  LIFE_CURSOR_KEYBOARD, /* bold, as it also is while the focus is visible */
} LifeCursorLook;

void life_canvas_set_cursor_look (LifeCanvas *self, LifeCursorLook look);

/* If the cursor is out of sight, puts it in the middle, or pans to it where edges hold it back. */
void life_canvas_fetch_cursor (LifeCanvas *self);

/* The same, also if neither the pointer nor the keys are holding it where it is. */
void life_canvas_center_idle_cursor (LifeCanvas *self);
