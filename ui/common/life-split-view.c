#include "ui/common/life-split-view.h"

#include "ui/common/life-split-handle.h"
#include "ui/common/life-widget-style.h"

#include <math.h>

#define DOCKED_WIDTH_MIN 1100

#define SIDEBAR_WIDTH_MAX 600

/* What a widened sidebar leaves of the view, beside it and beneath it. */
#define VIEW_WIDTH_MIN 720
#define UNCOVERED_WIDTH_MIN 240

struct _LifeSplitView
{
  GtkWidget parent_instance;

  GtkRevealer *revealer;
  GtkWidget *child;
  GtkWidget *handle; /* NULL for a panel at the end */
  int sidebar_width;
  gboolean at_end;
  int docked_width_min;
  gboolean narrow;
  gboolean suppressed;
  gboolean wanted_docked; /* what the user last chose while there was room */
  gboolean is_laid_out;
  gboolean called_early; /* it was revealed before it knew whether it would fold */
  guint refold;
};

enum
{
  PROP_REVEALED = 1,
  PROP_DOCKS,
  PROP_SIDEBAR_WIDTH,
};

G_DEFINE_FINAL_TYPE (LifeSplitView, life_split_view, GTK_TYPE_WIDGET)

static gboolean
is_folded (LifeSplitView *self)
{
  return self->narrow || self->suppressed;
}

static void
show_sidebar (LifeSplitView *self, gboolean revealed)
{
  gtk_revealer_set_reveal_child (self->revealer, revealed);
  if (self->handle != NULL)
    gtk_widget_set_visible (self->handle, revealed);
  g_object_notify (G_OBJECT (self), "revealed");
}

static void
show_sidebar_at_once (LifeSplitView *self, gboolean revealed)
{
  guint duration = gtk_revealer_get_transition_duration (self->revealer);

  gtk_revealer_set_transition_duration (self->revealer, 0);
  show_sidebar (self, revealed);
  gtk_revealer_set_transition_duration (self->revealer, duration);
}

static void
note_wish (LifeSplitView *self, gboolean revealed)
{
  if (!is_folded (self))
    self->wanted_docked = revealed;
  self->called_early = revealed && (!self->is_laid_out || self->refold != 0);
}

static void
reveal (LifeSplitView *self, gboolean revealed)
{
  note_wish (self, revealed);
  show_sidebar (self, revealed);
}

void
life_split_view_reveal_at_once (LifeSplitView *self, gboolean revealed)
{
  note_wish (self, revealed);
  show_sidebar_at_once (self, revealed);
}

static void
refold (gpointer data)
{
  LifeSplitView *self = data;

  self->refold = 0;
  show_sidebar_at_once (self, self->called_early || (self->wanted_docked && !is_folded (self)));
  self->called_early = self->called_early && !self->is_laid_out;
}

static int
measure_width (GtkWidget *widget)
{
  return life_widget_get_minimum (widget, GTK_ORIENTATION_HORIZONTAL);
}

static int
limit_width (LifeSplitView *self, int wanted, int whole)
{
  int least = measure_width (gtk_revealer_get_child (self->revealer));
  int left =
    is_folded (self) ? UNCOVERED_WIDTH_MIN : MAX (VIEW_WIDTH_MIN, measure_width (self->child));
  int most = MIN (whole - left, SIDEBAR_WIDTH_MAX);

  return MAX (MIN (wanted, most), least);
}

/* While it slides, the revealer asks for a part of the least width. */
static int
find_shown_width (LifeSplitView *self, int whole)
{
  double part = measure_width (GTK_WIDGET (self->revealer));
  int least = measure_width (gtk_revealer_get_child (self->revealer));

  return (int) ceil (part * limit_width (self, self->sidebar_width, whole) / MAX (least, 1));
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
  int both = measure_width (gtk_revealer_get_child (self->revealer)) + measure_width (child);
  gboolean narrow = width < MAX (self->docked_width_min, both);
  gboolean mirrored = (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL) != self->at_end;

  /* Widgets must not change while they are being laid out. */
  if (narrow != self->narrow && self->refold == 0)
    self->refold = g_idle_add_once (refold, self);
  self->narrow = narrow;
  self->is_laid_out = TRUE;
  self->called_early = self->called_early && self->refold != 0;

  int sidebar = find_shown_width (self, width);
  int taken = is_folded (self) ? 0 : sidebar;

  gtk_widget_size_allocate (child,
                            &(GtkAllocation){ mirrored ? 0 : taken, 0, width - taken, height }, -1);
  gtk_widget_size_allocate (GTK_WIDGET (self->revealer),
                            &(GtkAllocation){ mirrored ? width - sidebar : 0, 0, sidebar, height },
                            -1);
  if (self->handle != NULL && gtk_widget_should_layout (self->handle))
    {
      int grip = measure_width (self->handle);

      gtk_widget_size_allocate (
        self->handle,
        &(GtkAllocation){ mirrored ? width - sidebar - grip + 1 : sidebar - 1, 0, grip, height },
        -1);
    }
}

static void
on_child_pressed (LifeSplitView *self, int presses, double x, double y, GtkGesture *gesture)
{
  /* The click that sends the sidebar away must not also draw a cell. */
  gtk_gesture_set_state (gesture, life_split_view_uncover (self) ? GTK_EVENT_SEQUENCE_CLAIMED
                                                                 : GTK_EVENT_SEQUENCE_DENIED);
}

static void
add_sidebar (LifeSplitView *self, GtkWidget *sidebar)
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

static void
on_handle_moved (LifeSplitView *self, int distance)
{
  int whole = gtk_widget_get_width (GTK_WIDGET (self));
  int sign = gtk_widget_get_direction (GTK_WIDGET (self)) == GTK_TEXT_DIR_RTL ? -1 : 1;
  int width = gtk_widget_get_width (GTK_WIDGET (self->revealer)) + sign * distance;

  g_object_set (self, "sidebar-width", limit_width (self, width, whole), NULL);
}

void
life_split_view_set_sidebar (LifeSplitView *self, GtkWidget *sidebar)
{
  add_sidebar (self, sidebar);
  self->handle = life_split_handle_new ();
  gtk_widget_set_visible (self->handle, gtk_revealer_get_reveal_child (self->revealer));
  gtk_widget_set_parent (self->handle, GTK_WIDGET (self));
  g_signal_connect_swapped (self->handle, "moved", G_CALLBACK (on_handle_moved), self);
}

void
life_split_view_set_end_panel (LifeSplitView *self, GtkWidget *panel, int docked_width_min)
{
  self->at_end = TRUE;
  self->docked_width_min = docked_width_min;
  gtk_revealer_set_transition_type (self->revealer, GTK_REVEALER_TRANSITION_TYPE_SLIDE_LEFT);
  add_sidebar (self, panel);
}

static gboolean
is_covered (LifeSplitView *self)
{
  return is_folded (self) && gtk_revealer_get_reveal_child (self->revealer);
}

static gboolean
focus_cover (LifeSplitView *self, GtkDirectionType direction)
{
  GtkWidget *sidebar = GTK_WIDGET (self->revealer);
  gboolean is_forward = direction == GTK_DIR_TAB_FORWARD;

  if (self->handle == NULL || (!is_forward && direction != GTK_DIR_TAB_BACKWARD))
    return gtk_widget_child_focus (sidebar, direction);

  GtkWidget *first = is_forward ? sidebar : self->handle,
            *second = is_forward ? self->handle : sidebar;

  return (gtk_widget_get_focus_child (GTK_WIDGET (self)) != second &&
          gtk_widget_child_focus (first, direction)) ||
         gtk_widget_child_focus (second, direction);
}

/* Focus could not be seen on what lies beneath the sidebar. */
static gboolean
life_split_view_focus (GtkWidget *widget, GtkDirectionType direction)
{
  LifeSplitView *self = LIFE_SPLIT_VIEW (widget);

  if (is_covered (self))
    return focus_cover (self, direction);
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
  self->called_early = self->called_early && suppressed == self->suppressed;
  self->suppressed = suppressed;
  g_clear_handle_id (&self->refold, g_source_remove);
  refold (self);
}

static void
life_split_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LifeSplitView *self = LIFE_SPLIT_VIEW (object);

  if (id == PROP_REVEALED)
    g_value_set_boolean (value, gtk_revealer_get_reveal_child (self->revealer));
  else if (id == PROP_DOCKS)
    g_value_set_boolean (value, self->wanted_docked);
  else
    g_value_set_int (value, self->sidebar_width);
}

static void
life_split_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeSplitView *self = LIFE_SPLIT_VIEW (object);

  if (id == PROP_REVEALED)
    reveal (self, g_value_get_boolean (value));
  else if (id == PROP_DOCKS)
    {
      self->wanted_docked = g_value_get_boolean (value);
      show_sidebar_at_once (self, self->wanted_docked && !is_folded (self));
    }
  else if (self->sidebar_width != g_value_get_int (value))
    {
      self->sidebar_width = g_value_get_int (value);
      gtk_widget_queue_allocate (GTK_WIDGET (self));
      g_object_notify_by_pspec (object, pspec);
    }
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
  g_object_class_install_property (
    object_class, PROP_DOCKS,
    g_param_spec_boolean ("docks", NULL, NULL, TRUE, G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS));
  g_object_class_install_property (
    object_class, PROP_SIDEBAR_WIDTH,
    g_param_spec_int ("sidebar-width", NULL, NULL, 0, G_MAXINT, 0,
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
