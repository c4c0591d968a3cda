#include "ui/common/life-theme.h"

const LifePalette *
life_theme_get_palette (void)
{
  AdwStyleManager *style = adw_style_manager_get_default ();

  return life_palette_get (adw_style_manager_get_dark (style),
                           adw_style_manager_get_high_contrast (style));
}

void
life_theme_watch (GtkWidget *widget)
{
  g_signal_connect_object (adw_style_manager_get_default (), "notify",
                           G_CALLBACK (gtk_widget_queue_draw), widget, G_CONNECT_SWAPPED);
}
