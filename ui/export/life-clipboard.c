#include "ui/export/life-clipboard.h"

#include "engine/base/life-job.h"
#include "engine/formats/life-pattern-io.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-notify.h"
#include "ui/paint/pictures/life-export.h"

#include <glib/gi18n.h>

typedef struct
{
  LifePattern *pattern;
  LifeExport export;
  GBytes *bytes;
} Copy;

typedef struct
{
  GWeakRef widget;
  void (*pasted) (GtkWidget *widget, const LifePattern *pattern);
  GFile *file; /* or else text */
  char *text;
  LifePattern *pattern;
} Paste;

/* A slow copy must not land on the clipboard after a later one. */
static LifeProgress *last_copy;

static void
copy_free (gpointer data)
{
  g_autofree Copy *copy = data;

  life_pattern_free (copy->pattern);
  g_clear_pointer (&copy->bytes, g_bytes_unref);
}

static gboolean
write_copy (gpointer data, LifeProgress *progress, GError **error)
{
  Copy *copy = data;
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new (NULL, 0, g_try_realloc, g_free);

  if (!life_export_write (stream, &copy->export, progress, error) ||
      !g_output_stream_close (stream, NULL, error))
    return FALSE;

  copy->bytes = g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
  return TRUE;
}

static GdkContentProvider *
provide (const Copy *copy)
{
  if (copy->export.picture_format != NULL)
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
  g_autofree char *loss = life_export_describe_loss (&copy->export);

  gdk_clipboard_set_content (gtk_widget_get_clipboard (widget), provider);
  if (loss != NULL)
    life_notify (widget, loss);
  else
    life_notify (widget,
                 copy->export.text_format != NULL ? _ ("Pattern copied") : _ ("Image copied"));
}

void
life_clipboard_copy (GtkWidget *widget, const LifePattern *pattern, const char *format)
{
  Copy *copy = g_new0 (Copy, 1);

  copy->pattern = life_pattern_copy (pattern);
  copy->export =
    (LifeExport){ .pattern = copy->pattern, .options = life_board_picture_defaults () };
  if (adw_style_manager_get_dark (adw_style_manager_get_default ()))
    copy->export.options.theme = LIFE_PICTURE_THEME_DARK;
  life_export_set_format (&copy->export, format);

  life_progress_abandon (&last_copy);
  last_copy = life_job_start (widget, write_copy, finish_copy, copy, copy_free);
  life_notify_progress (widget, _ ("Copying"), last_copy);
}

static void
paste_free (gpointer data)
{
  g_autofree Paste *paste = data;

  g_weak_ref_clear (&paste->widget);
  g_clear_object (&paste->file);
  g_clear_pointer (&paste->pattern, life_pattern_free);
  g_free (paste->text);
}

static gboolean
parse_paste (gpointer data, LifeProgress *progress, GError **error)
{
  Paste *paste = data;

  paste->pattern = paste->file != NULL
                     ? life_pattern_load (paste->file, NULL, progress, error)
                     : life_pattern_parse (paste->text, -1, NULL, progress, error);
  return paste->pattern != NULL;
}

static void
tell_notices (GtkWidget *widget, GPtrArray *notices)
{
  g_autoptr (GString) text = g_string_new (notices->pdata[0]);

  for (guint i = 1; i < notices->len; i++)
    g_string_append_printf (text, "\n%s", (char *) notices->pdata[i]);
  life_notify (widget, text->str);
}

static void
finish_paste (gpointer widget, gpointer data, const GError *error)
{
  const Paste *paste = data;

  if (error != NULL)
    {
      life_dialog_show_error (widget, _ ("Could Not Paste"), error);
      return;
    }

  paste->pasted (widget, paste->pattern);
  if (paste->pattern->notices->len > 0)
    tell_notices (widget, paste->pattern->notices);
}

/* FALSE if value, which may be NULL, has neither text nor a file. */
static gboolean
take_content (Paste *paste, const GValue *value)
{
  if (value != NULL && G_VALUE_HOLDS_STRING (value))
    paste->text = g_value_dup_string (value);
  else if (value != NULL && g_value_get_boxed (value) != NULL)
    {
      g_autoptr (GSList) files = gdk_file_list_get_files (g_value_get_boxed (value));

      paste->file = g_object_ref (files->data);
    }
  return paste->text != NULL || paste->file != NULL;
}

static void
on_content_read (GObject *clipboard, GAsyncResult *result, gpointer data)
{
  Paste *paste = data;
  g_autoptr (GtkWidget) widget = g_weak_ref_get (&paste->widget);
  const GValue *value = gdk_clipboard_read_value_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (widget != NULL && take_content (paste, value))
    {
      g_autoptr (LifeProgress) progress =
        life_job_start (widget, parse_paste, finish_paste, paste, paste_free);

      life_notify_progress (widget, _ ("Pasting"), progress);
      return;
    }

  if (widget != NULL)
    life_notify (widget, _ ("The clipboard holds no text or file to paste"));
  paste_free (paste);
}

void
life_clipboard_paste (GtkWidget *widget,
                      void (*pasted) (GtkWidget *widget, const LifePattern *pattern))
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
