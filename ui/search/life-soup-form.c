#include "ui/search/life-soup-form.h"

#include "engine/session/life-soup-session.h"

#include <glib/gi18n.h>

struct _LifeSoupForm
{
  AdwBin parent_instance;

  GtkLabel *rule_label;
  GtkDropDown *symmetry;
  GtkLabel *symmetry_label;
  GtkEditable *seed;
  GtkWidget *start_button;

  GSignalGroup *editor_signals;
  LifeRule *rule;
};

G_DEFINE_FINAL_TYPE (LifeSoupForm, life_soup_form, ADW_TYPE_BIN)

static const LifeSymmetry *
get_symmetry (LifeSoupForm *self)
{
  return life_symmetries () + gtk_drop_down_get_selected (self->symmetry);
}

static void
show_symmetry (LifeSoupForm *self)
{
  gtk_label_set_text (self->symmetry_label, _ (get_symmetry (self)->label));
}

static void
show_rule (LifeSoupForm *self, LifeEditor *editor)
{
  LifeRule *rule = life_board_get_rule (life_editor_get_board (editor));
  g_auto (LifeSoups) soups = { 0 };
  g_autoptr (GError) error = NULL;

  if (rule == self->rule)
    return;

  g_autofree char *name = life_soups_init (&soups, "", life_symmetries (), rule, &error)
                            ? life_rule_to_string (soups.rule)
                            : NULL;
  g_autofree char *text =
    error != NULL
      ? g_strdup (error->message)
      : g_strdup_printf (_ ("Runs random patterns under this board’s rule, %s, and counts what "
                            "they leave."),
                         name);

  life_rule_assign (&self->rule, rule);
  gtk_label_set_text (self->rule_label, text);
  gtk_widget_set_sensitive (self->start_button, error == NULL);
}

static void
start (LifeSoupForm *self)
{
  g_autofree char *typed = g_strstrip (g_strdup (gtk_editable_get_text (self->seed)));
  g_autofree char *picked = life_soups_pick_seed ();
  g_auto (LifeSoups) soups = { 0 };

  if (life_soups_init (&soups, *typed != '\0' ? typed : picked, get_symmetry (self), self->rule,
                       NULL))
    life_soup_session_start (life_soup_session_get_default (), &soups);
}

static void
life_soup_form_finalize (GObject *object)
{
  g_object_unref (LIFE_SOUP_FORM (object)->editor_signals);
  life_rule_assign (&LIFE_SOUP_FORM (object)->rule, NULL);

  G_OBJECT_CLASS (life_soup_form_parent_class)->finalize (object);
}

static void
life_soup_form_class_init (LifeSoupFormClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = life_soup_form_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-soup-form.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeSoupForm, rule_label);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupForm, symmetry);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupForm, symmetry_label);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupForm, seed);
  gtk_widget_class_bind_template_child (widget_class, LifeSoupForm, start_button);
  gtk_widget_class_bind_template_callback (widget_class, show_symmetry);
  gtk_widget_class_bind_template_callback (widget_class, start);
}

static void
life_soup_form_init (LifeSoupForm *self)
{
  g_autoptr (GtkStringList) ids = gtk_string_list_new (NULL);

  gtk_widget_init_template (GTK_WIDGET (self));
  for (const LifeSymmetry *symmetry = life_symmetries (); symmetry->id != NULL; symmetry++)
    gtk_string_list_append (ids, symmetry->id);
  gtk_drop_down_set_model (self->symmetry, G_LIST_MODEL (ids));

  self->editor_signals = g_signal_group_new (LIFE_TYPE_EDITOR);
  g_signal_group_connect_object (self->editor_signals, "changed", G_CALLBACK (show_rule), self,
                                 G_CONNECT_SWAPPED);
}

void
life_soup_form_set_editor (LifeSoupForm *self, LifeEditor *editor)
{
  g_signal_group_set_target (self->editor_signals, editor);
  show_rule (self, editor);
}
