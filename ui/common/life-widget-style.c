#include "ui/common/life-widget-style.h"

#include "ui/common/life-theme.h"
#include <math.h>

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

int
life_widget_get_minimum (GtkWidget *widget, GtkOrientation orientation)
{
  int minimum;

  gtk_widget_measure (widget, orientation, -1, &minimum, NULL, NULL, NULL);
  return minimum;
}

double
life_widget_get_scale (GtkWidget *widget)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));
  double scale = gtk_widget_get_scale_factor (widget);

  if (gtk_check_version (4, 12, 0) == NULL)
    g_object_get (surface, "scale", &scale, NULL);
  return scale;
}

static float
get_snap (double position, double scale)
{
  return (float) (round (position * scale) / scale - position);
}

void
life_widget_snap_to_pixels (GtkWidget *widget, GtkSnapshot *snapshot)
{
  GtkNative *native = gtk_widget_get_native (widget);
  double scale = life_widget_get_scale (widget), x, y;
  graphene_point_t corner;

  gtk_native_get_surface_transform (native, &x, &y);
  if (gtk_widget_compute_point (widget, GTK_WIDGET (native), graphene_point_zero (), &corner))
    gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (get_snap (x + corner.x, scale),
                                                            get_snap (y + corner.y, scale)));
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

void
life_label_update (gpointer label, const char *text)
{
  if (!g_str_equal (text, gtk_label_get_text (label)))
    gtk_label_set_text (label, text);
}
