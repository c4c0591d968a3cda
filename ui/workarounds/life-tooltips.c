#include "ui/workarounds/life-tooltips.h"

#include <gtk/gtk.h>

/* GTK hides a tooltip once it learns that the pointer is on it. A click that comes sooner is lost,
 * in 4.8 and still in 4.22. GtkTooltip does not give its window, but CSS names it. */
static gboolean
on_realize (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer data)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (GTK_IS_NATIVE (widget) && g_str_equal (gtk_widget_get_css_name (widget), "tooltip"))
    {
      cairo_region_t *nowhere = cairo_region_create ();

      gdk_surface_set_input_region (gtk_native_get_surface (GTK_NATIVE (widget)), nowhere);
      cairo_region_destroy (nowhere);
    }
  return TRUE;
}

void
life_tooltips_let_clicks_through (void)
{
  g_autoptr (GTypeClass) owner_of_signal = g_type_class_ref (GTK_TYPE_WIDGET);

  g_signal_add_emission_hook (g_signal_lookup ("realize", G_TYPE_FROM_CLASS (owner_of_signal)), 0,
                              on_realize, NULL, NULL);
}
