#include "ui/common/life-split-handle.h"

#include <glib/gi18n.h>
#include <math.h>

#define WIDTH 6
#define KEY_DISTANCE 24

struct _LifeSplitHandle
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (LifeSplitHandle, life_split_handle, GTK_TYPE_WIDGET)

static void
on_drag_begin (LifeSplitHandle *self, double x, double y, GtkGesture *drag)
{
  gtk_gesture_set_state (drag, GTK_EVENT_SEQUENCE_CLAIMED);
}

/* The handle follows the pointer, so the offset counts from where it was last laid out. */
static void
on_drag_update (LifeSplitHandle *self, double offset)
{
  g_signal_emit_by_name (self, "moved", (int) round (offset));
}

static void
life_split_handle_class_init (LifeSplitHandleClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_signal_new ("moved", LIFE_TYPE_SPLIT_HANDLE, G_SIGNAL_RUN_LAST | G_SIGNAL_ACTION, 0, NULL, NULL,
                NULL, G_TYPE_NONE, 1, G_TYPE_INT);
  gtk_widget_class_add_binding_signal (widget_class, GDK_KEY_Left, 0, "moved", "(i)",
                                       -KEY_DISTANCE);
  gtk_widget_class_add_binding_signal (widget_class, GDK_KEY_Right, 0, "moved", "(i)",
                                       KEY_DISTANCE);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_SEPARATOR);
  gtk_widget_class_set_css_name (widget_class, "splithandle");
}

static void
life_split_handle_init (LifeSplitHandle *self)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "col-resize");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  _ ("Width of the sidebar"), -1);
}

GtkWidget *
life_split_handle_new (void)
{
  return g_object_new (LIFE_TYPE_SPLIT_HANDLE, "focusable", TRUE, "focus-on-click", FALSE,
                       "width-request", WIDTH, NULL);
}
