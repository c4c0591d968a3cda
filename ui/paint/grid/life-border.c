#include "ui/paint/grid/life-border.h"

#include <math.h>

#define ARROW_SIZE 5.0

/* A board that shows smaller than this has no room for arrowheads. */
#define ARROWS_FROM 32

/* How far out of sight a slanted side is cut off. */
#define OVERHANG 64

static cairo_rectangle_t
snap_to_pixels (cairo_rectangle_t frame, double scale)
{
  double x = floor (frame.x * scale + 0.5) / scale, y = floor (frame.y * scale + 0.5) / scale;

  return (cairo_rectangle_t){ x, y, floor ((frame.x + frame.width) * scale + 0.5) / scale - x,
                              floor ((frame.y + frame.height) * scale + 0.5) / scale - y };
}

static void
add_rectangle (
  cairo_t *cr, LifeRect bounds, const LifeViewport *viewport, double scale, double margin)
{
  cairo_rectangle_t inside = snap_to_pixels (life_viewport_locate (viewport, bounds), scale);

  /* A board of less than a pixel must not be covered up. */
  if (viewport->cell_size * scale < 1)
    inside = (cairo_rectangle_t){ inside.x - 1, inside.y - 1, inside.width + 3, inside.height + 3 };
  cairo_rectangle (cr, inside.x - margin, inside.y - margin, inside.width + 2 * margin,
                   inside.height + 2 * margin);
}

static void
add_parallelogram (cairo_t *cr, LifeRect bounds, const LifeViewport *viewport, double margin)
{
  gint64 overhang = (gint64) MIN (2 + OVERHANG / viewport->cell_size, LIFE_COORDINATE_MAX);
  LifeRect near =
    life_rect_intersect (bounds, life_rect_grow (life_viewport_get_area (viewport), overhang));
  double beyond = (1 + margin) / viewport->cell_size;

  if (life_rect_is_empty (near))
    return;

  cairo_new_sub_path (cr);
  for (guint i = 0; i < 4; i++)
    {
      gboolean is_right = i == 1 || i == 2, is_low = i >= 2;
      LifePoint corner = { near.x + (is_right ? near.width : 0),
                           near.y + (is_low ? near.height : 0) };
      LifeViewPoint at = life_viewport_project (viewport, corner, is_right ? beyond : -beyond,
                                                is_low ? beyond : -beyond);

      cairo_line_to (cr, at.x, at.y);
    }
  cairo_close_path (cr);
}

static void
add_outline (
  cairo_t *cr, LifeRect bounds, const LifeViewport *viewport, double scale, double margin)
{
  if (viewport->is_slanted)
    add_parallelogram (cr, bounds, viewport, margin);
  else
    add_rectangle (cr, bounds, viewport, scale, margin);
}

/* On the side of a cell that lies that way out. */
static void
add_arrow (cairo_t *cr,
           const LifeViewport *viewport,
           LifePoint cell,
           LifePoint out,
           LifePoint way,
           guint n_heads)
{
  double dx = 0.5 + (double) out.x / 2, dy = 0.5 + (double) out.y / 2;
  LifeViewPoint at = life_viewport_project (viewport, cell, dx, dy);
  double slant = viewport->is_slanted ? (double) way.y / 2 : 0;

  if (MAX (fabs (at.x), fabs (at.y)) > MAX (viewport->width, viewport->height) + OVERHANG)
    return;

  cairo_save (cr);
  cairo_translate (cr, at.x + (double) out.x / 2, at.y + (double) out.y / 2);
  cairo_rotate (cr, atan2 ((double) way.y, (double) way.x - slant));
  for (guint i = 0; i < n_heads; i++)
    {
      double base = (2.0 * i - n_heads) * ARROW_SIZE;

      cairo_move_to (cr, base, -ARROW_SIZE);
      cairo_line_to (cr, base + 2 * ARROW_SIZE, 0);
      cairo_line_to (cr, base, ARROW_SIZE);
      cairo_close_path (cr);
    }
  cairo_restore (cr);
}

/* The top and the right side are never joined to each other, so each starts a pair. */
static void
add_arrows (cairo_t *cr, LifeEdges edges, const LifeViewport *viewport)
{
  LifeRect frame = life_edges_frame (edges, life_viewport_get_area (viewport));
  LifePoint top = { frame.x + frame.width / 2, frame.y };
  LifePoint right = { frame.x + frame.width - 1, frame.y + frame.height / 2 };
  LifeJoin join;

  if ((double) MAX (frame.width, frame.height) * viewport->cell_size < ARROWS_FROM)
    return;

  if (life_edges_get_end (edges, LIFE_AXIS_Y) != LIFE_END_NONE &&
      life_edges_follow (edges, (LifePoint){ top.x, top.y - 1 }, &join))
    {
      add_arrow (cr, viewport, top, (LifePoint){ 0, -1 }, (LifePoint){ 1, 0 }, 1);
      add_arrow (cr, viewport, join.cell, join.down, join.right, 1);
    }
  if (life_edges_get_end (edges, LIFE_AXIS_X) != LIFE_END_NONE &&
      life_edges_follow (edges, (LifePoint){ right.x + 1, right.y }, &join))
    {
      add_arrow (cr, viewport, right, (LifePoint){ 1, 0 }, (LifePoint){ 0, 1 }, 2);
      add_arrow (cr, viewport, join.cell, (LifePoint){ -join.right.x, -join.right.y }, join.down,
                 2);
    }
}

void
life_paint_border (cairo_t *cr,
                   LifeEdges edges,
                   const LifeViewport *viewport,
                   const LifeGridStyle *style)
{
  LifeRect bounds = life_edges_get_bounds (edges);

  if (!style->border || life_edges_are_unbounded (edges))
    return;

  if (!style->transparent)
    {
      cairo_rectangle (cr, 0, 0, viewport->width, viewport->height);
      add_outline (cr, bounds, viewport, style->scale, 0);
      cairo_set_fill_rule (cr, CAIRO_FILL_RULE_EVEN_ODD);
      life_set_source_color (cr, style->palette->outside);
      cairo_fill (cr);
    }
  if (MAX (life_edges_get_end (edges, LIFE_AXIS_X), life_edges_get_end (edges, LIFE_AXIS_Y)) >=
      LIFE_END_WRAP)
    cairo_set_dash (cr, (double[]){ 6, 4 }, 2, 0.5);
  add_outline (cr, bounds, viewport, style->scale, 0.5);
  cairo_set_line_width (cr, 1);
  life_set_source_color (cr, style->palette->dim_text);
  cairo_stroke (cr);

  add_arrows (cr, edges, viewport);
  cairo_set_fill_rule (cr, CAIRO_FILL_RULE_WINDING);
  life_set_source_color (cr, style->palette->text);
  cairo_fill (cr);
}
