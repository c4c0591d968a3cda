#include "ui/window/life-step-popover.h"

#include "engine/base/life-count.h"
#include "ui/common/life-widget-style.h"

static const guint64 usual_sizes[] = { 1, 2, 4, 10, 100, 1000, 1000000 };

struct _LifeStepPopover
{
  GtkPopover parent_instance;

  GtkEditable *step_size;
  GtkListBox *step_sizes;

  guint64 size;
  GtkWidget *checks[G_N_ELEMENTS (usual_sizes)];
};

G_DEFINE_FINAL_TYPE (LifeStepPopover, life_step_popover, GTK_TYPE_POPOVER)

/* 0 if the text is no size. */
static guint64
get_typed_size (LifeStepPopover *self)
{
  const char *text = gtk_editable_get_text (self->step_size);
  gint64 size;

  if (*text == '\0')
    return self->size;
  return life_count_parse (text, &size) ? MAX (size, 0) : 0;
}

static void
on_typed (LifeStepPopover *self)
{
  gboolean is_valid = get_typed_size (self) > 0;

  life_widget_set_css_class (self->step_size, "error", !is_valid);
  gtk_accessible_update_state (
    GTK_ACCESSIBLE (self->step_size), GTK_ACCESSIBLE_STATE_INVALID,
    is_valid ? GTK_ACCESSIBLE_INVALID_FALSE : GTK_ACCESSIBLE_INVALID_TRUE, -1);
}

static void
on_entered (LifeStepPopover *self)
{
  guint64 size = get_typed_size (self);

  if (size == 0)
    gtk_widget_error_bell (GTK_WIDGET (self));
  else
    g_signal_emit_by_name (self, "chosen", size);
}

/* The row for the period, which comes last, has an action of its own. */
static void
on_row_activated (LifeStepPopover *self, GtkListBoxRow *row)
{
  guint index = gtk_list_box_row_get_index (row);

  if (index < G_N_ELEMENTS (usual_sizes))
    g_signal_emit_by_name (self, "chosen", usual_sizes[index]);
}

static void
on_show (LifeStepPopover *self)
{
  g_autofree char *text = life_count_to_string (self->size);

  /* Selected text can lose its selection as the popover reopens, and typing would add to it. */
  gtk_entry_set_placeholder_text (GTK_ENTRY (self->step_size), text);
  gtk_editable_set_text (self->step_size, "");
  gtk_widget_grab_focus (GTK_WIDGET (self->step_size));
  for (guint i = 0; i < G_N_ELEMENTS (usual_sizes); i++)
    gtk_widget_set_visible (self->checks[i], usual_sizes[i] == self->size);
}

static void
add_row (LifeStepPopover *self, guint index)
{
  g_autofree char *text = life_count_format (usual_sizes[index]);
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6);

  self->checks[index] = g_object_new (GTK_TYPE_IMAGE, "icon-name", "object-select-symbolic",
                                      "accessible-role", GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
  gtk_box_append (GTK_BOX (box), gtk_label_new (text));
  gtk_box_append (GTK_BOX (box), self->checks[index]);
  gtk_list_box_insert (self->step_sizes, box, (int) index);
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (box)),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
}

static void
life_step_popover_class_init (LifeStepPopoverClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_signal_new ("chosen", LIFE_TYPE_STEP_POPOVER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, G_TYPE_UINT64);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-step-popover.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeStepPopover, step_size);
  gtk_widget_class_bind_template_child (widget_class, LifeStepPopover, step_sizes);
  gtk_widget_class_bind_template_callback (widget_class, on_entered);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_show);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
}

static void
life_step_popover_init (LifeStepPopover *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (guint i = 0; i < G_N_ELEMENTS (usual_sizes); i++)
    add_row (self, i);
}

void
life_step_popover_set_size (LifeStepPopover *self, guint64 size)
{
  self->size = size;
}
