#include "ui/paint/grid/life-viewport.h"

#include <math.h>

/* The most cells across a picture: four times the plane, and no origin overflows. */
#define SPAN_MAX 0x1p63

/* How far out of sight life_viewport_locate() lets a side lie. */
#define OVERHANG 1024

static double
limit_cell_size (const LifeViewport *self, double cell_size)
{
  return MAX (cell_size, MAX (1, MAX (self->width, self->height)) / SPAN_MAX);
}

/* Moves one coordinate, keeping the middle of a picture span cells long on the plane. */
static void
shift (gint64 *origin, double *offset, double cells, double span)
{
  double whole = floor (CLAMP (*offset + cells, -SPAN_MAX, SPAN_MAX));
  __int128 middle = (__int128) (span / 2);
  __int128 wanted = *origin + (__int128) whole;

  *origin = (gint64) CLAMP (wanted, -LIFE_COORDINATE_MAX - middle, LIFE_COORDINATE_MAX - middle);
  *offset = *origin == wanted ? CLAMP (*offset + cells - whole, 0, 1) : 0;
}

/* How many columns further on a straight line down has come after so many rows. */
static double
slant (const LifeViewport *self, double rows)
{
  return self->is_slanted ? rows / 2 : 0;
}

static void
shift_by_cells (LifeViewport *self, double columns, double rows)
{
  shift (&self->origin.x, &self->offset_x, columns + slant (self, rows),
         self->width / self->cell_size);
  shift (&self->origin.y, &self->offset_y, rows, self->height / self->cell_size);
}

void
life_viewport_pan (LifeViewport *self, double dx, double dy)
{
  shift_by_cells (self, dx / self->cell_size, dy / self->cell_size);
}

void
life_viewport_center (LifeViewport *self, LifeRect area)
{
  self->origin = (LifePoint){ area.x + area.width / 2, area.y + area.height / 2 };
  self->offset_x = area.width % 2 != 0 ? 0.5 : 0;
  self->offset_y = area.height % 2 != 0 ? 0.5 : 0;
  life_viewport_pan (self, -self->width / 2.0, -self->height / 2.0);
}

void
life_viewport_set_slanted (LifeViewport *self, gboolean is_slanted)
{
  if (is_slanted == self->is_slanted)
    return;

  life_viewport_pan (self, (is_slanted ? -1 : 1) * self->height / 4.0, 0);
  self->is_slanted = is_slanted;
}

double
life_viewport_measure_width (LifeRect area, gboolean is_slanted)
{
  return (double) area.width + (is_slanted ? (double) area.height / 2 : 0);
}

LifeViewport
life_viewport_fit (LifeRect area, gboolean is_slanted, int width, int height, double max_cell_size)
{
  LifeViewport self = { .width = width, .height = height, .is_slanted = is_slanted };
  double size = MIN (width / MAX (life_viewport_measure_width (area, is_slanted), 1),
                     height / (double) MAX (area.height, 1));

  self.cell_size = limit_cell_size (&self, MIN (size >= 1 ? floor (size) : size, max_cell_size));
  life_viewport_center (&self, area);
  return self;
}

void
life_viewport_zoom (LifeViewport *self, double cell_size, double x, double y)
{
  double before = self->cell_size;

  self->cell_size = limit_cell_size (self, cell_size);
  shift_by_cells (self, x / before - x / self->cell_size, y / before - y / self->cell_size);
}

void
life_viewport_resize (LifeViewport *self, int width, int height)
{
  double dx = (self->width - width) / 2.0, dy = (self->height - height) / 2.0;

  self->width = width;
  self->height = height;
  self->cell_size = limit_cell_size (self, self->cell_size);
  life_viewport_pan (self, dx, dy);
}

/* Round sizes are the powers of two, and from 2 upwards also what lies halfway between them. */
double
life_cell_size_step (double cell_size, int direction)
{
  double nudged = cell_size * (direction > 0 ? 1.01 : 0.99);
  double power = exp2 (floor (log2 (nudged)));
  double notch = power >= 2 ? power / 2 : power;

  return (floor (nudged / notch) + (direction > 0 ? 1 : 0)) * notch;
}

static gint64
coordinate_at (gint64 origin, double cells)
{
  __int128 cell = origin + (__int128) floor (CLAMP (cells, -SPAN_MAX, SPAN_MAX));

  return (gint64) CLAMP (cell, -LIFE_COORDINATE_MAX, LIFE_COORDINATE_MAX);
}

LifePoint
life_viewport_get_cell (const LifeViewport *self, double x, double y)
{
  double rows = self->offset_y + y / self->cell_size;
  double columns =
    self->offset_x + x / self->cell_size + slant (self, floor (rows) + 0.5 - self->offset_y);

  return (LifePoint){ coordinate_at (self->origin.x, columns),
                      coordinate_at (self->origin.y, rows) };
}

LifeRect
life_viewport_get_area (const LifeViewport *self)
{
  const double hair = 1e-6;
  LifePoint first = life_viewport_get_cell (self, 0, 0);
  LifePoint last = life_viewport_get_cell (self, self->width - hair, self->height - hair);

  return (LifeRect){ first.x, first.y, last.x - first.x + 1, last.y - first.y + 1 };
}

static double
count_between (gint64 origin, gint64 cell)
{
  return (double) ((__int128) cell - origin);
}

LifeViewPoint
life_viewport_project (const LifeViewport *self, LifePoint cell, double dx, double dy)
{
  double rows = count_between (self->origin.y, cell.y) - self->offset_y + dy;
  double columns =
    count_between (self->origin.x, cell.x) - self->offset_x + dx - slant (self, rows);

  return (LifeViewPoint){ columns * self->cell_size, rows * self->cell_size };
}

static double
pull_in (const LifeViewport *self, double position, int length)
{
  return CLAMP (position, -OVERHANG - self->cell_size, length + OVERHANG + self->cell_size);
}

cairo_rectangle_t
life_viewport_locate (const LifeViewport *self, LifeRect area)
{
  LifePoint top_right = { area.x + area.width, area.y },
            bottom_left = { area.x, area.y + area.height };
  double left = pull_in (self, life_viewport_project (self, bottom_left, 0, -0.5).x, self->width);
  double right = pull_in (self, life_viewport_project (self, top_right, 0, 0.5).x, self->width);
  double top = pull_in (self, life_viewport_project (self, top_right, 0, 0).y, self->height);
  double bottom = pull_in (self, life_viewport_project (self, bottom_left, 0, 0).y, self->height);

  return (cairo_rectangle_t){ left, top, right - left, bottom - top };
}
