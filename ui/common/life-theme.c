#include "ui/common/life-theme.h"

#include "engine/base/life-signal.h"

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
  life_signal_follow (adw_style_manager_get_default (), "notify", gtk_widget_queue_draw, widget);
}
