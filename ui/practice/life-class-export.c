#include "ui/practice/life-class-export.h"

#include "engine/base/life-file-replace.h"
#include "engine/base/life-file.h"
#include "engine/base/life-job.h"
#include "engine/practice/life-grades.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-notify.h"

#include <glib/gi18n.h>

typedef struct
{
  GPtrArray *submissions;
  GFile *file;
  char *name;
  GApplication *application; /* lives until the files are whole */
} ClassExport;

static void
export_free (gpointer data)
{
  g_autofree ClassExport *self = data;

  g_application_release (self->application);
  g_ptr_array_unref (self->submissions);
  g_object_unref (self->file);
  g_free (self->name);
}

static gboolean
write_csv (gpointer data, LifeProgress *progress, GError **error)
{
  ClassExport *self = data;
  g_autofree char *csv = life_grades_to_csv (self->submissions);

  return life_file_replace (self->file, &(LifeContent){ life_write_text, csv }, progress, error);
}

static gboolean
write_feedback (gpointer data, LifeProgress *progress, GError **error)
{
  ClassExport *self = data;

  return life_grades_write_feedback (self->submissions, self->file, progress, error);
}

static void
on_written (gpointer widget, gpointer data, const GError *error)
{
  ClassExport *self = data;
  g_autofree char *text = error != NULL ? g_strdup_printf (_ ("Could Not Export “%s”"), self->name)
                                        : g_strdup_printf (_ ("Exported “%s”"), self->name);

  if (error != NULL)
    life_dialog_show_error (widget, text, error);
  else
    life_notify (widget, text);
}

static void
start (GtkWidget *widget, GPtrArray *submissions, GFile *file, LifeJobWork write)
{
  ClassExport *self = g_new (ClassExport, 1);

  *self = (ClassExport){ g_ptr_array_ref (submissions), g_object_ref (file),
                         life_file_get_display_name (file), g_application_get_default () };
  g_application_hold (self->application);

  g_autoptr (LifeProgress) progress =
    life_job_start_writing (widget, write, on_written, self, export_free);

  life_notify_writing (widget, _ ("Exporting"), progress);
}

void
life_class_export_csv (GtkWidget *widget, GPtrArray *submissions, GFile *file)
{
  start (widget, submissions, file, write_csv);
}

void
life_class_export_feedback (GtkWidget *widget, GPtrArray *submissions, GFile *folder)
{
  start (widget, submissions, folder, write_feedback);
}
