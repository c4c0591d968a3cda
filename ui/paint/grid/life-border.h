#pragma once

#include "ui/paint/grid/life-grid-painter.h"

/* Shades what lies beyond the edges. Dead ones are a solid line, and joined ones are dashed, with
 * arrowheads: two of the same kind lie on each other when their sides are joined. */
void life_paint_border (cairo_t *cr,
                        LifeEdges edges,
                        const LifeViewport *viewport,
                        const LifeGridStyle *style);
