#include "ui/window/life-focus.h"

#define FOCUS_KEY "life-focus"

typedef struct
{
  GtkWindow *window;
  GtkStack *views;
  GSignalGroup *focus_signals;
  gboolean keyboard_leads; /* nothing but keys has moved the focus since it was last returned */
  gboolean is_done_typing; /* the last input was a click on a button, or Enter in a spin button */
  gboolean has_had_input;  /* since the focus was last returned */
  guint check;
} Focus;

static void
focus_free (gpointer data, GClosure *closure)
{
  Focus *self = data;

  g_clear_handle_id (&self->check, g_source_remove);
  g_object_unref (self->focus_signals);
  g_free (self);
}

static gboolean
swallows_keys (GtkWidget *widget)
{
  return GTK_IS_BUTTON (widget) || GTK_IS_CHECK_BUTTON (widget) || GTK_IS_RANGE (widget) ||
         GTK_IS_SWITCH (widget) || GTK_IS_LIST_BOX_ROW (widget);
}

static gboolean
has_strayed (Focus *self)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);

  /* A list maps the row that an arrow key has reached only when it has scrolled there. */
  if (focus != NULL && GTK_IS_LIST_VIEW (gtk_widget_get_parent (focus)))
    focus = gtk_widget_get_parent (focus);

  /* GTK 4.8 can leave the focus in a closed menu, and then no key works at all. */
  if (focus == NULL || !gtk_widget_get_mapped (focus))
    return TRUE;
  if (gtk_widget_get_native (focus) != GTK_NATIVE (self->window))
    return FALSE;
  if (GTK_IS_LABEL (focus))
    return !self->has_had_input;
  return GTK_IS_TEXT (focus) ? self->is_done_typing
                             : !self->keyboard_leads && swallows_keys (focus);
}

static gboolean
check_focus (gpointer data)
{
  Focus *self = data;

  if (gtk_widget_get_mapped (GTK_WIDGET (self->window)) && has_strayed (self))
    {
      /* A label selects its text on getting the focus. */
      if (GTK_IS_LABEL (gtk_window_get_focus (self->window)))
        gtk_label_select_region (GTK_LABEL (gtk_window_get_focus (self->window)), 0, 0);
      gtk_widget_grab_focus (gtk_stack_get_visible_child (self->views));
    }
  self->check = 0;
  return G_SOURCE_REMOVE;
}

/* After this event, which may yet open a popover and move the focus there, but before the next. */
static void
check_soon (Focus *self)
{
  if (self->check == 0)
    self->check = g_idle_add_full (G_PRIORITY_HIGH, check_focus, self, NULL);
}

static void
on_focus_moved (Focus *self)
{
  g_signal_group_set_target (self->focus_signals, gtk_window_get_focus (self->window));
  check_soon (self);
}

static gboolean
ends_typing (Focus *self, GdkEvent *event)
{
  GtkWidget *focus = gtk_window_get_focus (self->window);
  double x, y, left, top;

  if (gdk_event_get_event_type (event) == GDK_KEY_PRESS)
    return focus != NULL && gtk_widget_get_ancestor (focus, GTK_TYPE_SPIN_BUTTON) != NULL &&
           gdk_keyval_to_unicode (gdk_key_event_get_keyval (event)) == '\r';
  if (gdk_event_get_surface (event) != gtk_native_get_surface (GTK_NATIVE (self->window)))
    return FALSE;

  gdk_event_get_position (event, &x, &y);
  gtk_native_get_surface_transform (GTK_NATIVE (self->window), &left, &top);

  GtkWidget *target =
    gtk_widget_pick (GTK_WIDGET (self->window), x - left, y - top, GTK_PICK_DEFAULT);

  return target != NULL && gtk_widget_get_ancestor (target, GTK_TYPE_BUTTON) != NULL;
}

static gboolean
on_event (Focus *self, GdkEvent *event)
{
  GdkEventType type = gdk_event_get_event_type (event);

  if (type == GDK_BUTTON_PRESS || type == GDK_TOUCH_BEGIN || type == GDK_KEY_PRESS)
    {
      self->has_had_input = TRUE;
      self->keyboard_leads = type == GDK_KEY_PRESS;
      self->is_done_typing = ends_typing (self, event);
      if (self->is_done_typing)
        check_soon (self);
    }
  return GDK_EVENT_PROPAGATE;
}

void
life_focus_attach (GtkWindow *window, GtkStack *views)
{
  GtkEventController *events = gtk_event_controller_legacy_new ();
  Focus *self = g_new (Focus, 1);

  *self = (Focus){ window, views, g_signal_group_new (GTK_TYPE_WIDGET) };
  g_signal_group_connect_swapped (self->focus_signals, "unmap", G_CALLBACK (check_soon), self);

  g_object_set_data (G_OBJECT (window), FOCUS_KEY, self);
  gtk_event_controller_set_propagation_phase (events, GTK_PHASE_CAPTURE);
  g_signal_connect_swapped (events, "event", G_CALLBACK (on_event), self);
  gtk_widget_add_controller (GTK_WIDGET (window), events);
  g_signal_connect_data (window, "notify::focus-widget", G_CALLBACK (on_focus_moved), self,
                         focus_free, G_CONNECT_SWAPPED);
}

/* When it hides the focused view, GTK moves the focus on a frame later, wherever it is by then.
 * That move counts as straying too. */
void
life_focus_return (GtkWindow *window)
{
  Focus *self = g_object_get_data (G_OBJECT (window), FOCUS_KEY);

  self->keyboard_leads = self->is_done_typing = self->has_had_input = FALSE;
  gtk_widget_grab_focus (gtk_stack_get_visible_child (self->views));
}
