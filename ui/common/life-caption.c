#include "ui/common/life-caption.h"

struct _LifeCaption
{
  GtkWidget parent_instance;

  GtkWidget *label;
  GtkWidget *icon;
};

enum
{
  PROP_LABEL = 1,
  PROP_ICON_NAME,
};

G_DEFINE_FINAL_TYPE (LifeCaption, life_caption, GTK_TYPE_WIDGET)

static int
get_size (GtkWidget *child, GtkOrientation orientation)
{
  int size;

  gtk_widget_measure (child, orientation, -1, NULL, &size, NULL, NULL);
  return size;
}

static void
life_caption_measure (GtkWidget *widget,
                      GtkOrientation orientation,
                      int for_size,
                      int *minimum,
                      int *natural,
                      int *minimum_baseline,
                      int *natural_baseline)
{
  LifeCaption *self = LIFE_CAPTION (widget);
  int icon = get_size (self->icon, orientation), label = get_size (self->label, orientation);

  *natural = MAX (icon, label);
  *minimum = orientation == GTK_ORIENTATION_HORIZONTAL ? icon : *natural;
}

static void
life_caption_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LifeCaption *self = LIFE_CAPTION (widget);
  gboolean fits = width >= get_size (self->label, GTK_ORIENTATION_HORIZONTAL);

  gtk_widget_set_child_visible (self->label, fits);
  gtk_widget_set_child_visible (self->icon, !fits);
  gtk_widget_allocate (fits ? self->label : self->icon, width, height, -1, NULL);
}

static void
life_caption_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LifeCaption *self = LIFE_CAPTION (object);

  g_object_set_property (G_OBJECT (id == PROP_LABEL ? self->label : self->icon), pspec->name,
                         value);
}

static void
life_caption_dispose (GObject *object)
{
  LifeCaption *self = LIFE_CAPTION (object);

  g_clear_pointer (&self->label, gtk_widget_unparent);
  g_clear_pointer (&self->icon, gtk_widget_unparent);

  G_OBJECT_CLASS (life_caption_parent_class)->dispose (object);
}

static void
life_caption_class_init (LifeCaptionClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GParamFlags flags = G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS;

  object_class->set_property = life_caption_set_property;
  object_class->dispose = life_caption_dispose;
  widget_class->measure = life_caption_measure;
  widget_class->size_allocate = life_caption_size_allocate;

  g_object_class_install_property (object_class, PROP_LABEL,
                                   g_param_spec_string ("label", NULL, NULL, NULL, flags));
  g_object_class_install_property (object_class, PROP_ICON_NAME,
                                   g_param_spec_string ("icon-name", NULL, NULL, NULL, flags));
}

static void
life_caption_init (LifeCaption *self)
{
  self->label = gtk_label_new (NULL);
  self->icon = gtk_image_new ();
  gtk_widget_set_parent (self->label, GTK_WIDGET (self));
  gtk_widget_set_parent (self->icon, GTK_WIDGET (self));
}
