#include "ui/paint/grid/life-camera.h"

#include <math.h>

#define MARGIN_X 32
#define MARGIN_Y 64
#define PALETTE_HEIGHT 48

/* A small pattern is fitted with room to draw around it. */
#define FITTED_SIDE_MIN 24
#define EMPTY_ROOM 18
#define FITTED_CELL_SIZE_MAX 64

/* Large enough to hit with a mouse, and small enough for a name to fit across the view. */
#define BLANK_CELL_SIZE 10

/* Smaller cells are fitted at any size, since a whole one could leave half of the view empty. */
#define WHOLE_CELL_SIZE_MIN 4

#define FOLLOWING_ROOM 0.4
#define LOOKING_CELL_SIZE 6

static cairo_rectangle_t
get_clear_frame (const LifeCamera *self)
{
  const LifeViewport *viewport = &self->viewport;
  int x = MIN (MARGIN_X, viewport->width / 4), bottom = MIN (MARGIN_Y, viewport->height / 4);
  int top = MIN (MARGIN_Y + (self->has_palette ? PALETTE_HEIGHT : 0), viewport->height / 4);

  return (cairo_rectangle_t){ x, top, viewport->width - 2 * x, viewport->height - top - bottom };
}

static void
refit (LifeCamera *self)
{
  int width = self->viewport.width, height = self->viewport.height;
  cairo_rectangle_t clear = get_clear_frame (self);

  self->viewport =
    life_viewport_fit (self->fitted, self->viewport.is_slanted, (int) MAX (clear.width, 1),
                       (int) MAX (clear.height, 1), FITTED_CELL_SIZE_MAX);

  if (self->is_blank)
    self->viewport.cell_size = BLANK_CELL_SIZE;
  else if (self->viewport.cell_size >= 1 && self->viewport.cell_size < WHOLE_CELL_SIZE_MIN)
    self->viewport.cell_size =
      MIN (clear.width / life_viewport_measure_width (self->fitted, self->viewport.is_slanted),
           clear.height / (double) self->fitted.height);
  life_viewport_resize (&self->viewport, width, height);
  life_viewport_center (&self->viewport, self->fitted);
  life_viewport_pan (&self->viewport, 0, (height - clear.height) / 2 - clear.y);
}

void
life_camera_fit_area (LifeCamera *self, LifeRect area)
{
  self->fitted = life_rect_center (area, MAX (area.width + 2, FITTED_SIDE_MIN),
                                   MAX (area.height + 2, FITTED_SIDE_MIN));
  self->is_blank = FALSE;
  self->keeps_zoom = FALSE;
  refit (self);
}

void
life_camera_fit (LifeCamera *self, LifeBoard *board)
{
  LifeRect box = life_board_get_box (board);

  life_camera_suit (self, board);
  life_camera_fit_area (self, life_rect_is_empty (box) ? life_rect_grow (box, EMPTY_ROOM) : box);
  self->fitted = life_edges_frame (life_board_get_edges (board), self->fitted);
  self->is_blank =
    life_rect_is_empty (box) && life_edges_are_unbounded (life_board_get_edges (board));
  refit (self);
}

void
life_camera_suit (LifeCamera *self, LifeBoard *board)
{
  gboolean is_slanted = life_rule_has (life_board_get_rule (board), LIFE_FEATURE_HEXAGONAL);

  gboolean has_palette = life_rule_has_states (life_board_get_rule (board));

  if (is_slanted == self->viewport.is_slanted && has_palette == self->has_palette)
    return;

  self->has_palette = has_palette;
  life_viewport_set_slanted (&self->viewport, is_slanted);
  if (!life_rect_is_empty (self->fitted))
    refit (self);
}

void
life_camera_resize (LifeCamera *self, int width, int height)
{
  life_viewport_resize (&self->viewport, width, height);
  if (!life_rect_is_empty (self->fitted))
    refit (self);
}

void
life_camera_pan (LifeCamera *self, double dx, double dy)
{
  self->fitted = (LifeRect){ 0 };
  life_viewport_pan (&self->viewport, dx, dy);
}

void
life_camera_zoom (LifeCamera *self, double cell_size, double x, double y)
{
  self->fitted = (LifeRect){ 0 };
  self->keeps_zoom = TRUE;
  life_viewport_zoom (&self->viewport, MIN (cell_size, LIFE_CELL_SIZE_MAX), x, y);
}

gboolean
life_camera_shows (const LifeCamera *self, LifeRect area)
{
  const LifeViewport *viewport = &self->viewport;
  cairo_rectangle_t frame = life_viewport_locate (viewport, area);

  if (life_rect_is_empty (area) || !viewport->is_slanted)
    return life_rect_contains (life_viewport_get_area (viewport), area);
  return frame.x >= 0 && frame.y >= 0 && frame.x + frame.width <= viewport->width &&
         frame.y + frame.height <= viewport->height;
}

/* How far a span sticks out of a range: negative before it, and positive after. */
static double
overshoot (double start, double length, double range_start, double range_length)
{
  return start < range_start ? start - range_start
                             : MAX (0, start + length - range_start - range_length);
}

static gboolean
has_room (const LifeCamera *self, LifeRect area, double cell_size)
{
  cairo_rectangle_t clear = get_clear_frame (self);

  return life_viewport_measure_width (area, self->viewport.is_slanted) * cell_size <= clear.width &&
         (double) area.height * cell_size <= clear.height;
}

static void
zoom_out_for (LifeCamera *self, LifeRect area)
{
  double size = self->viewport.cell_size;

  while (!has_room (self, area, size))
    size = life_cell_size_step (size, -1);
  if (size == self->viewport.cell_size)
    return;

  self->fitted = (LifeRect){ 0 };
  life_viewport_zoom (&self->viewport, size, 0, 0);
  life_viewport_center (&self->viewport, area);
}

/* room is the share of the spare width and height that is kept free on every side of area. */
static void
reveal (LifeCamera *self, LifeRect area, double room)
{
  cairo_rectangle_t clear = get_clear_frame (self);

  /* Without a size yet, it can only remember what to show. */
  if (self->viewport.width == 0 && !life_rect_is_empty (self->fitted))
    {
      self->fitted = life_rect_union (self->fitted, area);
      self->is_blank = FALSE;
    }
  if (life_rect_is_empty (area) || clear.width < 1 || clear.height < 1)
    return;

  zoom_out_for (self, area);

  cairo_rectangle_t frame = life_viewport_locate (&self->viewport, area);
  double side = room * MAX (0, clear.width - frame.width);
  double top = room * MAX (0, clear.height - frame.height);
  double dx = overshoot (frame.x, frame.width, clear.x + side, clear.width - 2 * side);
  double dy = overshoot (frame.y, frame.height, clear.y + top, clear.height - 2 * top);

  if (dx == 0 && dy == 0)
    return;

  life_camera_pan (self, round (dx), round (dy));

  /* What is far away is not located exactly. */
  if (MAX (fabs (dx), fabs (dy)) > MIN (clear.width, clear.height))
    life_viewport_center (&self->viewport, area);
}

void
life_camera_reveal (LifeCamera *self, LifeRect area)
{
  reveal (self, area, 0);
}

static gboolean
shows_some (const LifeCamera *self, LifeRect area)
{
  return !life_rect_is_empty (life_rect_intersect (area, life_viewport_get_area (&self->viewport)));
}

/* How far both ends of a span have moved. One that only grows, like a gun's, has not. */
static gint64
find_drift (gint64 start, gint64 length, gint64 new_start, gint64 new_length)
{
  gint64 first = new_start - start, last = first + new_length - length;

  return CLAMP (0, MIN (first, last), MAX (first, last));
}

static void
drift_with (LifeCamera *self, LifeRect area)
{
  LifeRect from = life_rect_is_empty (self->followed) ? area : self->followed;
  gint64 dx = find_drift (from.x, from.width, area.x, area.width);
  gint64 dy = find_drift (from.y, from.height, area.y, area.height);

  self->followed = life_rect_move (from, dx, dy);
  self->fitted = (LifeRect){ 0 };
  self->viewport.origin.x += dx;
  self->viewport.origin.y += dy;
  if (!shows_some (self, area))
    life_viewport_center (&self->viewport, area);
}

void
life_camera_follow (LifeCamera *self, LifeRect area, gboolean may_zoom)
{
  if ((may_zoom && !self->keeps_zoom) || self->viewport.width == 0 ||
      has_room (self, area, self->viewport.cell_size))
    {
      reveal (self, area, FOLLOWING_ROOM);
      self->followed = area;
    }
  else
    drift_with (self, area);
}

void
life_camera_let_go (LifeCamera *self)
{
  self->followed = (LifeRect){ 0 };
}

gboolean
life_camera_has_left (const LifeCamera *self, LifeRect area)
{
  return has_room (self, area, self->viewport.cell_size) ? !life_camera_shows (self, area)
                                                         : !shows_some (self, area);
}

void
life_camera_look_at (LifeCamera *self, LifeRect area)
{
  life_camera_zoom (self, MAX (self->viewport.cell_size, LOOKING_CELL_SIZE), 0, 0);
  life_viewport_center (&self->viewport, area);
  reveal (self, area, 0);
}

char *
life_camera_dup_place (const LifeCamera *self, LifeBoard *board)
{
  const LifeViewport *viewport = &self->viewport;
  LifeCamera afresh = *self;

  /* One that has never been on screen has no zoom worth keeping. */
  life_camera_fit (&afresh, board);
  if (!life_rect_is_empty (self->fitted) &&
      (viewport->width == 0 || life_rect_equal (self->fitted, afresh.fitted)))
    return NULL;

  LifePoint middle =
    life_viewport_get_cell (viewport, viewport->width / 2.0, viewport->height / 2.0);
  g_autoptr (GVariant) place =
    g_variant_ref_sink (g_variant_new ("(xxd)", middle.x, middle.y, viewport->cell_size));

  return g_variant_print (place, FALSE);
}

void
life_camera_set_place (LifeCamera *self, const char *text)
{
  g_autoptr (GVariant) place = g_variant_parse (G_VARIANT_TYPE ("(xxd)"), text, NULL, NULL, NULL);
  LifePoint middle;
  double cell_size;

  if (place == NULL)
    return;

  g_variant_get (place, "(xxd)", &middle.x, &middle.y, &cell_size);
  if (!(cell_size > 0) || !life_rect_has_cell (LIFE_RECT_EVERYWHERE, middle.x, middle.y))
    return;

  life_camera_zoom (self, cell_size, 0, 0);
  life_viewport_center (&self->viewport, life_rect_between (middle, middle));
}
