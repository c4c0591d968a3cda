#include "ui/common/life-view.h"

G_DEFINE_INTERFACE (LifeView, life_view, GTK_TYPE_WIDGET)

static void
life_view_default_init (LifeViewInterface *iface)
{
  static const char *const signals[] = { "parts-changed", "state-changed", "chosen" };

  for (gsize i = 0; i < G_N_ELEMENTS (signals); i++)
    g_signal_new (signals[i], LIFE_TYPE_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE,
                  0);
}

LifeViewParts
life_view_get_parts (LifeView *self)
{
  return LIFE_VIEW_GET_IFACE (self)->get_parts (self);
}

void
life_view_bind_settings (LifeView *self, GSettings *settings)
{
  LIFE_VIEW_GET_IFACE (self)->bind_settings (self, settings);
}

void
life_view_set_presenting (LifeView *self, gboolean presenting)
{
  if (LIFE_VIEW_GET_IFACE (self)->set_presenting != NULL)
    LIFE_VIEW_GET_IFACE (self)->set_presenting (self, presenting);
}

void
life_view_emit_parts_changed (gpointer self)
{
  g_signal_emit_by_name (self, "parts-changed");
}

void
life_view_emit_state_changed (gpointer self)
{
  g_signal_emit_by_name (self, "state-changed");
}

void
life_view_emit_chosen (gpointer self)
{
  g_signal_emit_by_name (self, "chosen");
}
