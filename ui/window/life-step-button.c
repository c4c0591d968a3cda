#include "ui/window/life-step-button.h"

#include "engine/base/life-count.h"
#include "engine/base/life-signal.h"
#include "ui/window/life-step-popover.h"

#include <glib/gi18n.h>

/* A longer number is rounded on the button. */
#define DIGITS_MAX 4

struct _LifeStepButton
{
  AdwBin parent_instance;

  GtkMenuButton *step_button;
  GtkInscription *step_text;

  LifePlayer *player; /* NULL unless it has a step size */
};

G_DEFINE_FINAL_TYPE (LifeStepButton, life_step_button, ADW_TYPE_BIN)

static guint64
get_size (LifeStepButton *self)
{
  guint64 size = 1;

  if (self->player != NULL)
    g_object_get (self->player, "step-size", &size, NULL);
  return size;
}

static void
set_size (LifeStepButton *self, guint64 size)
{
  if (self->player != NULL)
    g_object_set (self->player, "step-size", size, NULL);
}

static void
show_size (LifeStepButton *self)
{
  g_autofree char *number = life_count_format_briefly (get_size (self), DIGITS_MAX);
  /* Translators: %s is the number of generations in a step. Keep it short. */
  g_autofree char *text = g_strdup_printf (C_ ("size", "Step %s"), number);

  gtk_menu_button_popdown (self->step_button);
  gtk_inscription_set_text (self->step_text, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->step_button), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                  text, -1);
}

static void
prepare_popover (GtkMenuButton *button, gpointer self)
{
  if (gtk_menu_button_get_popover (button) == NULL)
    {
      gtk_menu_button_set_popover (button, g_object_new (LIFE_TYPE_STEP_POPOVER, NULL));
      life_signal_follow (gtk_menu_button_get_popover (button), "chosen", set_size, self);
    }
  life_step_popover_set_size (LIFE_STEP_POPOVER (gtk_menu_button_get_popover (button)),
                              get_size (self));
}

static void
life_step_button_dispose (GObject *object)
{
  g_clear_object (&LIFE_STEP_BUTTON (object)->player);

  G_OBJECT_CLASS (life_step_button_parent_class)->dispose (object);
}

static void
life_step_button_class_init (LifeStepButtonClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = life_step_button_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-step-button.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeStepButton, step_button);
  gtk_widget_class_bind_template_child (widget_class, LifeStepButton, step_text);
}

static void
life_step_button_init (LifeStepButton *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->step_button, prepare_popover, self, NULL);
}

void
life_step_button_set_player (LifeStepButton *self, LifePlayer *player)
{
  gboolean has_size = player != NULL && life_player_has_step_size (player);

  gtk_menu_button_popdown (self->step_button);
  if (self->player != NULL)
    g_signal_handlers_disconnect_by_data (self->player, self);
  g_clear_object (&self->player);
  gtk_widget_set_visible (GTK_WIDGET (self), has_size);
  if (!has_size)
    return;

  self->player = g_object_ref (player);
  life_signal_follow (player, "notify::step-size", show_size, self);
  show_size (self);
}
