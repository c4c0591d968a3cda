#include "ui/board/life-tool-bar.h"

#include "ui/common/life-caption.h"

struct _LifeToolBar
{
  GtkBox parent_instance;

  GtkAdjustment *fill_density;
  GtkPopover *fill_popover;
};

G_DEFINE_FINAL_TYPE (LifeToolBar, life_tool_bar, GTK_TYPE_BOX)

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
  gtk_widget_class_bind_template_child (widget_class, LifeToolBar, fill_popover);
}

static void
life_tool_bar_init (LifeToolBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

double
life_tool_bar_get_density (LifeToolBar *self)
{
  return gtk_adjustment_get_value (self->fill_density) / 100;
}

void
life_tool_bar_close_fill (LifeToolBar *self)
{
  gtk_popover_popdown (self->fill_popover);
}
