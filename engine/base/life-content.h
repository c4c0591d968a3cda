#pragma once

#include "engine/base/life-progress.h"

typedef gboolean (*LifeWriteFunc) (GOutputStream *stream,
                                   gpointer data,
                                   LifeProgress *progress,
                                   GError **error);

/* Something to be written, wherever to. All of this blocks. */
typedef struct
{
  LifeWriteFunc write;
  gpointer data;
  gboolean compress; /* with gzip */
} LifeContent;

/* These two leave open what they write to. */
gboolean life_content_write (const LifeContent *self,
                             GOutputStream *stream,
                             LifeProgress *progress,
                             GError **error);
gboolean life_content_write_descriptor (const LifeContent *self,
                                        int descriptor,
                                        LifeProgress *progress,
                                        GError **error);

GBytes *life_content_to_bytes (const LifeContent *self, LifeProgress *progress, GError **error);

/* A LifeWriteFunc whose data is a string. */
gboolean
life_write_text (GOutputStream *stream, gpointer text, LifeProgress *progress, GError **error);

/* It borrows bytes. */
LifeContent life_content_of_bytes (GBytes *bytes);
