#pragma once

#include "engine/base/life-rect.h"
#include "ui/paint/stage/life-pen.h"

/* A place on a grid, in cells. It may lie between them. */
typedef struct
{
  double x;
  double y;
} LifeSpot;

/* Where the cells of one grid are painted. */
typedef struct
{
  cairo_rectangle_t box; /* of the cells on show */
  LifeSpot first;        /* the place at the corner of box */
  double pitch;
  double gap;
  double rim; /* the room around box for what lies beyond it */
} LifePane;

typedef enum
{
  LIFE_STAGE_ONE_GRID,
  LIFE_STAGE_TWO_GRIDS,
  LIFE_STAGE_GRID_AND_LEGEND,
} LifeStageKind;

typedef struct
{
  LifePane panes[2];
  cairo_rectangle_t legend;
  double heading_y; /* the middle of the line above the grids */
} LifeStageLayout;

/* Cells shrink to fit, but only as far as they can be read. Past that, the panes show the part of
 * the grid around camera. */
LifeStageLayout life_stage_layout_new (
  LifeStageKind kind, LifeRect grid, LifeSpot camera, double width, double height, double em);

/* Cut short at the rim, and empty beyond it. */
cairo_rectangle_t life_pane_get_cell_box (const LifePane *self, LifeSpot cell);

/* The cells that may show, those in the rim included. */
LifeRect life_pane_get_cells (const LifePane *self);

/* The camera that gives just this view. */
LifeSpot life_pane_get_middle (const LifePane *self);

gboolean life_pane_pick (const LifePane *self, double x, double y, LifePoint *cell);

/* With the numbers of the rows and columns. The note gives way where there is no room for it. */
void life_stage_paint_heading (const LifePen *pen,
                               const LifeStageLayout *layout,
                               const LifePane *pane,
                               const char *title,
                               const char *note);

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
