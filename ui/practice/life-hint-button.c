#include "ui/practice/life-hint-button.h"

#include <glib/gi18n.h>

struct _LifeHintButton
{
  AdwBin parent_instance;

  GtkLabel *hint_text;
  GtkWidget *more_button;

  const LifeChallenge *challenge;
  guint n_shown;
};

G_DEFINE_FINAL_TYPE (LifeHintButton, life_hint_button, ADW_TYPE_BIN)

static void
add_hint (LifeHintButton *self)
{
  g_autoptr (GString) text = g_string_new (NULL);

  self->n_shown = MIN (self->n_shown + 1, LIFE_N_HINTS);
  for (guint i = 0; i < self->n_shown; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n\n" : "", _ (self->challenge->hints[i]));
  gtk_label_set_text (self->hint_text, text->str);
  gtk_widget_set_sensitive (self->more_button, self->n_shown < LIFE_N_HINTS);
}

void
life_hint_button_set_challenge (LifeHintButton *self, const LifeChallenge *challenge)
{
  if (challenge == self->challenge)
    return;

  self->challenge = challenge;
  self->n_shown = 0;
  add_hint (self);
}

static void
life_hint_button_class_init (LifeHintButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-hint-button.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeHintButton, hint_text);
  gtk_widget_class_bind_template_child (widget_class, LifeHintButton, more_button);
  gtk_widget_class_bind_template_callback (widget_class, add_hint);
}

static void
life_hint_button_init (LifeHintButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
