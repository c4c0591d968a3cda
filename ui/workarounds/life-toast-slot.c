#include "ui/workarounds/life-toast-slot.h"

#define SLOT_KEY "life-toast-slot"

static void
on_dismissed (AdwToastOverlay *overlay, AdwToast *toast)
{
  if (life_toast_slot_get (overlay) == toast)
    g_object_set_data (G_OBJECT (overlay), SLOT_KEY, NULL);
}

/* Before 1.3, libadwaita can crash if a toast is dismissed while it slides in. So there
 * a toast appears without sliding. */
static void
add_toast (AdwToastOverlay *overlay, AdwToast *toast)
{
  GtkSettings *settings = gtk_widget_get_settings (GTK_WIDGET (overlay));
  gboolean is_unsafe =
    adw_get_minor_version () < 3 && adw_get_enable_animations (GTK_WIDGET (overlay));

  if (is_unsafe)
    g_object_set (settings, "gtk-enable-animations", FALSE, NULL);
  adw_toast_overlay_add_toast (overlay, g_object_ref (toast));
  if (is_unsafe)
    gtk_settings_reset_property (settings, "gtk-enable-animations");
}

void
life_toast_slot_set (AdwToastOverlay *overlay, AdwToast *toast)
{
  g_autoptr (AdwToast) shown = g_object_steal_data (G_OBJECT (overlay), SLOT_KEY);

  if (toast != NULL)
    g_object_set_data_full (G_OBJECT (overlay), SLOT_KEY, g_object_ref (toast), g_object_unref);
  if (shown == toast)
    return;

  if (shown != NULL)
    adw_toast_dismiss (shown);
  if (toast != NULL)
    {
      g_signal_connect_object (toast, "dismissed", G_CALLBACK (on_dismissed), overlay,
                               G_CONNECT_SWAPPED);
      add_toast (overlay, toast);
    }
}

AdwToast *
life_toast_slot_get (AdwToastOverlay *overlay)
{
  return g_object_get_data (G_OBJECT (overlay), SLOT_KEY);
}
