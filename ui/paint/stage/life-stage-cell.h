#pragma once

#include "engine/walkthrough/trace/life-step.h"
#include "ui/paint/stage/life-pen.h"

/* How one cell looks. */
typedef struct
{
  LifeColor fill;
  LifeColor ink;
  const char *text;
  LifeBadge badge;
  LifeColor mark_color;
  gboolean is_colored;
  LifeBit bit; /* the digit that stands out */
} LifeStageCell;

LifeStageCell life_stage_cell_new (const LifePalette *palette, LifeSlot slot);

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

/* Around a box of cells that are side wide. */
void
life_stage_paint_ring (const LifePen *pen, cairo_rectangle_t box, double side, LifeRingKind kind);
/* Where the keyboard is. */
void life_stage_paint_cursor (const LifePen *pen, cairo_rectangle_t box);
