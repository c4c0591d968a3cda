#include "ui/board/life-canvas-input.h"
#include "ui/common/life-notify.h"

#include <glib/gi18n.h>
#include <math.h>

/* A press that moves less than this is a click. */
#define CLICK_SLOP 4

/* Views pan this many times a second by how far a drag has left them. */
#define AUTOSCROLL_RATE 8

/* What a touchpad on X11 calls a notch of a wheel, in the units that it has elsewhere. */
#define NOTCH_LENGTH 20

typedef enum
{
  DRAG_NONE,
  DRAG_STROKE,
  DRAG_SELECT,
  DRAG_PAN,
  DRAG_CARRY,      /* a ghost, which is placed on release */
  DRAG_MAY_SELECT, /* these are clicks until the pointer moves */
  DRAG_MAY_TOGGLE, /* a stroke that has begun on a drawn cell */
  DRAG_MAY_PUT_DOWN,
  DRAG_MAY_LIFT,
  DRAG_MAY_OPEN_MENU,
  DRAG_TYPE,
  DRAG_EXPLAIN,
} Drag;

typedef struct
{
  LifeCanvas *canvas;
  LifeEditor *editor;
  double x;
  double y;
  Drag drag;
  gboolean shift;
  gboolean has_met_board; /* the pointer has been within the edges since the press */
  guint autoscroll;
  gint64 scrolled_at;
  double notches;    /* of the wheel, short of a whole one */
  double pinch_size; /* of a cell, when the pinch began */
} Pointer;

static const LifeViewport *
get_viewport (Pointer *self)
{
  return life_canvas_get_viewport (self->canvas);
}

static LifePoint
get_cell (Pointer *self)
{
  return life_viewport_get_cell (get_viewport (self), self->x, self->y);
}

static gboolean
is_over (Pointer *self, LifeRect area)
{
  LifePoint cell = get_cell (self);

  return life_rect_has_cell (area, cell.x, cell.y);
}

static gboolean
is_over_board (Pointer *self)
{
  return is_over (
    self, life_edges_get_bounds (life_board_get_edges (life_editor_get_board (self->editor))));
}

static gboolean
shows_cells (Pointer *self)
{
  return get_viewport (self)->cell_size >= 1;
}

static gboolean
has_pen (Pointer *self)
{
  LifeTool tool = life_canvas_get_tool (self->canvas);

  return tool == LIFE_TOOL_DRAW || tool == LIFE_TOOL_ERASE;
}

static Drag
choose_primary_drag (Pointer *self)
{
  gboolean over_selection = is_over (self, life_editor_get_selection (self->editor));

  if (life_editor_get_ghost (self->editor) != NULL)
    return DRAG_CARRY;

  switch (life_canvas_get_tool (self->canvas))
    {
    case LIFE_TOOL_DRAW:
    case LIFE_TOOL_ERASE:
      if (life_editor_is_floating (self->editor))
        return DRAG_MAY_PUT_DOWN;
      return shows_cells (self) ? DRAG_STROKE : DRAG_PAN;
    case LIFE_TOOL_TEXT:
      return DRAG_TYPE;
    case LIFE_TOOL_SELECT:
      return over_selection ? DRAG_MAY_LIFT : DRAG_MAY_SELECT;
    case LIFE_TOOL_MOVE:
      return over_selection ? DRAG_MAY_LIFT : DRAG_PAN;
    case LIFE_TOOL_EXPLAIN:
      return is_over_board (self) ? DRAG_EXPLAIN : DRAG_PAN;
    }
  g_return_val_if_reached (DRAG_NONE);
}

/* With a pen, a click opens the menu only where it has nothing to erase, or within a selection. */
static Drag
choose_secondary_drag (Pointer *self)
{
  LifePoint cell = get_cell (self);
  gboolean erases =
    has_pen (self) && shows_cells (self) &&
    life_board_get_cell (life_editor_get_board (self->editor), cell.x, cell.y) != LIFE_STATE_DEAD &&
    life_editor_get_ghost (self->editor) == NULL &&
    !is_over (self, life_editor_get_selection (self->editor));

  return erases ? DRAG_STROKE : DRAG_MAY_OPEN_MENU;
}

static void
update_shape (Pointer *self)
{
  static const char *const shapes[] = {
    [DRAG_STROKE] = "crosshair",
    [DRAG_SELECT] = "cell",
    [DRAG_PAN] = "grab",
    [DRAG_CARRY] = "move",
    [DRAG_MAY_SELECT] = "cell",
    [DRAG_MAY_TOGGLE] = "crosshair",
    [DRAG_MAY_PUT_DOWN] = "crosshair",
    [DRAG_MAY_LIFT] = "move",
    [DRAG_MAY_OPEN_MENU] = "default",
    [DRAG_TYPE] = "text",
    [DRAG_EXPLAIN] = "help",
  };
  GdkCursor *present = gtk_widget_get_cursor (GTK_WIDGET (self->canvas));
  const char *shape = self->drag == DRAG_PAN    ? "grabbing"
                      : self->drag == DRAG_NONE ? shapes[choose_primary_drag (self)]
                                                : shapes[self->drag];

  if (present == NULL || g_strcmp0 (gdk_cursor_get_name (present), shape) != 0)
    gtk_widget_set_cursor_from_name (GTK_WIDGET (self->canvas), shape);
}

static void
track (Pointer *self)
{
  if (self->drag == DRAG_SELECT)
    life_editor_select_to (self->editor, get_cell (self));
  else
    life_editor_move_cursor (self->editor, get_cell (self));
  self->has_met_board |= is_over_board (self);
  life_canvas_set_cursor_look (self->canvas,
                               is_over_board (self) ? LIFE_CURSOR_POINTER : LIFE_CURSOR_HIDDEN);
  update_shape (self);
}

static double
beyond (double position, int length)
{
  return position - CLAMP (position, 0, length);
}

static gboolean
autoscroll (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  Pointer *self = data;
  gint64 now = g_get_monotonic_time ();
  double share = MIN (1, AUTOSCROLL_RATE * (double) (now - self->scrolled_at) / G_USEC_PER_SEC);
  double dx = beyond (self->x, get_viewport (self)->width);
  double dy = beyond (self->y, get_viewport (self)->height);

  if ((self->drag != DRAG_SELECT && self->drag != DRAG_CARRY) || (dx == 0 && dy == 0))
    {
      self->autoscroll = 0;
      return G_SOURCE_REMOVE;
    }
  self->scrolled_at = now;
  life_canvas_pan (self->canvas, dx * share, dy * share);
  track (self);
  return G_SOURCE_CONTINUE;
}

static void
on_motion (Pointer *self, double x, double y)
{
  /* The toolkit repeats the last motion after a layout, which must not undo the arrow keys. */
  if (self->drag != DRAG_NONE || (x == self->x && y == self->y))
    return;

  self->x = x;
  self->y = y;
  track (self);
}

static void
on_leave (Pointer *self)
{
  life_canvas_set_cursor_look (self->canvas, LIFE_CURSOR_HIDDEN);
}

static gboolean
is_held (gpointer controller, GdkModifierType modifier)
{
  return (gtk_event_controller_get_current_event_state (controller) & modifier) != 0;
}

static void
begin_stroke (Pointer *self, gboolean is_primary)
{
  gboolean draws = is_primary && life_canvas_get_tool (self->canvas) == LIFE_TOOL_DRAW;
  gboolean may_toggle = self->drag == DRAG_STROKE && draws && !self->shift &&
                        is_over_board (self) && life_editor_is_on_drawn_cell (self->editor);

  life_editor_begin_stroke_at (self->editor, get_cell (self), draws, self->shift);
  self->drag = may_toggle ? DRAG_MAY_TOGGLE : DRAG_STROKE;
}

static void
on_drag_begin (Pointer *self, double x, double y, GtkGestureSingle *gesture)
{
  guint button = gtk_gesture_single_get_current_button (gesture);

  gtk_widget_grab_focus (GTK_WIDGET (self->canvas));
  self->x = x;
  self->y = y;
  self->drag = DRAG_NONE;
  self->shift = is_held (gesture, GDK_SHIFT_MASK);
  self->has_met_board = FALSE;
  track (self);

  self->drag = button == GDK_BUTTON_PRIMARY     ? choose_primary_drag (self)
               : button == GDK_BUTTON_SECONDARY ? choose_secondary_drag (self)
               : button == GDK_BUTTON_MIDDLE    ? DRAG_PAN
                                                : DRAG_NONE;
  if (self->drag == DRAG_STROKE)
    begin_stroke (self, button == GDK_BUTTON_PRIMARY);
  update_shape (self);
}

static void
turn_click_into_drag (Pointer *self)
{
  if (self->drag == DRAG_MAY_SELECT)
    self->drag = DRAG_SELECT;
  else if (self->drag == DRAG_MAY_LIFT)
    {
      life_editor_lift (self->editor);
      self->drag = DRAG_CARRY;
    }
  else if (self->drag == DRAG_MAY_TOGGLE)
    self->drag = DRAG_STROKE;
  else if ((self->drag == DRAG_MAY_OPEN_MENU || self->drag == DRAG_MAY_PUT_DOWN) &&
           has_pen (self) && shows_cells (self))
    begin_stroke (self, self->drag == DRAG_MAY_PUT_DOWN);
  else if (self->drag >= DRAG_MAY_PUT_DOWN)
    self->drag = DRAG_PAN;
}

/* A hand that clicks is not quite still, so a toggle may slip anywhere within its cell. */
static gboolean
is_still_a_click (Pointer *self, double x, double y)
{
  LifePoint cell = life_viewport_get_cell (get_viewport (self), x, y);

  if (self->drag == DRAG_MAY_TOGGLE && is_over (self, life_rect_between (cell, cell)))
    return TRUE;
  return self->drag >= DRAG_MAY_SELECT && hypot (x - self->x, y - self->y) < CLICK_SLOP;
}

static void
on_drag_update (Pointer *self, double dx, double dy, GtkGestureDrag *gesture)
{
  double x, y;

  gtk_gesture_drag_get_start_point (gesture, &x, &y);
  if (is_still_a_click (self, x + dx, y + dy))
    return;

  turn_click_into_drag (self);
  if (self->drag == DRAG_PAN)
    life_canvas_pan (self->canvas, self->x - x - dx, self->y - y - dy);
  self->x = x + dx;
  self->y = y + dy;
  track (self);

  if (self->autoscroll == 0)
    {
      self->scrolled_at = g_get_monotonic_time ();
      self->autoscroll =
        gtk_widget_add_tick_callback (GTK_WIDGET (self->canvas), autoscroll, self, NULL);
    }
}

static void
end_stroke (Pointer *self, double length)
{
  life_editor_end_stroke (self->editor);
  if (!self->has_met_board && length >= CLICK_SLOP)
    life_notify_with_action (GTK_WIDGET (self->canvas), _ ("The board ends at its border"),
                             _ ("_Remove Border"), "win.remove-border");
}

/* A stray click must not put down what floats. */
static gboolean
picks_within_selection (Pointer *self)
{
  return life_canvas_get_tool (self->canvas) == LIFE_TOOL_SELECT &&
         life_editor_get_floating (self->editor) == NULL;
}

static void
on_drag_end (Pointer *self, double dx, double dy, GtkGestureSingle *gesture)
{
  GtkWidget *widget = GTK_WIDGET (self->canvas);
  Drag drag = self->drag;

  self->drag = DRAG_NONE;
  if (drag == DRAG_STROKE)
    end_stroke (self, hypot (dx, dy));
  else if (drag == DRAG_MAY_TOGGLE && life_editor_has_stroke (self->editor))
    life_editor_erase (self->editor);
  else if (drag == DRAG_CARRY && life_editor_get_ghost (self->editor) != NULL)
    life_editor_place (self->editor, is_held (gesture, GDK_SHIFT_MASK));
  else if (drag == DRAG_MAY_SELECT || (drag == DRAG_MAY_LIFT && picks_within_selection (self)))
    life_canvas_pick (self->canvas);
  else if (drag == DRAG_MAY_PUT_DOWN)
    life_editor_select (self->editor, (LifeRect){ 0 });
  else if (drag == DRAG_TYPE)
    gtk_widget_activate_action (widget, "win.tool", "s", "text");
  else if (drag == DRAG_MAY_OPEN_MENU)
    gtk_widget_activate_action (widget, "menu.popup", NULL);
  else if (drag == DRAG_EXPLAIN)
    gtk_widget_activate_action (widget, "win.explain-cell", NULL);
  else if (drag == DRAG_PAN && dx == 0 && dy == 0 && !shows_cells (self) && has_pen (self) &&
           gtk_gesture_single_get_current_button (gesture) == GDK_BUTTON_PRIMARY)
    life_notify (widget, _ ("Zoom in to draw"));
  update_shape (self);
}

/* On X11 a touchpad reports in notches too, but as a smooth scroll by parts of one. */
static gboolean
is_wheel (GtkEventControllerScroll *controller, double dx, double dy)
{
  GdkEvent *event = gtk_event_controller_get_current_event (GTK_EVENT_CONTROLLER (controller));

  return gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL &&
         (gdk_scroll_event_get_direction (event) != GDK_SCROLL_SMOOTH ||
          (dx == round (dx) && dy == round (dy)));
}

/* A wheel zooms. A touchpad pans, and zooms with Ctrl. */
static gboolean
on_scroll (Pointer *self, double dx, double dy, GtkEventControllerScroll *controller)
{
  double size = get_viewport (self)->cell_size;
  double unit =
    gtk_event_controller_scroll_get_unit (controller) == GDK_SCROLL_UNIT_WHEEL ? NOTCH_LENGTH : 1;

  if (is_wheel (controller, dx, dy))
    {
      int steps = (int) (self->notches - dy);

      self->notches -= dy + steps;
      for (int i = 0; i < ABS (steps); i++)
        size = life_cell_size_step (size, steps);
      life_canvas_zoom (self->canvas, size, self->x, self->y);
      life_canvas_pan (self->canvas, dx * get_viewport (self)->width / 16, 0);
    }
  else if (is_held (controller, GDK_CONTROL_MASK))
    life_canvas_zoom (self->canvas, size * exp2 (-dy * unit / 64), self->x, self->y);
  else
    life_canvas_pan (self->canvas, 2 * dx * unit, 2 * dy * unit);
  track (self);
  return GDK_EVENT_STOP;
}

/* The first finger of a pinch has already begun to draw. */
static void
on_pinch_begin (Pointer *self, GdkEventSequence *sequence, GtkGesture *gesture)
{
  if (self->drag == DRAG_STROKE || self->drag == DRAG_MAY_TOGGLE)
    life_editor_cancel (self->editor);
  self->drag = DRAG_NONE;
  self->pinch_size = get_viewport (self)->cell_size;
  gtk_gesture_get_bounding_box_center (gesture, &self->x, &self->y);
  gtk_gesture_set_state (gesture, GTK_EVENT_SEQUENCE_CLAIMED);
}

static void
on_pinch (Pointer *self, double scale, GtkGesture *gesture)
{
  double x = self->x, y = self->y;

  gtk_gesture_get_bounding_box_center (gesture, &self->x, &self->y);
  life_canvas_pan (self->canvas, x - self->x, y - self->y);
  life_canvas_zoom (self->canvas, self->pinch_size * scale, self->x, self->y);
}

/* Cells of a whole size are all alike. */
static void
on_pinch_end (Pointer *self)
{
  if (get_viewport (self)->cell_size > 1)
    life_canvas_zoom (self->canvas, round (get_viewport (self)->cell_size), self->x, self->y);
}

void
life_canvas_pointer_attach (LifeCanvas *canvas)
{
  Pointer *self = g_new (Pointer, 1);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkEventController *scroll =
    gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_BOTH_AXES);
  GtkGesture *drag = gtk_gesture_drag_new (), *pinch = gtk_gesture_zoom_new ();

  *self = (Pointer){ canvas, life_canvas_get_editor (canvas) };
  g_object_set_data_full (G_OBJECT (canvas), "life-pointer", self, g_free);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (drag), 0);

  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "leave", G_CALLBACK (on_leave), self);
  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  g_signal_connect_swapped (drag, "drag-end", G_CALLBACK (on_drag_end), self);
  g_signal_connect_swapped (pinch, "begin", G_CALLBACK (on_pinch_begin), self);
  g_signal_connect_swapped (pinch, "scale-changed", G_CALLBACK (on_pinch), self);
  g_signal_connect_swapped (pinch, "end", G_CALLBACK (on_pinch_end), self);
  g_signal_connect_swapped (canvas, "notify::tool", G_CALLBACK (update_shape), self);

  gtk_widget_add_controller (GTK_WIDGET (canvas), motion);
  gtk_widget_add_controller (GTK_WIDGET (canvas), scroll);
  gtk_widget_add_controller (GTK_WIDGET (canvas), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_add_controller (GTK_WIDGET (canvas), GTK_EVENT_CONTROLLER (pinch));
}
