#include "ui/board/life-amounts-dialog.h"

#include "engine/base/life-count.h"
#include "engine/base/life-signal.h"
#include "ui/board/life-board-words.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-widget-style.h"

#include <glib/gi18n.h>

struct _LifeAmountsDialog
{
  AdwWindow parent_instance;

  const LifeAmountsForm *form;
  GtkWidget *asker; /* weak */
  GtkWidget *entries[LIFE_AMOUNTS_MAX];
  guint n_entries;

  GtkGrid *grid;
  GtkLabel *hint_label;
  GtkButton *accept_button;
};

G_DEFINE_FINAL_TYPE (LifeAmountsDialog, life_amounts_dialog, ADW_TYPE_WINDOW)

static gboolean
read_number (LifeAmountsDialog *self, guint index, gint64 *number)
{
  const LifeAmount *amount = &self->form->amounts[index];
  g_autofree char *text =
    g_strstrip (g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->entries[index]))));

  *number = amount->preset;
  return *text == '\0' || (life_count_parse (text + (*text == '+'), number) &&
                           *number >= amount->least && *number <= amount->most);
}

static char *
describe_bounds (const LifeAmount *amount)
{
  g_autofree char *least = life_describe_number (amount->least);
  g_autofree char *most = life_describe_number (amount->most);

  return g_strdup_printf (_ ("Type a whole number from %s to %s."), least, most);
}

/* Marks the fields that are wrong, and tells what the first of them takes. */
static gboolean
read_numbers (LifeAmountsDialog *self, gint64 *numbers)
{
  g_autofree char *mistake = NULL;

  for (guint i = 0; i < self->n_entries; i++)
    {
      gboolean is_good = read_number (self, i, &numbers[i]);

      life_widget_set_css_class (self->entries[i], "error", !is_good);
      if (!is_good && mistake == NULL)
        mistake = describe_bounds (&self->form->amounts[i]);
    }

  const char *classes[] = { mistake != NULL ? "error" : "dim-label", NULL };

  gtk_label_set_text (self->hint_label, mistake != NULL ? mistake : _ (self->form->hint));
  gtk_widget_set_css_classes (GTK_WIDGET (self->hint_label), classes);
  return mistake == NULL;
}

static void
on_changed (LifeAmountsDialog *self)
{
  gint64 numbers[LIFE_AMOUNTS_MAX];

  gtk_widget_set_sensitive (GTK_WIDGET (self->accept_button), read_numbers (self, numbers));
}

static void
on_accepted (LifeAmountsDialog *self)
{
  gint64 numbers[LIFE_AMOUNTS_MAX];

  if (!read_numbers (self, numbers))
    return;

  if (self->asker != NULL)
    self->form->accept (self->asker, numbers);
  gtk_window_close (GTK_WINDOW (self));
}

static void
add_field (LifeAmountsDialog *self, const LifeAmount *amount)
{
  g_autofree char *preset = g_strdup_printf ("%" G_GINT64_FORMAT, amount->preset);
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", preset, "placeholder-text", preset,
                                   "activates-default", TRUE, "hexpand", TRUE, NULL);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", _ (amount->label), "use-underline",
                                   TRUE, "mnemonic-widget", entry, "xalign", 0.0, NULL);

  gtk_accessible_update_relation (GTK_ACCESSIBLE (entry), GTK_ACCESSIBLE_RELATION_LABELLED_BY,
                                  label, NULL, GTK_ACCESSIBLE_RELATION_DESCRIBED_BY,
                                  self->hint_label, NULL, -1);
  gtk_grid_attach (self->grid, label, 0, (int) self->n_entries, 1, 1);
  gtk_grid_attach (self->grid, entry, 1, (int) self->n_entries, 1, 1);
  self->entries[self->n_entries++] = entry;
  life_signal_follow (entry, "changed", on_changed, self);
}

static void
life_amounts_dialog_finalize (GObject *object)
{
  g_clear_weak_pointer (&LIFE_AMOUNTS_DIALOG (object)->asker);

  G_OBJECT_CLASS (life_amounts_dialog_parent_class)->finalize (object);
}

static void
life_amounts_dialog_class_init (LifeAmountsDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = life_amounts_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-amounts-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeAmountsDialog, grid);
  gtk_widget_class_bind_template_child (widget_class, LifeAmountsDialog, hint_label);
  gtk_widget_class_bind_template_child (widget_class, LifeAmountsDialog, accept_button);
  gtk_widget_class_bind_template_callback (widget_class, on_accepted);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
life_amounts_dialog_init (LifeAmountsDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
life_amounts_dialog_present (GtkWidget *widget, const LifeAmountsForm *form)
{
  LifeAmountsDialog *self = g_object_new (LIFE_TYPE_AMOUNTS_DIALOG, "title", _ (form->title), NULL);

  self->form = form;
  g_set_weak_pointer (&self->asker, widget);
  gtk_button_set_label (self->accept_button, _ (form->verb));
  for (guint i = 0; i < LIFE_AMOUNTS_MAX && form->amounts[i].label != NULL; i++)
    add_field (self, &form->amounts[i]);
  on_changed (self);
  gtk_widget_grab_focus (self->entries[0]);
  life_dialog_present (GTK_WINDOW (self), GTK_WINDOW (gtk_widget_get_root (widget)));
}
