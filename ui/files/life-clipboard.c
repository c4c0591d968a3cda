#include "ui/files/life-clipboard.h"

#include "engine/base/life-content.h"
#include "engine/base/life-job.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-notify.h"
#include "ui/paint/pictures/life-export.h"

#include <glib/gi18n.h>

typedef struct
{
  LifeExport *export;
  GBytes *bytes;
} Copy;

typedef struct
{
  GWeakRef widget;
  LifeImported pasted;
} Paste;

/* A slow copy must not land on the clipboard after a later one. */
static LifeProgress *last_copy;

static void
copy_free (gpointer data)
{
  g_autofree Copy *copy = data;

  life_export_unref (copy->export);
  g_clear_pointer (&copy->bytes, g_bytes_unref);
}

static gboolean
write_copy (gpointer data, LifeProgress *progress, GError **error)
{
  Copy *copy = data;

  copy->bytes =
    life_content_to_bytes (&(LifeContent){ life_export_write, copy->export }, progress, error);
  return copy->bytes != NULL;
}

static GdkContentProvider *
provide (const Copy *copy)
{
  if (copy->export->picture_format != NULL)
    return gdk_content_provider_new_for_bytes ("image/png", copy->bytes);

  gsize length;
  const char *bytes = g_bytes_get_data (copy->bytes, &length);
  g_autofree char *text = g_strndup (length > 0 ? bytes : "", length);

  return gdk_content_provider_new_typed (G_TYPE_STRING, text);
}

static void
finish_copy (gpointer widget, gpointer data, const GError *error)
{
  const Copy *copy = data;

  if (error != NULL)
    {
      life_dialog_show_error (widget, _ ("Could Not Copy"), error);
      return;
    }

  g_autoptr (GdkContentProvider) provider = provide (copy);
  g_autofree char *loss = life_export_describe_loss (copy->export, 0);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), provider);
  if (loss != NULL)
    life_notify (widget, loss);
  else
    life_notify (widget,
                 copy->export->text_format != NULL ? _ ("Pattern copied") : _ ("Image copied"));
}

void
life_clipboard_copy (GtkWidget *widget, const LifePattern *pattern, const char *format)
{
  g_autoptr (LifeExport) export = life_export_new (pattern, NULL);

  if (!life_export_set_format (export, format) ||
      (export->picture_format != NULL &&
       export->picture_format != life_picture_format_find ("png")))
    {
      g_autofree char *text = g_strdup_printf (_ ("A pattern cannot be copied as “%s”"), format);

      life_notify (widget, text);
      return;
    }

  Copy *copy = g_new0 (Copy, 1);

  copy->export = g_steal_pointer (&export);
  if (adw_style_manager_get_dark (adw_style_manager_get_default ()))
    copy->export->options.theme = LIFE_PICTURE_THEME_DARK;

  life_progress_abandon (&last_copy);
  last_copy = life_job_start (widget, write_copy, finish_copy, copy, copy_free);
  life_notify_progress (widget, _ ("Copying"), last_copy);
}

void
life_clipboard_put_cut (GtkWidget *widget, const char *text)
{
  life_progress_abandon (&last_copy);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), text);
  life_notify (widget, _ ("Pattern cut"));
}

static void
on_content_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  g_autofree Paste *paste = data;
  g_autoptr (GtkWidget) widget = g_weak_ref_get (&paste->widget);
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);
  const char *text = G_VALUE_HOLDS_STRING (value) ? g_value_get_string (value) : NULL;
  GSList *files = G_VALUE_HOLDS (value, GDK_TYPE_FILE_LIST) ? g_value_get_boxed (value) : NULL;

  g_weak_ref_clear (&paste->widget);
  if (widget == NULL)
    return;

  if (text == NULL && files == NULL)
    life_notify (widget, _ ("The clipboard holds no text or file to paste"));
  else
    life_import_start (widget, files != NULL ? files->data : NULL, text, _ ("Pasting"),
                       _ ("Could Not Paste"), paste->pasted);
}

void
life_clipboard_paste (GtkWidget *widget, LifeImported pasted)
{
  GdkClipboard *clipboard = gtk_widget_get_clipboard (widget);
  GdkContentFormats *formats = gdk_clipboard_get_formats (clipboard);
  Paste *paste = g_new0 (Paste, 1);

  /* A file manager offers the file's name as text too, so files come first. */
  GType type = gdk_content_formats_contain_gtype (formats, GDK_TYPE_FILE_LIST) ? GDK_TYPE_FILE_LIST
                                                                               : G_TYPE_STRING;

  g_weak_ref_init (&paste->widget, widget);
  paste->pasted = pasted;
  gdk_clipboard_read_value_async (clipboard, type, G_PRIORITY_DEFAULT, NULL, on_content_read,
                                  paste);
}
