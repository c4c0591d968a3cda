#pragma once

#include "engine/base/life-rect.h"
#include "engine/walkthrough/trace/life-trace.h"
#include "ui/paint/stage/life-pen.h"

/* A place on a grid, in cells. It may lie between them. */
typedef struct
{
  double x;
  double y;
} LifeSpot;

/* Where a pane is painted. A list has only a box, and a pane that is not shown an empty one. */
typedef struct
{
  cairo_rectangle_t box; /* of the cells on show */
  LifeSpot first;        /* the place at the corner of box */
  double pitch;
  double gap;
  double rim; /* the room around box for what lies beyond it */
} LifePlace;

/* A pane that asks for a place. */
typedef struct
{
  const LifePaneInfo *info;
  LifeRect grid;
} LifePlaceRequest;

typedef struct
{
  LifePlaceRequest panes[LIFE_PANES_MAX];
  guint n_panes;
  gboolean has_legend;
  gboolean has_footer;
} LifeStageRequest;

typedef struct
{
  LifePlace places[LIFE_PANES_MAX];
  cairo_rectangle_t legend; /* beside the panes */
  cairo_rectangle_t footer; /* a line below them */
  double heading_y;         /* the middle of the line above them */
} LifeStageLayout;

/* The panes stand side by side, and their cells have one size. Cells shrink to fit, but only as far
 * as they can be read. Past that, the panes show the part of their grids around camera. */
LifeStageLayout life_stage_layout_new (
  const LifeStageRequest *request, LifeSpot camera, double width, double height, double em);

/* The least room, in ems, in which a grid that stands alone is shown whole. */
cairo_rectangle_t life_stage_measure_grid (int columns, int rows);

/* Cut short at the rim, and empty beyond it. */
cairo_rectangle_t life_place_get_cell_box (const LifePlace *self, LifeSpot cell);

cairo_rectangle_t life_place_get_area_box (const LifePlace *self, LifeRect area);
/* The cells that may show, those in the rim included. */
LifeRect life_place_get_cells (const LifePlace *self);

/* The camera that gives just this view. */
LifeSpot life_place_get_middle (const LifePlace *self);

gboolean life_place_pick (const LifePlace *self, double x, double y, LifePoint *cell);

/* The note gives way where there is no room for it. */
void life_stage_paint_heading (const LifePen *pen,
                               const LifeStageLayout *layout,
                               const LifePlace *place,
                               const char *title,
                               const char *note);
/* The numbers of the columns, and perhaps of the rows. */
void life_place_paint_axes (const LifePlace *self, const LifePen *pen, gboolean has_rows);

static inline LifeSpot
life_spot_at (LifePoint cell)
{
  return (LifeSpot){ (double) cell.x, (double) cell.y };
}

static inline LifeSpot
life_spot_between (LifeSpot from, LifeSpot to, double amount)
{
  return (LifeSpot){ from.x + (to.x - from.x) * amount, from.y + (to.y - from.y) * amount };
}
