#pragma once

#include "engine/base/life-rect.h"

#include <cairo.h>

/* Which part of the plane a picture shows. Lengths are in cairo's user units. The place is a cell
 * and a fraction, since a double alone cannot tell cells apart beyond 2^53. */
typedef struct
{
  LifePoint origin; /* the cell at the top-left corner */
  double offset_x;  /* how much of that cell is cut off, from 0 up to 1 */
  double offset_y;
  double cell_size; /* below 1, pixels are shaded by density */
  int width;
  int height;

  /* Each row lies half a cell to the left of the one above, as life-hexagonal.h shows. */
  gboolean is_slanted;
} LifeViewport;

/* Shows area in the middle, as large as fits with cells of at most max_cell_size. Cells of a unit
 * or more get a whole size, which keeps them sharp and alike. */
LifeViewport
life_viewport_fit (LifeRect area, gboolean is_slanted, int width, int height, double max_cell_size);

/* How many cells wide a picture of area is. */
double life_viewport_measure_width (LifeRect area, gboolean is_slanted);

/* Slants the rows or straightens them. What is in the middle stays there. */
void life_viewport_set_slanted (LifeViewport *self, gboolean is_slanted);

/* Puts the middle of area in the middle of the picture. */
void life_viewport_center (LifeViewport *self, LifeRect area);

/* Looks that far to the right and down, but never away from the plane. */
void life_viewport_pan (LifeViewport *self, double dx, double dy);

/* What is at (x, y) stays there. */
void life_viewport_zoom (LifeViewport *self, double cell_size, double x, double y);

/* What is in the middle stays there. */
void life_viewport_resize (LifeViewport *self, int width, int height);

/* The next round cell size above cell_size if direction is positive, or else below it. */
double life_cell_size_step (double cell_size, int direction);

/* The nearest cell of the plane. */
LifePoint life_viewport_get_cell (const LifeViewport *self, double x, double y);

/* The box around the cells that show, in whole or in part. */
LifeRect life_viewport_get_area (const LifeViewport *self);

typedef struct
{
  double x;
  double y;
} LifeViewPoint;

/* Where a point shows that lies so many cells from the top-left corner of a cell. */
LifeViewPoint
life_viewport_project (const LifeViewport *self, LifePoint cell, double dx, double dy);

/* The box in which area shows. Sides far out of sight are pulled in, to where cairo can still draw
 * them. */
cairo_rectangle_t life_viewport_locate (const LifeViewport *self, LifeRect area);
