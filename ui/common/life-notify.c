#include "ui/common/life-notify.h"

#include "engine/base/life-abridge.h"
#include "ui/workarounds/life-toast-slot.h"

#include <glib/gi18n.h>

#define TEXT_CHARACTERS_MAX 200
#define TEXT_LINES_MAX 3
#define POLL_MILLISECONDS 100
#define POLLS_BEFORE_SHOWING 3
#define STEADY_KEY "life-is-steady"
#define OVERTAKEN_KEY "life-is-overtaken"

typedef enum
{
  WATCH_PLAIN,
  WATCH_WRITING,
  WATCH_LONG,
} WatchKind;

typedef struct
{
  GWeakRef overlay;
  LifeProgress *progress;
  char *text;
  WatchKind kind;
  AdwToast *toast; /* the last one made for this work, whether or not it still shows */
  GtkWidget *bar;
  guint polls;
  guint source;
} Watch;

static AdwToastOverlay *
find_overlay_within (GtkWidget *widget)
{
  AdwToastOverlay *overlay = ADW_IS_TOAST_OVERLAY (widget) ? ADW_TOAST_OVERLAY (widget) : NULL;

  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL && overlay == NULL;
       child = gtk_widget_get_next_sibling (child))
    overlay = find_overlay_within (child);
  return overlay;
}

/* A dialog with no overlay of its own borrows its parent's. */
static AdwToastOverlay *
find_overlay (GtkWidget *widget)
{
  AdwToastOverlay *overlay = NULL;

  for (GtkWindow *window = (GtkWindow *) gtk_widget_get_root (widget);
       window != NULL && overlay == NULL; window = gtk_window_get_transient_for (window))
    overlay = find_overlay_within (GTK_WIDGET (window));
  return overlay;
}

/* Before 1.7, libadwaita gives a toast's close button no name, and no public way to reach it. */
static void
name_close_button (GtkWidget *title)
{
  GtkWidget *toast = gtk_widget_get_parent (gtk_widget_get_parent (title));
  GtkWidget *button = gtk_widget_get_last_child (toast);

  if (GTK_IS_BUTTON (button))
    gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                    _ ("Dismiss"), -1);
}

static void
show_toast (AdwToastOverlay *overlay, AdwToast *toast, GtkWidget *title)
{
  adw_toast_set_custom_title (toast, title);
  if (adw_get_minor_version () < 7)
    g_signal_connect (title, "map", G_CALLBACK (name_close_button), NULL);
  life_toast_slot_set (overlay, toast);
}

static GtkWidget *
new_text (const char *text)
{
  g_autofree char *shown = life_abridge (text, TEXT_CHARACTERS_MAX, TEXT_LINES_MAX);

  return g_object_new (GTK_TYPE_LABEL, "label", shown, "wrap", TRUE, "wrap-mode",
                       PANGO_WRAP_WORD_CHAR, "natural-wrap-mode", GTK_NATURAL_WRAP_NONE,
                       "max-width-chars", 70, "xalign", 0.0, NULL);
}

void
life_notify_with_action (GtkWidget *widget, const char *text, const char *label, const char *action)
{
  AdwToastOverlay *overlay = find_overlay (widget);
  g_autoptr (AdwToast) toast = adw_toast_new ("");

  adw_toast_set_button_label (toast, label);
  if (action != NULL)
    adw_toast_set_detailed_action_name (toast, action);
  if (overlay != NULL)
    show_toast (overlay, toast, new_text (text));
}

void
life_notify (GtkWidget *widget, const char *text)
{
  life_notify_with_action (widget, text, NULL, NULL);
}

void
life_notify_with_undo (GtkWidget *widget, const char *text)
{
  life_notify_with_action (widget, text, _ ("_Undo"), "win.undo");
}

static AdwToast *
find_toast (GtkWidget *widget)
{
  AdwToastOverlay *overlay = find_overlay (widget);

  return overlay != NULL ? life_toast_slot_get (overlay) : NULL;
}

gboolean
life_notify_close (GtkWidget *widget)
{
  AdwToast *toast = find_toast (widget);

  if (toast != NULL && g_object_get_data (G_OBJECT (toast), STEADY_KEY) == NULL)
    adw_toast_dismiss (toast);
  return toast != NULL;
}

void
life_notify_withdraw_undo (GtkWidget *widget)
{
  AdwToast *toast = find_toast (widget);

  if (toast != NULL && g_strcmp0 (adw_toast_get_action_name (toast), "win.undo") == 0)
    adw_toast_dismiss (toast);
  else if (toast != NULL)
    g_object_set_data (G_OBJECT (toast), OVERTAKEN_KEY, GINT_TO_POINTER (TRUE));
}

void
life_notify_withdraw_offers (GtkWidget *widget, GActionGroup *actions)
{
  AdwToast *toast = find_toast (widget);
  const char *name = toast != NULL ? adw_toast_get_action_name (toast) : NULL;

  if (name != NULL && g_str_has_prefix (name, "win.") &&
      g_action_group_has_action (actions, name + strlen ("win.")))
    adw_toast_dismiss (toast);
}

gboolean
life_notify_undo (GtkWidget *widget)
{
  AdwToast *toast = find_toast (widget);

  if (toast == NULL || g_strcmp0 (adw_toast_get_button_label (toast), _ ("_Undo")) != 0 ||
      g_str_equal (adw_toast_get_action_name (toast), "win.undo") ||
      g_object_get_data (G_OBJECT (toast), OVERTAKEN_KEY) != NULL)
    return FALSE;

  gtk_widget_activate_action_variant (widget, adw_toast_get_action_name (toast),
                                      adw_toast_get_action_target_value (toast));
  adw_toast_dismiss (toast);
  return TRUE;
}

GVariant *
life_notify_get_target (GtkWidget *widget, const char *action)
{
  AdwToast *toast = find_toast (widget);

  if (toast == NULL || g_strcmp0 (adw_toast_get_action_name (toast), action) != 0)
    return NULL;
  return adw_toast_get_action_target_value (toast);
}

/* A toast that has lost its place to another was not closed by the user. */
static void
cancel_if_closed (AdwToast *toast, Watch *watch)
{
  g_autoptr (AdwToastOverlay) overlay = g_weak_ref_get (&watch->overlay);

  if (overlay != NULL && life_toast_slot_get (overlay) == toast)
    life_progress_cancel (watch->progress);
}

static void
drop_toast (Watch *watch)
{
  if (watch->toast != NULL)
    g_signal_handlers_disconnect_by_data (watch->toast, watch);
  g_clear_object (&watch->toast);
}

static void
show_progress (Watch *watch, AdwToastOverlay *overlay)
{
  GtkWidget *box = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 4, "valign", GTK_ALIGN_CENTER, "width-request", 220, NULL);

  watch->bar = gtk_progress_bar_new ();
  gtk_accessible_update_property (GTK_ACCESSIBLE (watch->bar), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  watch->text, -1);
  gtk_box_append (GTK_BOX (box), new_text (watch->text));
  gtk_box_append (GTK_BOX (box), watch->bar);

  drop_toast (watch);
  watch->toast = g_object_new (ADW_TYPE_TOAST, "button-label", _ ("_Cancel"), "timeout", 0, NULL);
  g_object_set_data (G_OBJECT (watch->toast), STEADY_KEY,
                     GINT_TO_POINTER (watch->kind != WATCH_PLAIN));
  g_signal_connect_object (watch->toast, "button-clicked", G_CALLBACK (life_progress_cancel),
                           watch->progress, G_CONNECT_SWAPPED);
  g_signal_connect (watch->toast, "dismissed", G_CALLBACK (cancel_if_closed), watch);
  show_toast (overlay, watch->toast, box);
}

static gboolean
poll_progress (gpointer data)
{
  Watch *watch = data;
  g_autoptr (AdwToastOverlay) overlay = g_weak_ref_get (&watch->overlay);
  double fraction = life_progress_get_fraction (watch->progress);

  if (overlay == NULL || ++watch->polls < POLLS_BEFORE_SHOWING ||
      life_progress_is_cancelled (watch->progress, NULL))
    return G_SOURCE_CONTINUE;

  /* It is the only way to cancel, so it comes back whenever its place is free. */
  if (watch->toast == NULL || life_toast_slot_get (overlay) == NULL)
    show_progress (watch, overlay);
  if (fraction > 0)
    gtk_progress_bar_set_fraction (GTK_PROGRESS_BAR (watch->bar), fraction);
  else
    gtk_progress_bar_pulse (GTK_PROGRESS_BAR (watch->bar));
  return G_SOURCE_CONTINUE;
}

static void
end_watch (LifeProgress *progress, gboolean was_cancelled, Watch *watch)
{
  g_autoptr (AdwToastOverlay) overlay = g_weak_ref_get (&watch->overlay);

  if (overlay != NULL && watch->toast != NULL && watch->toast == life_toast_slot_get (overlay))
    life_toast_slot_set (overlay, NULL);

  /* Otherwise it would look finished. */
  gboolean must_tell = watch->kind == WATCH_WRITING && watch->toast != NULL && was_cancelled;

  g_source_remove (watch->source);
  drop_toast (watch);
  if (overlay != NULL && must_tell)
    life_notify (GTK_WIDGET (overlay), _ ("Cancelled before it was finished"));
  g_weak_ref_clear (&watch->overlay);
  g_free (watch->text);
  g_free (watch);
}

static void
start_watch (GtkWidget *widget, const char *text, LifeProgress *progress, WatchKind kind)
{
  Watch *watch = g_new0 (Watch, 1);

  g_weak_ref_init (&watch->overlay, find_overlay (widget));
  watch->progress = progress;
  watch->text = g_strdup (text);
  watch->kind = kind;
  watch->source = g_timeout_add (POLL_MILLISECONDS, poll_progress, watch);
  g_signal_connect (progress, "finished", G_CALLBACK (end_watch), watch);
}

void
life_notify_progress (GtkWidget *widget, const char *text, LifeProgress *progress)
{
  start_watch (widget, text, progress, WATCH_PLAIN);
}

void
life_notify_writing (GtkWidget *widget, const char *text, LifeProgress *progress)
{
  start_watch (widget, text, progress, WATCH_WRITING);
}

void
life_notify_long_work (GtkWidget *widget, const char *text, LifeProgress *progress)
{
  start_watch (widget, text, progress, WATCH_LONG);
}
