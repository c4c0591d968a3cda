#include "ui/common/life-toast-slot.h"

/* Before 1.3, libadwaita can crash if a toast is dismissed while it slides in: see
 * tests/toolkit/toast-dismissed.c. No signal tells when that ends. This is its longest slide,
 * measured on the same frame clock, so a busy machine cannot outlast it. */
#define SLIDE_IN (500 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  AdwToast *wanted;
  AdwToast *shown;
  gint64 sliding_until; /* 0 once it has arrived */
  gboolean dismissed_early;
} Slot;

static void update (AdwToastOverlay *overlay);

static void
slot_free (gpointer data)
{
  Slot *slot = data;

  g_clear_object (&slot->wanted);
  g_clear_object (&slot->shown);
  g_free (slot);
}

static Slot *
get_slot (gpointer overlay)
{
  if (g_object_get_data (overlay, "life-toast-slot") == NULL)
    g_object_set_data_full (overlay, "life-toast-slot", g_new0 (Slot, 1), slot_free);
  return g_object_get_data (overlay, "life-toast-slot");
}

static void
on_dismissed (AdwToastOverlay *overlay, AdwToast *toast)
{
  Slot *slot = get_slot (overlay);

  if (slot->wanted == toast)
    g_clear_object (&slot->wanted);
  if (slot->shown != toast)
    return;

  /* The user can dismiss it too. The overlay must not hear of that until the toast has arrived. */
  slot->dismissed_early = slot->sliding_until != 0;
  if (slot->dismissed_early)
    g_signal_stop_emission_by_name (toast, "dismissed");
  else
    g_clear_object (&slot->shown);
}

static gboolean
on_frame (GtkWidget *overlay, GdkFrameClock *clock, gpointer data)
{
  Slot *slot = get_slot (overlay);

  if (gdk_frame_clock_get_frame_time (clock) < slot->sliding_until)
    return G_SOURCE_CONTINUE;

  slot->sliding_until = 0;
  if (slot->dismissed_early)
    g_signal_emit_by_name (slot->shown, "dismissed");
  update (ADW_TOAST_OVERLAY (overlay));
  return G_SOURCE_REMOVE;
}

static void
update (AdwToastOverlay *overlay)
{
  Slot *slot = get_slot (overlay);

  if (slot->sliding_until != 0 || slot->shown == slot->wanted)
    return;
  if (slot->shown != NULL)
    adw_toast_dismiss (slot->shown);
  if (slot->wanted == NULL)
    return;

  g_set_object (&slot->shown, slot->wanted);
  g_signal_connect_object (slot->shown, "dismissed", G_CALLBACK (on_dismissed), overlay,
                           G_CONNECT_SWAPPED);
  adw_toast_overlay_add_toast (overlay, g_object_ref (slot->shown));

  if (adw_get_minor_version () < 3 && adw_get_enable_animations (GTK_WIDGET (overlay)) &&
      gtk_widget_get_mapped (GTK_WIDGET (overlay)))
    {
      GdkFrameClock *clock = gtk_widget_get_frame_clock (GTK_WIDGET (overlay));

      slot->sliding_until = gdk_frame_clock_get_frame_time (clock) + SLIDE_IN;
      gtk_widget_add_tick_callback (GTK_WIDGET (overlay), on_frame, NULL, NULL);
    }
}

void
life_toast_slot_set (AdwToastOverlay *overlay, AdwToast *toast)
{
  g_set_object (&get_slot (overlay)->wanted, toast);
  update (overlay);
}

AdwToast *
life_toast_slot_get (AdwToastOverlay *overlay)
{
  return get_slot (overlay)->wanted;
}
