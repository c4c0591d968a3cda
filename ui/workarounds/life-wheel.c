#include "ui/workarounds/life-wheel.h"

static GtkAdjustment *
get_range (GtkWidget *scroller)
{
  return gtk_scrolled_window_get_vadjustment (GTK_SCROLLED_WINDOW (scroller));
}

/* GTK 4.8 does not do this by itself; 4.22 does. */
static gboolean
on_scroll (GtkEventController *wheel, double dx, double dy, GtkWidget *scroller)
{
  GtkAdjustment *inner = get_range (scroller);
  GtkAdjustment *outer = get_range (
    gtk_widget_get_ancestor (gtk_widget_get_parent (scroller), GTK_TYPE_SCROLLED_WINDOW));
  gboolean is_sideways =
    dy == 0 || (gtk_event_controller_get_current_event_state (wheel) & GDK_SHIFT_MASK) != 0;
  gboolean is_in_pixels = gtk_event_controller_scroll_get_unit (
                            GTK_EVENT_CONTROLLER_SCROLL (wheel)) == GDK_SCROLL_UNIT_SURFACE;

  if (is_sideways || is_in_pixels ||
      gtk_adjustment_get_upper (inner) > gtk_adjustment_get_page_size (inner))
    return GDK_EVENT_PROPAGATE;

  gtk_adjustment_set_value (outer, gtk_adjustment_get_value (outer) +
                                     dy * gtk_adjustment_get_step_increment (outer));
  return GDK_EVENT_STOP;
}

void
life_wheel_pass_on (GtkWidget *scroller)
{
  GtkEventController *wheel =
    gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);

  gtk_event_controller_set_propagation_phase (wheel, GTK_PHASE_CAPTURE);
  g_signal_connect (wheel, "scroll", G_CALLBACK (on_scroll), scroller);
  gtk_widget_add_controller (scroller, wheel);
}

static void
disable_scrolling (GtkWidget *widget)
{
  g_autoptr (GListModel) controllers = gtk_widget_observe_controllers (widget);

  for (guint i = 0; i < g_list_model_get_n_items (controllers); i++)
    {
      g_autoptr (GtkEventController) controller = g_list_model_get_item (controllers, i);

      if (GTK_IS_EVENT_CONTROLLER_SCROLL (controller))
        gtk_event_controller_set_propagation_phase (controller, GTK_PHASE_NONE);
    }
}

void
life_wheel_ignore_in_fields (GtkWidget *widget)
{
  if (GTK_IS_SPIN_BUTTON (widget) || GTK_IS_SCALE (widget))
    disable_scrolling (widget);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    life_wheel_ignore_in_fields (child);
}
