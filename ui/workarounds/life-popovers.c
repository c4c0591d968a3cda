#include "ui/workarounds/life-popovers.h"

#include <gtk/gtk.h>

/* After a layout, GTK 4.8 makes up a motion for the surface that has the pointer, even if that has
 * closed since. It then has the pointer again, and takes every click for as long as each frame is
 * laid out, as when a board plays. */
static gboolean
follow (GSignalInvocationHint *hint, guint count, const GValue *values, gpointer is_shown)
{
  GtkWidget *widget = g_value_get_object (&values[0]);

  if (GTK_IS_POPOVER (widget))
    (is_shown ? g_signal_handlers_unblock_matched : g_signal_handlers_block_matched) (
      gtk_native_get_surface (GTK_NATIVE (widget)), G_SIGNAL_MATCH_ID | G_SIGNAL_MATCH_DATA,
      g_signal_lookup ("event", GDK_TYPE_SURFACE), 0, NULL, NULL, widget);
  return TRUE;
}

static void
hook (const char *signal, gboolean is_shown)
{
  g_signal_add_emission_hook (g_signal_lookup (signal, GTK_TYPE_WIDGET), 0, follow,
                              GINT_TO_POINTER (is_shown), NULL);
}

void
life_popovers_mute_while_closed (void)
{
  hook ("realize", FALSE);
  hook ("map", TRUE);
  hook ("unmap", FALSE);
}
