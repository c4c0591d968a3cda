#include "ui/paint/grid/life-atlas.h"

#include <math.h>

/* The least cell sizes, in units, that have a gap, grid lines, and marks for births and deaths. */
#define GAP_FROM 4
#define LINES_FROM 5
#define MARKS_FROM 6

/* The shade of the sparsest sample, and the density from which one has the full color. */
#define FAINTEST 0.45
#define CROWDED 0.55

LifeCellShape
life_cell_shape (double size, double scale)
{
  if (size < GAP_FROM * scale)
    return (LifeCellShape){ .size = size };

  return (LifeCellShape){
    .size = size,
    .line = size < 12 * scale ? 1 : MAX (1, floor (scale)),
    .inset = floor (size / 22),
    .radius = size < 6 ? 0 : size * 0.18,
  };
}

static double
body_side (const LifeCellShape *self)
{
  return self->size - self->line - 2 * self->inset;
}

void
life_cell_shape_add_body (const LifeCellShape *self, cairo_t *cr, double x, double y)
{
  double side = body_side (self);

  if (self->radius > 0)
    life_add_rounded_rectangle (cr, x + self->inset, y + self->inset, side, side, self->radius);
  else
    cairo_rectangle (cr, x + self->inset, y + self->inset, side, side);
}

LifeColor
life_grid_line_color (const LifeGridStyle *style, double cell_size)
{
  gboolean shown = style->grid_lines && cell_size >= LINES_FROM;

  return life_color_fade (style->palette->line, shown ? MIN (1, cell_size / 16) : 0);
}

static LifeColor
color_of (const LifePalette *palette, LifeLook look)
{
  switch (look)
    {
    case LIFE_LOOK_ALIVE:
      return palette->alive;
    case LIFE_LOOK_BORN:
      return palette->born;
    case LIFE_LOOK_DIED:
      return life_color_fade (palette->dying, 0.75);
    default:
      return life_color_fade (palette->alive, 0.3 * pow (0.68, look - LIFE_LOOK_TRAIL));
    }
}

/* A birth has a plus cut out of it, and of a death only the outline is left. */
static void
add_mark (cairo_t *cr, const LifeCellShape *shape, LifeLook look)
{
  double side = body_side (shape), stroke = MAX (1, round (side / 9));

  if (look == LIFE_LOOK_DIED)
    life_add_rounded_rectangle (cr, shape->inset + stroke, shape->inset + stroke, side - 2 * stroke,
                                side - 2 * stroke, MAX (0, shape->radius - stroke));
  else if (look == LIFE_LOOK_BORN)
    {
      double flank = floor ((side - stroke) / 2), tip = round (side / 4);

      stroke = side - 2 * flank;
      cairo_rectangle (cr, shape->inset + flank, shape->inset + tip, stroke, side - 2 * tip);
      cairo_rectangle (cr, shape->inset + tip, shape->inset + flank, side - 2 * tip, stroke);
    }
}

static void
paint_tile (cairo_t *cr, const LifeGridStyle *style, const LifeCellShape *shape, LifeLook look)
{
  double cell_size = shape->size / style->scale, rest = shape->size - shape->line;

  life_set_source_color (cr, life_grid_line_color (style, cell_size));
  cairo_rectangle (cr, rest, 0, shape->line, shape->size);
  cairo_rectangle (cr, 0, rest, rest, shape->line);
  cairo_fill (cr);
  if (look == LIFE_LOOK_DEAD)
    return;

  life_set_source_color (cr, color_of (style->palette, look));
  life_cell_shape_add_body (shape, cr, 0, 0);
  cairo_fill (cr);
  if (cell_size < MARKS_FROM)
    return;

  life_set_source_color (cr, style->palette->background);
  add_mark (cr, shape, look);
  cairo_fill (cr);
}

static cairo_t *
begin_tiles (const LifeGridStyle *style, int count, int side)
{
  g_autoptr (cairo_surface_t) tiles =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, count * side, side);
  cairo_t *cr = cairo_create (tiles);

  if (!style->transparent)
    {
      life_set_source_color (cr, style->palette->background);
      cairo_paint (cr);
    }
  return cr;
}

static cairo_surface_t *
end_tiles (cairo_t *cr)
{
  cairo_surface_flush (cairo_get_target (cr));
  return cairo_surface_reference (cairo_get_target (cr));
}

cairo_surface_t *
life_atlas_for_cells (const LifeGridStyle *style, int side)
{
  int count = style->coloring == LIFE_COLORING_PLAIN ? LIFE_LOOK_ALIVE + 1 : LIFE_N_LOOKS;
  g_autoptr (cairo_t) cr = begin_tiles (style, count, side);
  LifeCellShape shape = life_cell_shape (side, style->scale);

  for (int look = 0; look < count; look++)
    {
      paint_tile (cr, style, &shape, look);
      cairo_translate (cr, side, 0);
    }
  return end_tiles (cr);
}

cairo_surface_t *
life_atlas_for_density (const LifeGridStyle *style, guint full)
{
  g_autoptr (cairo_t) cr = begin_tiles (style, (int) full + 1, 1);

  for (guint value = 1; value <= full; value++)
    {
      double crowding = MIN (1, cbrt ((value - 1.0) / full / CROWDED));

      life_set_source_color (
        cr, life_color_fade (style->palette->alive, FAINTEST + (1 - FAINTEST) * crowding));
      cairo_rectangle (cr, value, 0, 1, 1);
      cairo_fill (cr);
    }
  return end_tiles (cr);
}
