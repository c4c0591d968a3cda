#include "ui/common/life-keys.h"

static GStrv
list_accelerators (const LifeKey *self, gboolean only_listed)
{
  g_auto (GStrv) words = g_strsplit (self->keys != NULL ? self->keys : "", " ", -1);
  g_autoptr (GStrvBuilder) accelerators = g_strv_builder_new ();

  for (char **word = words; *word != NULL; word++)
    if (!g_str_equal (*word, "|"))
      g_strv_builder_add (accelerators, *word);
    else if (only_listed)
      break;
  return g_strv_builder_end (accelerators);
}

static gboolean
call_func (GtkWidget *widget, GVariant *arguments, gpointer line)
{
  guint key, modifiers;

  g_variant_get (arguments, "(uu)", &key, &modifiers);
  return ((const LifeKey *) line)->func (widget, key, modifiers);
}

static GtkShortcut *
new_shortcut (const LifeKey *line, const char *accelerator)
{
  g_autofree char *name = NULL;
  g_autoptr (GVariant) target = NULL;
  GdkModifierType modifiers;
  guint key;

  if (!gtk_accelerator_parse (accelerator, &key, &modifiers) ||
      (line->action != NULL && !g_action_parse_detailed_name (line->action, &name, &target, NULL)))
    g_return_val_if_reached (NULL);

  GtkShortcut *shortcut =
    gtk_shortcut_new (gtk_keyval_trigger_new (key, modifiers),
                      name != NULL ? gtk_named_action_new (name)
                                   : gtk_callback_action_new (call_func, (gpointer) line, NULL));

  gtk_shortcut_set_arguments (shortcut,
                              name != NULL ? target : g_variant_new ("(uu)", key, modifiers));
  return shortcut;
}

GtkEventController *
life_keys_attach (const LifeKey *table, GtkWidget *widget)
{
  GtkEventController *controller = gtk_shortcut_controller_new ();

  for (const LifeKey *line = table; !life_key_is_end (line); line++)
    {
      g_auto (GStrv) accelerators = list_accelerators (line, FALSE);

      for (char **accelerator = accelerators; *accelerator != NULL; accelerator++)
        gtk_shortcut_controller_add_shortcut (GTK_SHORTCUT_CONTROLLER (controller),
                                              new_shortcut (line, *accelerator));
    }
  gtk_widget_add_controller (widget, controller);
  return controller;
}

void
life_keys_set_accelerators (const LifeKey *table, GtkApplication *application)
{
  for (const LifeKey *line = table; !life_key_is_end (line); line++)
    {
      g_auto (GStrv) accelerators = list_accelerators (line, FALSE);

      if (line->keys != NULL)
        gtk_application_set_accels_for_action (application, line->action,
                                               (const char *const *) accelerators);
    }
}

LifePoint
life_key_get_direction (guint key)
{
  return (LifePoint){
    (key == GDK_KEY_Right || key == GDK_KEY_KP_Right) -
      (key == GDK_KEY_Left || key == GDK_KEY_KP_Left),
    (key == GDK_KEY_Down || key == GDK_KEY_KP_Down) - (key == GDK_KEY_Up || key == GDK_KEY_KP_Up),
  };
}

GStrv
life_key_list_labels (const LifeKey *self)
{
  GStrv labels = list_accelerators (self, TRUE);

  for (char **label = labels; *label != NULL; label++)
    {
      g_autofree char *accelerator = *label;
      GdkModifierType modifiers;
      guint key;

      gtk_accelerator_parse (accelerator, &key, &modifiers);
      *label = gtk_accelerator_get_label (key, modifiers);
    }
  return labels;
}
