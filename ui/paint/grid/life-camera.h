#pragma once

#include "engine/board/life-board.h"
#include "ui/paint/grid/life-viewport.h"

#define LIFE_CELL_SIZE_MAX 128

/* Decides what the canvas looks at. It keeps clear of the bars that float along the top and the
 * bottom, and what it has fitted stays fitted through resizing until it is moved. */
typedef struct
{
  LifeViewport viewport;
  LifeRect fitted;      /* empty once moved */
  gboolean is_blank;    /* what is fitted is an empty plane, to draw on */
  gboolean has_palette; /* a second bar at the top */
  gboolean keeps_zoom;  /* it has been chosen, and not fitted */
  LifeRect followed;    /* the area as first followed, and carried along since */
} LifeCamera;

void life_camera_fit (LifeCamera *self, LifeBoard *board);
void life_camera_fit_area (LifeCamera *self, LifeRect area);

/* Slants the rows for a hexagonal rule, and leaves room for the palette of one with states. */
void life_camera_suit (LifeCamera *self, LifeBoard *board);
void life_camera_resize (LifeCamera *self, int width, int height);
void life_camera_pan (LifeCamera *self, double dx, double dy);
void life_camera_zoom (LifeCamera *self, double cell_size, double x, double y);

/* Whether all of area is in sight. */
gboolean life_camera_shows (const LifeCamera *self, LifeRect area);

/* Pans, and zooms out, no more than it takes to show area with some room around it. */
void life_camera_reveal (LifeCamera *self, LifeRect area);

/* Keeps area near the middle, so that there is room ahead of a ship. A zoom that was fitted may
 * give way, but never a chosen one. What is too large for that is followed as far as all of it has
 * moved, since the first call after letting go. */
void life_camera_follow (LifeCamera *self, LifeRect area, gboolean may_zoom);
void life_camera_let_go (LifeCamera *self);

/* Whether area has been panned out of the view: any of it, or all if it is too large for that. */
gboolean life_camera_has_left (const LifeCamera *self, LifeRect area);

/* Puts area in the middle, and zooms in until cells can be told apart. */
void life_camera_look_at (LifeCamera *self, LifeRect area);

/* The middle cell and the zoom, to be stored. NULL if fitting the board would give the same. Bad
 * text is ignored. */
char *life_camera_dup_place (const LifeCamera *self, LifeBoard *board);
void life_camera_set_place (LifeCamera *self, const char *text);
