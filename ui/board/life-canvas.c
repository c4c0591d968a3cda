#include "ui/board/life-canvas.h"

#include "engine/base/life-signal.h"
#include "engine/editor/life-tracker.h"
#include "engine/simulation/observers/life-trail.h"
#include "ui/board/life-canvas-layers.h"
#include "ui/common/life-theme.h"
#include "ui/common/life-widget-style.h"

/* A click may miss an object by a cell, or by so many pixels. */
#define PICK_SLOP 4

struct _LifeCanvas
{
  GtkWidget parent_instance;

  LifeEditor *editor;
  LifeForecast *forecast;
  LifeTracker *tracker;
  LifeRect followed_selection; /* as last seen */
  LifeCamera camera;
  LifeEdges edges; /* as last seen */
  LifeTrail trail;
  LifeLayer board_layer;
  LifeLayer forecast_layer;
  LifeLayer ghost_layer;
  LifeCursorLook cursor_look;
  double announced_cell_size;
  GArray *outlines;
  guint64 outlined_generation;

  LifeTool tool;
  gboolean grid_lines;
  LifeColoring coloring;
  gboolean follow;
};

enum
{
  PROP_TOOL = 1,
  PROP_GRID_LINES,
  PROP_COLORS,
  PROP_FOLLOW,
  PROP_CELL_SIZE,
  N_PROPS
};

/* Not a GEnum, for which an action that is given an unknown name would warn and pick the first. */
static const char *const tool_ids[] = {
  "draw", "erase", "text", "select", "move", "explain", NULL
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (LifeCanvas, life_canvas, GTK_TYPE_WIDGET)

static void
camera_moved (LifeCanvas *self)
{
  gtk_widget_queue_draw (GTK_WIDGET (self));
  if (self->announced_cell_size == self->camera.viewport.cell_size)
    return;

  self->announced_cell_size = self->camera.viewport.cell_size;
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CELL_SIZE]);
}

static gboolean
has_selection (LifeCanvas *self)
{
  return !life_rect_is_empty (life_editor_get_selection (self->editor));
}

static LifeRect
get_followed (LifeCanvas *self)
{
  return has_selection (self) ? life_tracker_get_place (self->tracker)
                              : life_board_get_box (life_editor_get_board (self->editor));
}

static void
follow_pattern (LifeCanvas *self)
{
  if (!self->follow || self->editor == NULL)
    return;

  if (!life_rect_equal (self->followed_selection, life_editor_get_selection (self->editor)))
    life_camera_let_go (&self->camera);
  self->followed_selection = life_editor_get_selection (self->editor);
  life_tracker_update (self->tracker);

  /* Within a border that is all in sight, there is nowhere to go. */
  if (!life_camera_shows (&self->camera, life_edges_get_bounds (self->edges)))
    life_camera_follow (&self->camera, get_followed (self), !has_selection (self));
  camera_moved (self);
}

static void
on_generation_changed (LifeCanvas *self, LifeChange change)
{
  LifeBoard *board = life_editor_get_board (self->editor);
  LifeEdges edges = life_board_get_edges (board);
  gboolean resized =
    !life_rect_equal (life_edges_get_bounds (edges), life_edges_get_bounds (self->edges));

  self->edges = edges;
  if (change != LIFE_CHANGE_RUN)
    {
      g_clear_pointer (&self->outlines, g_array_unref);
      life_camera_let_go (&self->camera);
    }
  life_camera_suit (&self->camera, board);
  life_trail_follow (&self->trail, life_editor_get_simulation (self->editor), change);
  if (change == LIFE_CHANGE_LOAD ||
      (resized && (!life_edges_are_unbounded (edges) || !life_rect_is_empty (self->camera.fitted))))
    life_canvas_fit (self);
  else if (change == LIFE_CHANGE_RUN)
    follow_pattern (self);
  camera_moved (self);
}

LifeGridStyle
life_canvas_get_style (LifeCanvas *self)
{
  LifeGridStyle style = {
    .palette = life_theme_get_palette (),
    .grid_lines = self->grid_lines,
    .tens = TRUE,
    .border = TRUE,
    .scale = life_widget_get_scale (GTK_WIDGET (self)),
    .coloring = self->coloring,
  };

  if (life_editor_get_backdrop (self->editor) == life_editor_get_board (self->editor))
    memcpy (style.earlier, self->trail.earlier, sizeof style.earlier);
  return style;
}

static LifeCursorLook
get_cursor_look (LifeCanvas *self)
{
  GtkWidget *widget = GTK_WIDGET (self);

  if (self->cursor_look == LIFE_CURSOR_HIDDEN && gtk_widget_has_visible_focus (widget))
    return LIFE_CURSOR_KEYBOARD;
  if (self->cursor_look == LIFE_CURSOR_KEYBOARD && !gtk_widget_is_focus (widget))
    return LIFE_CURSOR_HIDDEN;
  return self->cursor_look;
}

static void
life_canvas_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LifeCanvas *self = LIFE_CANVAS (widget);
  const LifeViewport *viewport = &self->camera.viewport;
  const LifeGhost *ghost = life_editor_get_ghost (self->editor);
  LifeGridStyle style = life_canvas_get_style (self);
  LifePalette palette = life_palette_for_rule (
    style.palette, life_board_get_rule (life_editor_get_board (self->editor)));
  LifeCursorLook look = get_cursor_look (self);

  life_widget_snap_to_pixels (widget, snapshot);
  life_layer_snapshot (&self->board_layer, snapshot, life_editor_get_backdrop (self->editor),
                       viewport, &style);
  life_layer_append_forecast (snapshot, &self->forecast_layer,
                              life_forecast_get_board (self->forecast), viewport, &style);
  if (self->follow && !life_rect_equal (life_tracker_get_place (self->tracker),
                                        life_editor_get_selection (self->editor)))
    life_layer_append_followed (snapshot, life_tracker_get_place (self->tracker), viewport,
                                &palette);
  if (self->outlines != NULL &&
      self->outlined_generation == life_board_get_generation (life_editor_get_board (self->editor)))
    life_layer_append_outlines (snapshot, self->outlines, viewport, &palette);
  if (ghost != NULL)
    life_layer_append_ghost (snapshot, &self->ghost_layer, ghost, viewport, &style);
  else
    {
      life_layer_clear (&self->ghost_layer);
      life_layer_append_selection (snapshot, life_editor_get_selection (self->editor), viewport,
                                   &palette);
    }
  if (look != LIFE_CURSOR_HIDDEN && ghost == NULL)
    life_layer_append_cursor (snapshot, life_editor_get_cursor (self->editor),
                              look == LIFE_CURSOR_KEYBOARD, viewport, &palette);
}

static void
life_canvas_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LifeCanvas *self = LIFE_CANVAS (widget);

  if (width != self->camera.viewport.width || height != self->camera.viewport.height)
    life_camera_resize (&self->camera, width, height);
  camera_moved (self);
}

static void
life_canvas_state_flags_changed (GtkWidget *widget, GtkStateFlags before)
{
  GTK_WIDGET_CLASS (life_canvas_parent_class)->state_flags_changed (widget, before);
  gtk_widget_queue_draw (widget);
}

/* The position of the value's string among ids, or else present. */
static guint
find_id (const char *const *ids, const GValue *value, guint present)
{
  for (guint i = 0; ids[i] != NULL; i++)
    if (g_strcmp0 (g_value_get_string (value), ids[i]) == 0)
      return i;
  return present;
}

static void
life_canvas_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LifeCanvas *self = LIFE_CANVAS (object);

  switch (id)
    {
    case PROP_TOOL:
      g_value_set_string (value, tool_ids[self->tool]);
      break;
    case PROP_GRID_LINES:
      g_value_set_boolean (value, self->grid_lines);
      break;
    case PROP_COLORS:
      g_value_set_string (value, life_coloring_ids[self->coloring]);
      break;
    case PROP_FOLLOW:
      g_value_set_boolean (value, self->follow);
      break;
    case PROP_CELL_SIZE:
      g_value_set_double (value, self->camera.viewport.cell_size);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
life_canvas_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeCanvas *self = LIFE_CANVAS (object);

  switch (id)
    {
    case PROP_TOOL:
      self->tool = find_id (tool_ids, value, self->tool);
      break;
    case PROP_GRID_LINES:
      self->grid_lines = g_value_get_boolean (value);
      break;
    case PROP_COLORS:
      self->coloring = find_id (life_coloring_ids, value, self->coloring);
      break;
    case PROP_FOLLOW:
      self->follow = g_value_get_boolean (value);
      life_camera_let_go (&self->camera);
      follow_pattern (self);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
life_canvas_finalize (GObject *object)
{
  LifeCanvas *self = LIFE_CANVAS (object);

  life_layer_clear (&self->board_layer);
  life_layer_clear (&self->forecast_layer);
  life_layer_clear (&self->ghost_layer);
  life_trail_clear (&self->trail);
  g_clear_pointer (&self->outlines, g_array_unref);
  g_clear_object (&self->forecast);
  g_clear_object (&self->tracker);
  g_clear_object (&self->editor);

  G_OBJECT_CLASS (life_canvas_parent_class)->finalize (object);
}

static void
life_canvas_class_init (LifeCanvasClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS;

  object_class->get_property = life_canvas_get_property;
  object_class->set_property = life_canvas_set_property;
  object_class->finalize = life_canvas_finalize;
  widget_class->snapshot = life_canvas_snapshot;
  widget_class->size_allocate = life_canvas_size_allocate;
  widget_class->state_flags_changed = life_canvas_state_flags_changed;

  properties[PROP_TOOL] = g_param_spec_string ("tool", NULL, NULL, "draw", flags);
  properties[PROP_GRID_LINES] = g_param_spec_boolean ("grid-lines", NULL, NULL, TRUE, flags);
  properties[PROP_COLORS] = g_param_spec_string ("colors", NULL, NULL, "plain", flags);
  properties[PROP_FOLLOW] = g_param_spec_boolean ("follow", NULL, NULL, FALSE, flags);
  properties[PROP_CELL_SIZE] = g_param_spec_double ("cell-size", NULL, NULL, 0, LIFE_CELL_SIZE_MAX,
                                                    1, flags & ~G_PARAM_WRITABLE);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_signal_new ("moved", LIFE_TYPE_CANVAS, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_css_name (widget_class, "canvas");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
life_canvas_init (LifeCanvas *self)
{
  self->board_layer.widget = self->forecast_layer.widget = self->ghost_layer.widget =
    GTK_WIDGET (self);
  self->grid_lines = TRUE;
  self->camera.viewport.cell_size = 1;
  gtk_widget_set_focusable (GTK_WIDGET (self), TRUE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
  life_theme_watch (GTK_WIDGET (self));
}

void
life_canvas_set_editor (LifeCanvas *self, LifeEditor *editor)
{
  g_return_if_fail (self->editor == NULL);

  self->editor = g_object_ref (editor);
  self->forecast = life_forecast_new (editor);
  self->tracker = life_tracker_new (editor);
  life_signal_follow (self->forecast, "changed", gtk_widget_queue_draw, self);
  life_signal_follow (self->tracker, "changed", follow_pattern, self);
  life_signal_follow (editor, "changed", gtk_widget_queue_draw, self);
  life_signal_follow (life_editor_get_simulation (editor), "generation-changed",
                      on_generation_changed, self);
  on_generation_changed (self, LIFE_CHANGE_LOAD);
}

LifeEditor *
life_canvas_get_editor (LifeCanvas *self)
{
  return self->editor;
}

LifeForecast *
life_canvas_get_forecast (LifeCanvas *self)
{
  return self->forecast;
}

LifeTool
life_canvas_get_tool (LifeCanvas *self)
{
  return self->tool;
}

const LifeViewport *
life_canvas_get_viewport (LifeCanvas *self)
{
  return &self->camera.viewport;
}

static void
moved_by_user (LifeCanvas *self)
{
  camera_moved (self);
  g_signal_emit_by_name (self, "moved");
}

void
life_canvas_pan (LifeCanvas *self, double dx, double dy)
{
  life_camera_pan (&self->camera, dx, dy);
  if (self->follow && (dx != 0 || dy != 0) &&
      life_camera_has_left (&self->camera, get_followed (self)))
    g_object_set (self, "follow", FALSE, NULL);
  moved_by_user (self);
}

void
life_canvas_zoom (LifeCanvas *self, double cell_size, double x, double y)
{
  life_camera_zoom (&self->camera, cell_size, x, y);
  moved_by_user (self);
}

void
life_canvas_zoom_step (LifeCanvas *self, int direction)
{
  const LifeViewport *viewport = &self->camera.viewport;
  LifePoint cursor = life_editor_get_cursor (self->editor);
  LifeRect cell = life_rect_between (cursor, cursor);
  cairo_rectangle_t about = { 0, 0, viewport->width, viewport->height };

  if (get_cursor_look (self) != LIFE_CURSOR_HIDDEN && life_camera_shows (&self->camera, cell))
    about = life_viewport_locate (viewport, cell);
  life_canvas_zoom (self, life_cell_size_step (viewport->cell_size, direction),
                    about.x + about.width / 2, about.y + about.height / 2);
}

void
life_canvas_fit (LifeCanvas *self)
{
  life_camera_fit (&self->camera, life_editor_get_board (self->editor));
  moved_by_user (self);
}

void
life_canvas_fit_area (LifeCanvas *self, LifeRect area)
{
  life_camera_fit_area (&self->camera, area);

  /* Unlike the fit of the whole, this is a place to come back to. */
  life_camera_zoom (&self->camera, self->camera.viewport.cell_size, 0, 0);
  moved_by_user (self);
}

void
life_canvas_look_at (LifeCanvas *self, LifeRect area)
{
  life_camera_look_at (&self->camera, area);
  g_object_set (self, "follow", FALSE, NULL);
  moved_by_user (self);
}

void
life_canvas_pick (LifeCanvas *self)
{
  life_editor_pick (self->editor,
                    (gint64) CLAMP (PICK_SLOP / self->camera.viewport.cell_size, 1, G_MAXINT));
}

void
life_canvas_keep_in_sight (LifeCanvas *self, LifeRect area)
{
  if (life_rect_is_empty (
        life_rect_intersect (area, life_viewport_get_area (&self->camera.viewport))))
    life_canvas_reveal (self, area);
}

char *
life_canvas_dup_place (LifeCanvas *self)
{
  return life_camera_dup_place (&self->camera, life_editor_get_board (self->editor));
}

void
life_canvas_set_place (LifeCanvas *self, const char *place)
{
  life_camera_set_place (&self->camera, place);
  camera_moved (self);
}

void
life_canvas_outline (LifeCanvas *self, GArray *places, guint64 generation)
{
  g_clear_pointer (&self->outlines, g_array_unref);
  self->outlines = places != NULL ? g_array_ref (places) : NULL;
  self->outlined_generation = generation;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
life_canvas_reveal (LifeCanvas *self, LifeRect area)
{
  life_camera_reveal (&self->camera, area);
  camera_moved (self);
}

void
life_canvas_set_cursor_look (LifeCanvas *self, LifeCursorLook look)
{
  if (look != self->cursor_look)
    gtk_widget_queue_draw (GTK_WIDGET (self));
  self->cursor_look = look;
}

static LifeRect
get_cursor_area (LifeCanvas *self)
{
  LifePoint cursor = life_editor_get_cursor (self->editor);

  return life_rect_between (cursor, cursor);
}

static void
center_cursor (LifeCanvas *self)
{
  const LifeViewport *viewport = &self->camera.viewport;

  life_editor_move_cursor (
    self->editor, life_viewport_get_cell (viewport, viewport->width / 2.0, viewport->height / 2.0));
  if (!life_camera_shows (&self->camera, get_cursor_area (self)))
    life_canvas_reveal (self, get_cursor_area (self));
}

void
life_canvas_fetch_cursor (LifeCanvas *self)
{
  if (!life_camera_shows (&self->camera, get_cursor_area (self)))
    center_cursor (self);
}

void
life_canvas_center_idle_cursor (LifeCanvas *self)
{
  if (self->cursor_look == LIFE_CURSOR_HIDDEN)
    center_cursor (self);
  else
    life_canvas_fetch_cursor (self);
}
