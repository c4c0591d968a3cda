#pragma once

#include "engine/base/life-rect.h"

/* The longest side of a finite board. */
#define LIFE_SIDE_MAX 65536

typedef enum
{
  LIFE_EDGES_DEAD,
  LIFE_EDGES_WRAP,
  LIFE_EDGES_UNBOUNDED,
} LifeEdgesKind;

/* Where a board ends and what lies beyond. A small value, passed by copy. */
typedef struct
{
  /*< private >*/
  LifeEdgesKind kind;
  LifeRect bounds;
} LifeEdges;

/* bounds must pass life_edges_check_size(), and is ignored for LIFE_EDGES_UNBOUNDED. It may lie
 * anywhere: a matrix starts at the origin, and a grid from a file is centered on it. */
LifeEdges life_edges_new (LifeEdgesKind kind, LifeRect bounds);
LifeEdges life_edges_unbounded (void);

gboolean life_edges_check_size (gint64 width, gint64 height, GError **error);

LifeEdgesKind life_edges_get_kind (LifeEdges self);
gboolean life_edges_are_finite (LifeEdges self);
gboolean life_edges_equal (LifeEdges a, LifeEdges b);

/* LIFE_RECT_EVERYWHERE if unbounded. */
LifeRect life_edges_get_bounds (LifeEdges self);

/* Moves cell to the one that is read in its place. FALSE if that is beyond a dead edge. */
gboolean life_edges_resolve (LifeEdges self, LifePoint *cell);

/* "dead", "wrap" and "unbounded". */
const char *life_edges_kind_to_id (LifeEdgesKind kind);
gboolean life_edges_kind_from_id (const char *id, LifeEdgesKind *kind);

/* The cell from which people count rows and columns: the top-left one, if there is one. */
LifePoint life_edges_get_zero (LifeEdges self);
