#include "ui/practice/life-source-buffer.h"

#include "engine/base/life-signal.h"

#include <adwaita.h>

static void
follow_theme (GtkSourceBuffer *self)
{
  const char *id =
    adw_style_manager_get_dark (adw_style_manager_get_default ()) ? "Adwaita-dark" : "Adwaita";

  gtk_source_buffer_set_style_scheme (self, gtk_source_style_scheme_manager_get_scheme (
                                              gtk_source_style_scheme_manager_get_default (), id));
}

void
life_source_buffer_fill (GtkTextBuffer *self, const LifeToolchain *toolchain, const char *text)
{
  g_autofree char *name = life_toolchain_name_file (toolchain);
  GtkSourceLanguage *language = gtk_source_language_manager_guess_language (
    gtk_source_language_manager_get_default (), name, NULL);

  gtk_source_buffer_set_language (GTK_SOURCE_BUFFER (self), language);
  gtk_text_buffer_begin_irreversible_action (self);
  gtk_text_buffer_set_text (self, text, -1);
  gtk_text_buffer_end_irreversible_action (self);
  follow_theme (GTK_SOURCE_BUFFER (self));
  life_signal_follow (adw_style_manager_get_default (), "notify::dark", follow_theme, self);
}

GtkTextBuffer *
life_source_buffer_new (const LifeToolchain *toolchain, const char *text)
{
  GtkTextBuffer *self = GTK_TEXT_BUFFER (gtk_source_buffer_new (NULL));

  life_source_buffer_fill (self, toolchain, text);
  return self;
}
