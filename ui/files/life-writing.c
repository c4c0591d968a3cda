#include "ui/files/life-writing.h"

#include "engine/base/life-file.h"
#include "engine/base/life-job.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-notify.h"

#include <glib/gi18n.h>

typedef struct
{
  GFile *file;
  LifeFileWriter write;
  gpointer data;
  GDestroyNotify free_data;
  GApplication *application;
} FileWriting;

static void
writing_free (gpointer data)
{
  g_autofree FileWriting *self = data;

  g_application_release (self->application);
  self->free_data (self->data);
  g_object_unref (self->file);
}

static gboolean
run (gpointer data, LifeProgress *progress, GError **error)
{
  FileWriting *self = data;

  return self->write (self->file, self->data, progress, error);
}

static void
on_written (gpointer widget, gpointer data, const GError *error)
{
  g_autofree char *name = life_file_get_display_name (((FileWriting *) data)->file);
  g_autofree char *text = error != NULL ? g_strdup_printf (_ ("Could Not Export “%s”"), name)
                                        : g_strdup_printf (_ ("Exported “%s”"), name);

  if (error != NULL)
    life_dialog_show_error (widget, text, error);
  else
    life_notify (widget, text);
}

void
life_writing_start (
  GtkWidget *widget, GFile *file, LifeFileWriter write, gpointer data, GDestroyNotify free_data)
{
  FileWriting *self = g_new (FileWriting, 1);

  *self =
    (FileWriting){ g_object_ref (file), write, data, free_data, g_application_get_default () };
  g_application_hold (self->application);

  g_autoptr (LifeProgress) progress =
    life_job_start_writing (widget, run, on_written, self, writing_free);

  life_notify_writing (widget, _ ("Exporting"), progress);
}
