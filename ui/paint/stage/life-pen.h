#pragma once

#include "ui/paint/life-palette.h"

#include <pango/pangocairo.h>

/* What the parts of a stage are painted with. */
typedef struct
{
  cairo_t *cr;
  const LifePalette *palette;
  PangoLayout *layout;
  PangoFontDescription *font;
  double em; /* the size of ordinary text, in pixels */
} LifePen;

typedef struct
{
  LifeColor color;
  double size; /* in pixels; 0 for the pen's em */
  gboolean bold;
  gboolean mono;
  double xalign; /* which point of the text is placed, from 0 to 1 */
  double yalign;
  double width;              /* to wrap at; 0 for one line */
  double squeezed;           /* the width that one line shrinks to fit in; 0 for none */
  PangoAttrList *attributes; /* may be NULL */
} LifeTextStyle;

/* family may be NULL, for the usual sans serif. */
LifePen life_pen_new (cairo_t *cr, const LifePalette *palette, const char *family, double em);
void life_pen_clear (LifePen *self);

/* Both give the box of the text, which is plain, never markup. */
cairo_rectangle_t life_pen_measure (const LifePen *self, const char *text, LifeTextStyle style);
cairo_rectangle_t
life_pen_write (const LifePen *self, const char *text, double x, double y, LifeTextStyle style);

void life_pen_fill (const LifePen *self, cairo_rectangle_t box, double radius, LifeColor color);

/* dash is 0 for a solid line. */
void life_pen_outline (const LifePen *self,
                       cairo_rectangle_t box,
                       double radius,
                       LifeColor color,
                       double thickness,
                       double dash);

void life_pen_line (const LifePen *self,
                    double x,
                    double y,
                    double to_x,
                    double to_y,
                    LifeColor color,
                    double thickness);
/* Pointing to the right. */
void life_pen_arrow (const LifePen *self, double x, double tip, double y);
/* A panel with a thin outline. */
void life_pen_card (const LifePen *self, cairo_rectangle_t box);

static inline cairo_rectangle_t
life_box_grow (cairo_rectangle_t box, double margin)
{
  return (cairo_rectangle_t){ box.x - margin, box.y - margin, box.width + 2 * margin,
                              box.height + 2 * margin };
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifePen, life_pen_clear)
