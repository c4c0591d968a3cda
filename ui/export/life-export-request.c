#include "ui/export/life-export-request.h"

#include "engine/base/life-file.h"
#include "engine/base/life-job.h"
#include "ui/common/life-dialogs.h"
#include "ui/common/life-notify.h"

#include <glib/gi18n.h>

/* In characters. Even at four bytes each, the name fits every common file system. */
#define STEM_MAX 56

typedef struct
{
  LifeExportRequest *request;
  GFile *file;
  GApplication *application; /* held, so that closing the last window does not cut the file off */
} Writing;

LifeExportRequest *
life_export_request_new (const LifePattern *pattern, LifeSlides *slides)
{
  LifeExportRequest *self = g_atomic_rc_box_new0 (LifeExportRequest);

  self->export.pattern = life_pattern_copy (pattern);
  self->export.options = life_board_picture_defaults ();
  self->slides = slides != NULL ? life_slides_ref (slides) : NULL;
  return self;
}

LifeExportRequest *
life_export_request_ref (LifeExportRequest *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  LifeExportRequest *self = data;

  life_pattern_free ((LifePattern *) self->export.pattern);
  g_clear_pointer (&self->slides, life_slides_unref);
}

void
life_export_request_unref (LifeExportRequest *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

static char *
make_stem (const char *title)
{
  char *stem = g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), STEM_MAX));

  if (life_format_for_filename (stem) != NULL)
    *strrchr (stem, '.') = '\0';
  return g_strstrip (g_strdelimit (stem, "/\n\t", '-'));
}

char *
life_export_request_suggest_name (const LifeExportRequest *self, const char *title)
{
  g_autofree char *stem = make_stem (title);
  const char *extension = self->export.text_format != NULL ? self->export.text_format->extensions[0]
                                                           : self->export.picture_format->id;

  if (self->slides != NULL && self->n_steps == 1)
    /* Translators: a file name, from a pattern's name, a step's number and an extension. */
    return g_strdup_printf (_ ("%s, step %u.%s"), stem, self->first_step, extension);
  return g_strdup_printf ("%s.%s", stem, extension);
}

static gboolean
write_slides (GOutputStream *stream, gpointer data, LifeProgress *progress, GError **error)
{
  const LifeExportRequest *self = data;
  const LifeBoardPictureOptions *options = &self->export.options;

  return life_slides_write (self->slides, self->first_step, self->n_steps,
                            life_picture_theme_get_palette (options->theme), options->delay,
                            self->export.picture_format, stream, progress, error);
}

static gboolean
write_file (gpointer data, LifeProgress *progress, GError **error)
{
  Writing *writing = data;
  LifeExportRequest *self = writing->request;

  if (self->slides != NULL)
    return life_file_replace (writing->file, write_slides, self, progress, error);
  return life_file_replace (writing->file, life_export_write, &self->export, progress, error);
}

static void
report (gpointer window, gpointer data, const GError *error)
{
  const Writing *writing = data;
  g_autofree char *path = g_file_get_parse_name (writing->file);
  g_autofree char *name = g_path_get_basename (path);
  g_autofree char *text =
    g_strdup_printf (error == NULL ? _ ("Exported “%s”") : _ ("Could Not Export “%s”"), name);

  if (error == NULL)
    life_notify (window, text);
  else
    life_dialog_show_error (window, text, error);
}

static void
writing_free (gpointer data)
{
  g_autofree Writing *writing = data;

  life_export_request_unref (writing->request);
  g_object_unref (writing->file);
  g_application_release (writing->application);
  g_object_unref (writing->application);
}

void
life_export_request_start (LifeExportRequest *self, GFile *file, GtkWindow *window)
{
  Writing *writing = g_new (Writing, 1);

  *writing = (Writing){ life_export_request_ref (self), g_object_ref (file),
                        g_object_ref (G_APPLICATION (gtk_window_get_application (window))) };
  g_application_hold (writing->application);

  g_autoptr (LifeProgress) progress =
    life_job_start (window, write_file, report, writing, writing_free);

  life_notify_progress (GTK_WIDGET (window), _ ("Exporting"), progress);
}
