#include "ui/tabs/life-go-to-dialog.h"

#include "ui/common/life-dialogs.h"

#include <glib/gi18n.h>

struct _LifeGoToDialog
{
  AdwWindow parent_instance;

  LifeSimulation *simulation;

  GtkEditable *generation_entry;
  GtkLabel *hint_label;
  GtkWidget *accept_button;
};

G_DEFINE_FINAL_TYPE (LifeGoToDialog, life_go_to_dialog, ADW_TYPE_WINDOW)

/* With a sign, it counts from the present generation. */
static gboolean
parse (LifeGoToDialog *self, gint64 *generation)
{
  g_autofree char *text = g_strstrip (g_strdup (gtk_editable_get_text (self->generation_entry)));
  gint64 present = (gint64) life_player_get_position (LIFE_PLAYER (self->simulation)).current;
  int sign = *text == '+' ? 1 : *text == '-' ? -1 : 0;

  if (!life_count_parse (text + (sign != 0), generation))
    return FALSE;
  if (sign != 0)
    *generation = present + sign * *generation;
  return TRUE;
}

/* Gives what is wrong with the entry, or NULL. */
static char *
read_generation (LifeGoToDialog *self, gint64 *generation)
{
  guint64 first = life_player_get_position (LIFE_PLAYER (self->simulation)).first;
  g_autofree char *first_text = life_count_format (first);

  if (!parse (self, generation) || *generation < 0 || (guint64) *generation > LIFE_GENERATION_MAX)
    return g_strdup (_ ("Type a whole number from 0 to 2^60."));
  if ((guint64) *generation < first)
    return g_strdup_printf (_ ("The history of this board begins at generation %s."), first_text);
  return NULL;
}

static void
on_changed (LifeGoToDialog *self)
{
  gint64 generation;
  g_autofree char *mistake = read_generation (self, &generation);
  const char *classes[] = { mistake != NULL ? "error" : "dim-label", NULL };

  gtk_label_set_text (
    self->hint_label,
    mistake != NULL ? mistake : _ ("Such as 5000, 1e9 or 2^40. +36 and -36 count from here."));
  gtk_widget_set_css_classes (GTK_WIDGET (self->hint_label), classes);
  gtk_widget_set_sensitive (self->accept_button, mistake == NULL);
}

static void
on_accepted (LifeGoToDialog *self)
{
  gint64 generation;
  g_autofree char *mistake = read_generation (self, &generation);

  if (mistake != NULL)
    return;

  life_simulation_go_to (self->simulation, generation);
  gtk_window_close (GTK_WINDOW (self));
}

static void
life_go_to_dialog_finalize (GObject *object)
{
  g_clear_object (&LIFE_GO_TO_DIALOG (object)->simulation);

  G_OBJECT_CLASS (life_go_to_dialog_parent_class)->finalize (object);
}

static void
life_go_to_dialog_class_init (LifeGoToDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = life_go_to_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-go-to-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeGoToDialog, generation_entry);
  gtk_widget_class_bind_template_child (widget_class, LifeGoToDialog, hint_label);
  gtk_widget_class_bind_template_child (widget_class, LifeGoToDialog, accept_button);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_accepted);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
life_go_to_dialog_init (LifeGoToDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
life_go_to_dialog_present (GtkWindow *parent, LifeSimulation *simulation)
{
  LifeGoToDialog *self = g_object_new (LIFE_TYPE_GO_TO_DIALOG, NULL);
  g_autofree char *present =
    life_count_to_string (life_board_get_generation (life_simulation_get_board (simulation)));

  self->simulation = g_object_ref (simulation);
  gtk_editable_set_text (self->generation_entry, present);
  gtk_widget_grab_focus (GTK_WIDGET (self->generation_entry));
  life_dialog_present (GTK_WINDOW (self), parent);
}
