#pragma once

#include "engine/base/life-progress.h"

typedef gboolean (*LifeWriteFunc) (GOutputStream *stream,
                                   gpointer data,
                                   LifeProgress *progress,
                                   GError **error);

/* Replaces file with what write produces, all or nothing: after a failure, a cancel or a kill,
 * the old file is whole. It blocks. */
gboolean life_file_replace (
  GFile *file, LifeWriteFunc write, gpointer data, LifeProgress *progress, GError **error);

/* Writes to a descriptor, and leaves it open. */
gboolean life_file_write_descriptor (
  int descriptor, LifeWriteFunc write, gpointer data, LifeProgress *progress, GError **error);

/* Like g_file_read(), but an error gives the cause alone: whoever shows it names the file. */
GInputStream *life_file_open (GFile *file, LifeProgress *progress, GError **error);
