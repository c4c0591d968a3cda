#include "ui/window/life-timeline.h"

#include "ui/common/life-widget-style.h"

#define SPACING 8

/* The label gets this share of the width, but at most this many times what it needs. */
#define LABEL_SHARE 0.4
#define LABEL_GROWTH_MAX 2.5

struct _LifeTimeline
{
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (LifeTimeline, life_timeline, GTK_TYPE_WIDGET)

static GtkWidget *
get_label (GtkWidget *widget)
{
  return gtk_widget_get_next_sibling (gtk_widget_get_first_child (widget));
}

static void
life_timeline_measure (GtkWidget *widget,
                       GtkOrientation orientation,
                       int for_size,
                       int *minimum,
                       int *natural,
                       int *minimum_baseline,
                       int *natural_baseline)
{
  int scrubber = life_widget_get_minimum (gtk_widget_get_first_child (widget), orientation);
  int label = life_widget_get_minimum (get_label (widget), orientation);

  *minimum = *natural =
    orientation == GTK_ORIENTATION_HORIZONTAL ? scrubber + SPACING + label : MAX (scrubber, label);
}

/* It may reach into the padding of the bar. */
static void
place_caption (GtkWidget *caption, GtkWidget *label, GtkAllocation place)
{
  place.y = (place.height + life_widget_get_minimum (label, GTK_ORIENTATION_VERTICAL)) / 2;
  place.height = life_widget_get_minimum (caption, GTK_ORIENTATION_VERTICAL);
  gtk_widget_size_allocate (caption, &place, -1);
}

static void
life_timeline_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *scrubber = gtk_widget_get_first_child (widget), *label = get_label (widget);
  int least = life_widget_get_minimum (label, GTK_ORIENTATION_HORIZONTAL);
  int spare = width - SPACING - life_widget_get_minimum (scrubber, GTK_ORIENTATION_HORIZONTAL);
  int wanted = (int) CLAMP (width * LABEL_SHARE, least, least * LABEL_GROWTH_MAX);
  GtkAllocation text = { 0, 0, MIN (wanted, spare), height };
  GtkAllocation track = { 0, 0, width - SPACING - text.width, height };

  if (gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL)
    track.x = width - track.width;
  else
    text.x = width - text.width;
  gtk_widget_size_allocate (scrubber, &track, -1);
  gtk_widget_size_allocate (label, &text, -1);
  if (gtk_widget_should_layout (gtk_widget_get_last_child (widget)))
    place_caption (gtk_widget_get_last_child (widget), label, text);
}

static void
life_timeline_dispose (GObject *object)
{
  for (GtkWidget *child; (child = gtk_widget_get_first_child (GTK_WIDGET (object))) != NULL;)
    gtk_widget_unparent (child);

  G_OBJECT_CLASS (life_timeline_parent_class)->dispose (object);
}

static void
life_timeline_class_init (LifeTimelineClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = life_timeline_dispose;
  GTK_WIDGET_CLASS (klass)->measure = life_timeline_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = life_timeline_size_allocate;
  gtk_widget_class_set_accessible_role (GTK_WIDGET_CLASS (klass), GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
life_timeline_init (LifeTimeline *self)
{
  gtk_widget_set_hexpand (GTK_WIDGET (self), TRUE);
}
