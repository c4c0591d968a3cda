#include "ui/paint/pictures/life-picture-writer.h"

#include "engine/base/life-error.h"

#include <glib/gi18n.h>
#include <math.h>

guint
life_picture_get_delay (const LifePicture *self, guint frame)
{
  return frame == 0 ? MAX (self->hold, self->delay) : self->delay;
}

gboolean
life_picture_writer_put (LifePictureWriter *self, const guint8 *bytes, gsize length)
{
  return self->error == NULL && !life_progress_is_cancelled (self->progress, &self->error) &&
         g_output_stream_write_all (self->stream, bytes, length, NULL,
                                    life_progress_get_cancellable (self->progress), &self->error);
}

gboolean
life_picture_writer_begin_frame (LifePictureWriter *self, guint frame)
{
  life_progress_set_fraction (self->progress, (double) frame / self->picture->n_frames);
  return self->error == NULL && !life_progress_is_cancelled (self->progress, &self->error);
}

void
life_picture_set_failure (GError **error, const char *cause)
{
  /* Translators: %s is the cause, such as "out of memory". */
  g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT, _ ("The picture could not be made: %s"), cause);
}

void
life_picture_writer_fail (LifePictureWriter *self, const char *cause)
{
  if (self->error == NULL)
    life_picture_set_failure (&self->error, cause);
}

gboolean
life_picture_paint (
  const LifePicture *self, cairo_surface_t *surface, guint frame, double scale, GError **error)
{
  g_autoptr (cairo_t) cr = cairo_create (surface);

  cairo_scale (cr, scale, scale);
  if (!self->paint (cr, frame, self->data, error))
    return FALSE;
  if (cairo_status (cr) == CAIRO_STATUS_SUCCESS)
    return TRUE;

  life_picture_set_failure (error, cairo_status_to_string (cairo_status (cr)));
  return FALSE;
}

cairo_surface_t *
life_picture_render (const LifePicture *self, guint frame, double scale, GError **error)
{
  g_autoptr (cairo_surface_t) surface =
    cairo_image_surface_create (CAIRO_FORMAT_ARGB32, (int) MAX (1, round (self->width * scale)),
                                (int) MAX (1, round (self->height * scale)));

  if (!life_picture_paint (self, surface, frame, scale, error))
    return NULL;

  cairo_surface_flush (surface);
  return g_steal_pointer (&surface);
}
