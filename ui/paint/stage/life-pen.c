#include "ui/paint/stage/life-pen.h"

#include <math.h>

#define SANS "Adwaita Sans,Cantarell,sans-serif"

LifePen
life_pen_new (cairo_t *cr, const LifePalette *palette, const char *family, double em)
{
  LifePen self = { cr, palette, pango_cairo_create_layout (cr), pango_font_description_new (), em };
  PangoContext *context = pango_layout_get_context (self.layout);
  cairo_font_options_t *options = cairo_font_options_create ();

  /* Text then takes the same room at every scale and in every format. */
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  pango_context_set_round_glyph_positions (context, FALSE);
  cairo_font_options_destroy (options);

  pango_font_description_set_family (self.font, family != NULL ? family : SANS);
  pango_layout_set_wrap (self.layout, PANGO_WRAP_WORD_CHAR);
  return self;
}

void
life_pen_clear (LifePen *self)
{
  g_clear_object (&self->layout);
  g_clear_pointer (&self->font, pango_font_description_free);
}

static cairo_rectangle_t
set_font (const LifePen *self, LifeTextStyle style, double size)
{
  PangoFontDescription *font = pango_font_description_copy_static (self->font);
  int width, height;

  if (style.mono)
    pango_font_description_set_family_static (font, "monospace");
  pango_font_description_set_weight (font, style.bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_absolute_size (font, MAX (floor (size * 2) / 2, 1) * PANGO_SCALE);
  pango_layout_set_font_description (self->layout, font);
  pango_font_description_free (font);

  pango_layout_get_size (self->layout, &width, &height);
  return (cairo_rectangle_t){ 0, 0, pango_units_to_double (width), pango_units_to_double (height) };
}

cairo_rectangle_t
life_pen_measure (const LifePen *self, const char *text, LifeTextStyle style)
{
  double size = style.size > 0 ? style.size : self->em;

  pango_layout_set_width (self->layout,
                          style.width > 0 ? pango_units_from_double (style.width) : -1);
  pango_layout_set_text (self->layout, text, -1);
  pango_layout_set_attributes (self->layout, style.attributes);

  cairo_rectangle_t box = set_font (self, style, size);

  if (style.squeezed > 0 && box.width > style.squeezed)
    return set_font (self, style, size * style.squeezed / box.width);
  return box;
}

cairo_rectangle_t
life_pen_write (const LifePen *self, const char *text, double x, double y, LifeTextStyle style)
{
  cairo_rectangle_t box = life_pen_measure (self, text, style);

  box.x = x - box.width * style.xalign;
  box.y = y - box.height * style.yalign;
  life_set_source_color (self->cr, style.color);
  cairo_move_to (self->cr, box.x, box.y);
  pango_cairo_show_layout (self->cr, self->layout);
  cairo_new_path (self->cr);
  return box;
}

void
life_pen_fill (const LifePen *self, cairo_rectangle_t box, double radius, LifeColor color)
{
  life_add_rounded_rectangle (self->cr, box.x, box.y, box.width, box.height, radius);
  life_set_source_color (self->cr, color);
  cairo_fill (self->cr);
}

void
life_pen_outline (const LifePen *self,
                  cairo_rectangle_t box,
                  double radius,
                  LifeColor color,
                  double thickness,
                  double dash)
{
  life_add_rounded_rectangle (self->cr, box.x, box.y, box.width, box.height, radius);
  life_set_source_color (self->cr, color);
  cairo_set_line_width (self->cr, thickness);
  cairo_set_dash (self->cr, &dash, dash > 0 ? 1 : 0, 0);
  cairo_stroke (self->cr);
  cairo_set_dash (self->cr, NULL, 0, 0);
}

void
life_pen_line (const LifePen *self,
               double x,
               double y,
               double to_x,
               double to_y,
               LifeColor color,
               double thickness)
{
  cairo_move_to (self->cr, x, y);
  cairo_line_to (self->cr, to_x, to_y);
  life_set_source_color (self->cr, color);
  cairo_set_line_width (self->cr, thickness);
  cairo_stroke (self->cr);
}

void
life_pen_arrow (const LifePen *self, double x, double tip, double y)
{
  double head = self->em * 0.4;

  cairo_move_to (self->cr, tip - head, y - head);
  cairo_line_to (self->cr, tip, y);
  cairo_line_to (self->cr, tip - head, y + head);
  life_pen_line (self, x, y, tip, y, self->palette->dim_text, self->em / 8);
}

void
life_pen_card (const LifePen *self, cairo_rectangle_t box)
{
  life_pen_fill (self, box, self->em * 0.78, self->palette->card);
  life_pen_outline (self, box, self->em * 0.78, self->palette->line, self->em / 12, 0);
}
