#include "ui/board/life-tool-bar.h"

#include "ui/common/life-caption.h"

#include <glib/gi18n.h>

struct _LifeToolBar
{
  GtkBox parent_instance;

  GtkAdjustment *fill_density;
  GtkAdjustment *fill_side;
  GtkBox *fill_symmetry;
  GtkPopover *fill_popover;
};

G_DEFINE_FINAL_TYPE (LifeToolBar, life_tool_bar, GTK_TYPE_BOX)

static const struct
{
  const char *id;
  const char *label;
  LifeSymmetryGroup group;
} symmetries[] = {
  { "C1", N_ ("No symmetry"), LIFE_GROUP_NONE },
  { "C2", N_ ("Half turn"), LIFE_GROUP_HALF_TURN },
  { "C4", N_ ("Quarter turn"), LIFE_GROUP_QUARTER_TURN },
  { "D2+", N_ ("Mirror"), LIFE_GROUP_MIRROR },
  { "D2×", N_ ("Diagonal mirror"), LIFE_GROUP_DIAGONAL },
  { "D4", N_ ("Two mirrors"), LIFE_GROUP_TWO_MIRRORS },
  { "D8", N_ ("Four mirrors"), LIFE_GROUP_FOUR_MIRRORS },
};

/* No drop-down, since a popover of GTK 4.8 no longer closes once it has had another open. */
static void
add_symmetries (LifeToolBar *self)
{
  for (gsize i = 0; i < G_N_ELEMENTS (symmetries); i++)
    {
      GtkWidget *button =
        g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", symmetries[i].id, "tooltip-text",
                      _ (symmetries[i].label), "active", i == 0, "group",
                      gtk_widget_get_first_child (GTK_WIDGET (self->fill_symmetry)), NULL);

      gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                      _ (symmetries[i].label), -1);
      gtk_box_append (self->fill_symmetry, button);
    }
}

static void
life_tool_bar_class_init (LifeToolBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LIFE_TYPE_CAPTION);
  gtk_widget_class_set_css_name (widget_class, "toolbar");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TOOLBAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-tool-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeToolBar, fill_density);
  gtk_widget_class_bind_template_child (widget_class, LifeToolBar, fill_side);
  gtk_widget_class_bind_template_child (widget_class, LifeToolBar, fill_symmetry);
  gtk_widget_class_bind_template_child (widget_class, LifeToolBar, fill_popover);
}

static void
life_tool_bar_init (LifeToolBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  add_symmetries (self);
}

LifeFillChoices
life_tool_bar_get_fill (LifeToolBar *self)
{
  GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->fill_symmetry));
  gsize chosen = 0;

  for (; !gtk_toggle_button_get_active (GTK_TOGGLE_BUTTON (button)); chosen++)
    button = gtk_widget_get_next_sibling (button);
  return (LifeFillChoices){ gtk_adjustment_get_value (self->fill_density) / 100,
                            (gint64) gtk_adjustment_get_value (self->fill_side),
                            symmetries[chosen].group };
}

void
life_tool_bar_close_fill (LifeToolBar *self)
{
  gtk_popover_popdown (self->fill_popover);
}
