#include "ui/common/life-widget-style.h"

#include "ui/common/life-theme.h"

#define PIXELS_PER_POINT (96.0 / 72.0)

static const PangoFontDescription *
get_font (GtkWidget *widget)
{
  return pango_context_get_font_description (gtk_widget_get_pango_context (widget));
}

double
life_widget_get_em (GtkWidget *widget)
{
  const PangoFontDescription *font = get_font (widget);
  double size = pango_units_to_double (pango_font_description_get_size (font));

  return pango_font_description_get_size_is_absolute (font) ? size : size * PIXELS_PER_POINT;
}

LifePen
life_widget_pen_new (GtkWidget *widget, cairo_t *cr)
{
  return life_pen_new (cr, life_theme_get_palette (),
                       pango_font_description_get_family (get_font (widget)),
                       life_widget_get_em (widget));
}

void
life_widget_set_css_class (gpointer widget, const char *css_class, gboolean present)
{
  if (present)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}
