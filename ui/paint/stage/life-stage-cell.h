#pragma once

#include "engine/walkthrough/life-approach.h"
#include "ui/paint/stage/life-pen.h"

typedef enum
{
  LIFE_MARK_NONE,
  LIFE_MARK_BORN,
  LIFE_MARK_DIED,
  LIFE_MARK_WRONG,
} LifeMark;

/* How one cell looks. */
typedef struct
{
  LifeColor fill;
  LifeColor ink;
  const char *text;
  LifeMark mark; /* in a corner, so that no change is told by color alone */
  LifeColor mark_color;
  gboolean is_colored;
} LifeStageCell;

LifeStageCell life_stage_cell_plain (const LifePalette *palette, gboolean alive);
LifeStageCell life_stage_cell_wrong (const LifePalette *palette, gboolean alive);
LifeStageCell life_stage_cell_for_state (const LifePalette *palette,
                                         const LifeApproach *approach,
                                         LifeCellState state);

/* Paler, for a cell that does not matter now. amount goes from 0 to 1, like the next. */
LifeStageCell life_stage_cell_dim (LifeStageCell self, const LifePalette *palette, double amount);

/* On the way from one look to another. */
LifeStageCell life_stage_cell_blend (LifeStageCell from, LifeStageCell to, double amount);

/* A box that is tiny or not square is a cell cut short, and gets no text. */
void life_stage_cell_paint (LifeStageCell self, const LifePen *pen, cairo_rectangle_t box);

/* The same for a two-bit tile that is that far through a shift to the right from old_bits. */
void life_stage_cell_paint_shifting (LifeStageCell self,
                                     const LifePen *pen,
                                     cairo_rectangle_t box,
                                     const char *old_bits,
                                     double amount);

/* The outlines: of a neighbor that is not there, and of the cell that is being visited. */
void life_stage_cell_paint_absent (const LifePen *pen, cairo_rectangle_t box);
void life_stage_cell_paint_ring (const LifePen *pen,
                                 cairo_rectangle_t box,
                                 LifeColor color,
                                 gboolean dashed);
void life_stage_cell_paint_marker (const LifePen *pen, cairo_rectangle_t box, LifeColor color);
