#pragma once

#include "ui/paint/pictures/life-picture.h"

/* What the writers of picture formats share. Private to this folder. */
typedef struct
{
  const LifePicture *picture;
  GOutputStream *stream;
  LifeProgress *progress;
  GError *error; /* the first one, since encoders pass on no more than a status */
} LifePictureWriter;

/* Each returns FALSE once the writer has an error. */
gboolean life_picture_writer_put (LifePictureWriter *self, const guint8 *bytes, gsize length);
gboolean life_picture_writer_begin_frame (LifePictureWriter *self, guint frame);

gboolean life_picture_paint (
  const LifePicture *self, cairo_surface_t *surface, guint frame, double scale, GError **error);
void life_picture_set_failure (GError **error, const char *cause);

/* Sets the error, unless there is one, for an encoder that gave up by itself. */
void life_picture_writer_fail (LifePictureWriter *self, const char *cause);

void life_gif_write (LifePictureWriter *writer);
