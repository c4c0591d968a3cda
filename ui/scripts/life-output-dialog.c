#include "ui/scripts/life-output-dialog.h"

#include "engine/base/life-file-name.h"
#include "engine/base/life-file-replace.h"
#include "ui/common/life-chooser.h"
#include "ui/common/life-fields.h"
#include "ui/files/life-writing.h"
#include "ui/workarounds/life-text-view.h"

#include <glib/gi18n.h>

struct _LifeOutputDialog
{
  AdwWindow parent_instance;

  GtkTextView *text_view;
  GtkWidget *open_button;
  GtkWidget *place_button;

  char *text; /* all of it, where the view may have only its start */
  LifeBoard *board;
};

G_DEFINE_FINAL_TYPE (LifeOutputDialog, life_output_dialog, ADW_TYPE_WINDOW)

static void
copy (LifeOutputDialog *self)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), self->text);
  gtk_window_close (GTK_WINDOW (self));
}

static gboolean
write_text (GFile *file, gpointer text, LifeProgress *progress, GError **error)
{
  return life_file_replace (file, &(LifeContent){ life_write_text, text }, progress, error);
}

static void
save_to (GtkWidget *widget, GFile *file)
{
  if (file == NULL)
    return;

  life_writing_start (GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (widget))), file,
                      write_text, g_strdup (LIFE_OUTPUT_DIALOG (widget)->text), g_free);
  gtk_window_close (GTK_WINDOW (widget));
}

static void
save (LifeOutputDialog *self)
{
  g_autofree char *stem = life_file_name_get_stem (gtk_window_get_title (GTK_WINDOW (self)));
  gboolean is_table = self->board == NULL && self->text[strcspn (self->text, ", \n")] == ',';
  g_autofree char *name = g_strconcat (stem, is_table ? ".csv" : ".txt", NULL);

  life_chooser_save (GTK_WIDGET (self), _ ("Save the Output"), name, save_to);
}

static void
place (LifeOutputDialog *self)
{
  g_signal_emit_by_name (self, "stamp", self->board);
  gtk_window_close (GTK_WINDOW (self));
}

static void
open_in_tab (LifeOutputDialog *self)
{
  g_signal_emit_by_name (self, "open");
  gtk_window_close (GTK_WINDOW (self));
}

static void
life_output_dialog_finalize (GObject *object)
{
  g_free (LIFE_OUTPUT_DIALOG (object)->text);
  life_board_assign (&LIFE_OUTPUT_DIALOG (object)->board, NULL);

  G_OBJECT_CLASS (life_output_dialog_parent_class)->finalize (object);
}

static void
life_output_dialog_class_init (LifeOutputDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = life_output_dialog_finalize;

  g_signal_new ("stamp", LIFE_TYPE_OUTPUT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 1, LIFE_TYPE_BOARD);
  g_signal_new ("open", LIFE_TYPE_OUTPUT_DIALOG, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               "/org/example/Life/ui/life-output-dialog.ui");
  gtk_widget_class_bind_template_child (widget_class, LifeOutputDialog, text_view);
  gtk_widget_class_bind_template_child (widget_class, LifeOutputDialog, open_button);
  gtk_widget_class_bind_template_child (widget_class, LifeOutputDialog, place_button);
  gtk_widget_class_bind_template_callback (widget_class, copy);
  gtk_widget_class_bind_template_callback (widget_class, open_in_tab);
  gtk_widget_class_bind_template_callback (widget_class, place);
  gtk_widget_class_bind_template_callback (widget_class, save);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
life_output_dialog_init (LifeOutputDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  life_text_view_keep_drawn (self->text_view);
}

GtkWindow *
life_output_dialog_new (const char *name, const LifeScriptOutput *output)
{
  LifeOutputDialog *self = g_object_new (LIFE_TYPE_OUTPUT_DIALOG, "title", name, NULL);
  g_autofree char *shown = life_room_fold (LIFE_TEXT_VIEW_ROOM, output->text);

  self->text = g_strdup (output->text);
  life_board_assign (&self->board, output->pattern != NULL ? output->pattern->board : NULL);
  gtk_text_buffer_set_text (gtk_text_view_get_buffer (self->text_view), shown, -1);
  gtk_widget_set_visible (self->open_button, self->board != NULL);
  gtk_widget_set_visible (self->place_button, self->board != NULL);
  return GTK_WINDOW (self);
}
