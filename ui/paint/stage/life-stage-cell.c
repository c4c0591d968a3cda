#include "ui/paint/stage/life-stage-cell.h"

#include <math.h>

#define DIMMING 0.6

LifeStageCell
life_stage_cell_plain (const LifePalette *palette, gboolean alive)
{
  if (alive)
    return (LifeStageCell){ palette->alive, palette->on_cell, "1", .is_colored = TRUE };
  return (LifeStageCell){ palette->dead, palette->dim_text, "0" };
}

LifeStageCell
life_stage_cell_wrong (const LifePalette *palette, gboolean alive)
{
  return (LifeStageCell){ palette->wrong,  palette->on_cell, alive ? "1" : "0",
                          LIFE_MARK_WRONG, palette->on_cell, TRUE };
}

LifeStageCell
life_stage_cell_for_state (const LifePalette *palette,
                           const LifeApproach *approach,
                           LifeCellState state)
{
  LifeStageCell tile = life_stage_cell_plain (palette, state.value != 0);

  tile.text = life_approach_spell (approach, state.value);
  if (state.status == LIFE_CELL_WAITING || !life_fate_is_change (state.fate))
    return tile;

  if (state.status == LIFE_CELL_DECIDED && state.value != 0)
    tile.fill = state.fate == LIFE_FATE_BORN ? palette->born : palette->dying;
  tile.mark = state.fate == LIFE_FATE_BORN ? LIFE_MARK_BORN : LIFE_MARK_DIED;
  tile.mark_color = state.value != 0 ? palette->on_cell : palette->dying;
  return tile;
}

LifeStageCell
life_stage_cell_dim (LifeStageCell self, const LifePalette *palette, double amount)
{
  /* The ink for a strong color cannot be read on a pale one. */
  LifeColor ink = self.is_colored ? palette->text : self.ink;

  self.fill = life_color_mix (self.fill, palette->background, DIMMING * amount);
  self.ink = life_color_mix (self.ink, ink, MIN (2 * amount, 1));
  self.mark_color = life_color_mix (self.mark_color, ink, MIN (2 * amount, 1));
  return self;
}

LifeStageCell
life_stage_cell_blend (LifeStageCell from, LifeStageCell to, double amount)
{
  LifeStageCell tile = amount < 0.5 ? from : to;

  tile.fill = life_color_mix (from.fill, to.fill, amount);
  tile.ink = life_color_mix (from.ink, to.ink, amount);
  if (!g_str_equal (from.text, to.text))
    tile.ink = life_color_fade (tile.ink, fabs (2 * amount - 1));
  if (from.mark != to.mark)
    tile.mark_color = life_color_fade (tile.mark_color, fabs (2 * amount - 1));
  return tile;
}

static double
get_side (cairo_rectangle_t box)
{
  return MAX (box.width, box.height);
}

static double
get_radius (cairo_rectangle_t box)
{
  return MAX (get_side (box) * 0.12, 3);
}

static void
paint_mark (LifeStageCell self, const LifePen *pen, cairo_rectangle_t box)
{
  double arm = MAX (box.width * 0.055, 2.2);
  double inset = MAX (box.width * 0.16, 4.5);

  cairo_save (pen->cr);
  cairo_translate (pen->cr, box.x + box.width - inset, box.y + inset);
  if (self.mark == LIFE_MARK_WRONG)
    {
      cairo_move_to (pen->cr, 0, -1.4 * arm);
      cairo_line_to (pen->cr, 0, 0.3 * arm);
      cairo_move_to (pen->cr, 0, 1.4 * arm);
      cairo_close_path (pen->cr);
    }
  else
    {
      cairo_rotate (pen->cr, self.mark == LIFE_MARK_DIED ? G_PI_4 : 0);
      cairo_move_to (pen->cr, -arm, 0);
      cairo_line_to (pen->cr, arm, 0);
      cairo_move_to (pen->cr, 0, -arm);
      cairo_line_to (pen->cr, 0, arm);
    }
  life_set_source_color (pen->cr, self.mark_color);
  cairo_set_line_cap (pen->cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_width (pen->cr, arm * 0.55);
  cairo_stroke (pen->cr);
  cairo_restore (pen->cr);
}

static LifeTextStyle
get_text_style (LifeStageCell self, cairo_rectangle_t box)
{
  double size = MAX (box.width * 0.35, MIN (box.width * 0.5, 14));

  return (
    LifeTextStyle){ self.ink, size, .bold = TRUE, .mono = TRUE, .xalign = 0.5, .yalign = 0.5 };
}

void
life_stage_cell_paint (LifeStageCell self, const LifePen *pen, cairo_rectangle_t box)
{
  life_pen_fill (pen, box, get_radius (box), self.fill);
  if (fabs (box.width - box.height) > 0.5 || box.width < pen->em)
    return;

  life_pen_write (pen, self.text, box.x + box.width / 2, box.y + box.height / 2,
                  get_text_style (self, box));
  if (self.mark != LIFE_MARK_NONE)
    paint_mark (self, pen, box);
}

void
life_stage_cell_paint_shifting (LifeStageCell self,
                                const LifePen *pen,
                                cairo_rectangle_t box,
                                const char *old_bits,
                                double amount)
{
  const char digits[] = { '0', old_bits[0], old_bits[1] };
  const double opacities[] = { amount, 1, 1 - amount };
  LifeTextStyle style = get_text_style (self, box);
  double advance = life_pen_measure (pen, "0", style).width;

  self.text = "";
  life_stage_cell_paint (self, pen, box);
  self.ink.alpha = 1;
  for (int i = 0; i < 3; i++)
    {
      style.color = life_color_fade (self.ink, opacities[i]);
      life_pen_write (pen, (char[]){ digits[i], '\0' },
                      box.x + box.width / 2 + (i - 1.5 + amount) * advance, box.y + box.height / 2,
                      style);
    }
}

static double
get_thickness (cairo_rectangle_t box)
{
  return MAX (get_side (box) * 0.036, 2);
}

void
life_stage_cell_paint_absent (const LifePen *pen, cairo_rectangle_t box)
{
  life_pen_outline (pen, life_box_grow (box, -0.5), get_radius (box),
                    life_color_fade (pen->palette->dim_text, 0.55), MAX (pen->em / 14, 1),
                    pen->em / 5);
}

void
life_stage_cell_paint_ring (const LifePen *pen,
                            cairo_rectangle_t box,
                            LifeColor color,
                            gboolean dashed)
{
  double thickness = get_thickness (box);

  life_pen_outline (pen, box, get_radius (box), color, dashed ? thickness * 0.6 : thickness * 1.15,
                    dashed ? thickness * 1.6 : 0);
}

void
life_stage_cell_paint_marker (const LifePen *pen, cairo_rectangle_t box, LifeColor color)
{
  double thickness = get_thickness (box);

  life_pen_outline (pen, life_box_grow (box, thickness * 0.6), get_radius (box) + thickness * 0.6,
                    color, thickness, 0);
}
