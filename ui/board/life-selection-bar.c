#include "ui/board/life-selection-bar.h"

#include "engine/base/life-signal.h"

#include <glib/gi18n.h>

struct _LifeSelectionBar
{
  GtkBox parent_instance;

  GtkMenuButton *paste_mode;
  GtkWidget *selection_buttons;
};

G_DEFINE_FINAL_TYPE (LifeSelectionBar, life_selection_bar, GTK_TYPE_BOX)

static void
show_buttons (LifeSelectionBar *self, LifeEditor *editor)
{
  gtk_widget_set_visible (self->selection_buttons, life_editor_get_ghost (editor) == NULL);
}

static void
show_paste_mode (LifeSelectionBar *self, GParamSpec *pspec, LifeEditor *editor)
{
  g_autofree char *mode = NULL;

  g_object_get (editor, "paste-mode", &mode, NULL);
  gtk_menu_button_set_label (self->paste_mode, g_str_equal (mode, "or") ? C_ ("paste mode", "Or")
                                               : g_str_equal (mode, "xor")
                                                 ? C_ ("paste mode", "Xor")
                                                 : C_ ("paste mode", "Replace"));
}

static void
life_selection_bar_class_init (LifeSelectionBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_TOOLBAR);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-selection-bar.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeSelectionBar, paste_mode);
  gtk_widget_class_bind_template_child (widget_class, LifeSelectionBar, selection_buttons);
}

static void
life_selection_bar_init (LifeSelectionBar *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
life_selection_bar_new (LifeEditor *editor)
{
  LifeSelectionBar *self = g_object_new (LIFE_TYPE_SELECTION_BAR, NULL);

  life_signal_follow (editor, "changed", show_buttons, self);
  life_signal_follow (editor, "notify::paste-mode", show_paste_mode, self);
  show_buttons (self, editor);
  show_paste_mode (self, NULL, editor);
  return GTK_WIDGET (self);
}
