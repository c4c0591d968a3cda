#include "ui/common/life-toast-slot.h"

/* libadwaita 1.2 can crash if a toast is dismissed while it slides in, which takes 300 ms. */
#define SLIDE_IN (350 * G_TIME_SPAN_MILLISECOND)

typedef struct
{
  AdwToast *wanted;
  AdwToast *shown;
  gint64 sliding_until; /* 0 once it has arrived */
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
  if (slot->shown == toast)
    g_clear_object (&slot->shown);
}

static gboolean
on_frame (GtkWidget *overlay, GdkFrameClock *clock, gpointer data)
{
  Slot *slot = get_slot (overlay);

  if (gdk_frame_clock_get_frame_time (clock) < slot->sliding_until)
    return G_SOURCE_CONTINUE;

  slot->sliding_until = 0;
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

  if (adw_get_enable_animations (GTK_WIDGET (overlay)))
    {
      slot->sliding_until = g_get_monotonic_time () + SLIDE_IN;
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
