#include "ui/common/life-split-view.h"

#include "ui/common/life-widget-style.h"

#define DOCKED_WIDTH_MIN 1100

struct _LifeSplitView
{
  GtkWidget parent_instance;

  GtkRevealer *revealer;
  GtkWidget *child;
  gboolean at_end;
  int docked_width_min;
  gboolean narrow;
  gboolean suppressed;
  gboolean wanted_docked; /* what the user last chose while there was room */
  guint refold;
};

enum
{
  PROP_REVEALED = 1
};

G_DEFINE_FINAL_TYPE (LifeSplitView, life_split_view, GTK_TYPE_WIDGET)

static gboolean
is_folded (LifeSplitView *self)
{
  return self->narrow || self->suppressed;
}

static void
reveal (LifeSplitView *self, gboolean revealed)
{
  if (!is_folded (self))
    self->wanted_docked = revealed;
  gtk_revealer_set_reveal_child (self->revealer, revealed);
  g_object_notify (G_OBJECT (self), "revealed");
}

void
life_split_view_reveal_at_once (LifeSplitView *self, gboolean revealed)
{
  guint duration = gtk_revealer_get_transition_duration (self->revealer);

  gtk_revealer_set_transition_duration (self->revealer, 0);
  reveal (self, revealed);
  gtk_revealer_set_transition_duration (self->revealer, duration);
}

static void
refold (gpointer data)
{
  LifeSplitView *self = data;

  self->refold = 0;
  life_split_view_reveal_at_once (self, self->wanted_docked && !is_folded (self));
}

static int
measure_width (GtkWidget *widget)
{
  return life_widget_get_minimum (widget, GTK_ORIENTATION_HORIZONTAL);
}

static void
life_split_view_measure (GtkWidget *widget,
                         GtkOrientation orientation,
                         int for_size,
                         int *minimum,
                         int *natural,
                         int *minimum_baseline,
                         int *natural_baseline)
{
  gtk_widget_measure (LIFE_SPLIT_VIEW (widget)->child, orientation, -1, minimum, natural, NULL,
                      NULL);
}

static void
life_split_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LifeSplitView *self = LIFE_SPLIT_VIEW (widget);
  GtkWidget *child = self->child;
  int sidebar = measure_width (GTK_WIDGET (self->revealer));
  int both = measure_width (gtk_revealer_get_child (self->revealer)) + measure_width (child);
  gboolean narrow = width < MAX (self->docked_width_min, both);
  gboolean mirrored = (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL) != self->at_end;

  /* Widgets must not change while they are being laid out. */
  if (narrow != self->narrow && self->refold == 0)
    self->refold = g_idle_add_once (refold, self);
  self->narrow = narrow;

  int taken = is_folded (self) ? 0 : sidebar;

  gtk_widget_size_allocate (child,
                            &(GtkAllocation){ mirrored ? 0 : taken, 0, width - taken, height }, -1);
  gtk_widget_size_allocate (GTK_WIDGET (self->revealer),
                            &(GtkAllocation){ mirrored ? width - sidebar : 0, 0, sidebar, height },
                            -1);
}

static void
on_child_pressed (LifeSplitView *self, int presses, double x, double y, GtkGesture *gesture)
{
  /* The click that sends the sidebar away must not also draw a cell. */
  gtk_gesture_set_state (gesture, life_split_view_uncover (self) ? GTK_EVENT_SEQUENCE_CLAIMED
                                                                 : GTK_EVENT_SEQUENCE_DENIED);
}

void
life_split_view_set_sidebar (LifeSplitView *self, GtkWidget *sidebar)
{
  GtkEventController *click = GTK_EVENT_CONTROLLER (gtk_gesture_click_new ());

  gtk_event_controller_set_propagation_phase (click, GTK_PHASE_CAPTURE);
  gtk_gesture_single_set_button (GTK_GESTURE_SINGLE (click), 0);
  g_signal_connect_swapped (click, "pressed", G_CALLBACK (on_child_pressed), self);
  self->child = gtk_widget_get_last_child (GTK_WIDGET (self));
  gtk_widget_add_controller (self->child, click);

  gtk_revealer_set_child (self->revealer, sidebar);
  gtk_widget_insert_before (GTK_WIDGET (self->revealer), GTK_WIDGET (self), NULL);
}

void
life_split_view_set_end_panel (LifeSplitView *self, GtkWidget *panel, int docked_width_min)
{
  self->at_end = TRUE;
  self->docked_width_min = docked_width_min;
  gtk_revealer_set_transition_type (self->revealer, GTK_REVEALER_TRANSITION_TYPE_SLIDE_LEFT);
  life_split_view_set_sidebar (self, panel);
}

static gboolean
is_covered (LifeSplitView *self)
{
  return is_folded (self) && gtk_revealer_get_reveal_child (self->revealer);
}

/* Focus could not be seen on what lies beneath the sidebar. */
static gboolean
life_split_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  LifeSplitView *self = LIFE_SPLIT_VIEW (widget);

  if (is_covered (self))
    return gtk_widget_child_focus (GTK_WIDGET (self->revealer), direction);
  return GTK_WIDGET_CLASS (life_split_view_parent_class)->focus (widget, direction);
}

gboolean
life_split_view_uncover (LifeSplitView *self)
{
  gboolean covered = is_covered (self);

  if (covered)
    reveal (self, FALSE);
  return covered;
}

void
life_split_view_set_suppressed (LifeSplitView *self, gboolean suppressed)
{
  self->suppressed = suppressed;
  g_clear_handle_id (&self->refold, g_source_remove);
  refold (self);
}

static void
life_split_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, gtk_revealer_get_reveal_child (LIFE_SPLIT_VIEW (object)->revealer));
}

static void
life_split_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  reveal (LIFE_SPLIT_VIEW (object), g_value_get_boolean (value));
}

static void
life_split_view_dispose (GObject *object)
{
  GtkWidget *child;

  g_clear_handle_id (&LIFE_SPLIT_VIEW (object)->refold, g_source_remove);
  while ((child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (life_split_view_parent_class)->dispose (object);
}

static void
life_split_view_class_init (LifeSplitViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = life_split_view_get_property;
  object_class->set_property = life_split_view_set_property;
  object_class->dispose = life_split_view_dispose;
  widget_class->focus = life_split_view_focus;
  widget_class->measure = life_split_view_measure;
  widget_class->size_allocate = life_split_view_size_allocate;

  g_object_class_install_property (
    object_class, PROP_REVEALED,
    g_param_spec_boolean ("revealed", NULL, NULL, TRUE,
                          G_PARAM_READWRITE | G_PARAM_EXPLICIT_NOTIFY | G_PARAM_STATIC_STRINGS));
  gtk_widget_class_set_css_name (widget_class, "splitview");
}

static void
life_split_view_init (LifeSplitView *self)
{
  self->wanted_docked = TRUE;
  self->docked_width_min = DOCKED_WIDTH_MIN;
  self->revealer = g_object_new (GTK_TYPE_REVEALER, "reveal-child", TRUE, "transition-type",
                                 GTK_REVEALER_TRANSITION_TYPE_SLIDE_RIGHT, NULL);
  gtk_widget_set_parent (GTK_WIDGET (self->revealer), GTK_WIDGET (self));
}
