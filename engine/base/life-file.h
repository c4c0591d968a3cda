#pragma once

#include "engine/base/life-progress.h"

typedef gboolean (*LifeWriteFunc) (GOutputStream *stream,
                                   gpointer data,
                                   LifeProgress *progress,
                                   GError **error);

/* Replaces file with what write produces, all or nothing: after a failure, a cancel or a kill,
 * the old file is whole. g_file_replace() does not promise that: it writes a new file in place,
 * and a kill leaves its temporary file behind. It blocks. */
gboolean life_file_replace (
  GFile *file, LifeWriteFunc write, gpointer data, LifeProgress *progress, GError **error);

/* Writes to a descriptor, and leaves it open. */
gboolean life_file_write_descriptor (
  int descriptor, LifeWriteFunc write, gpointer data, LifeProgress *progress, GError **error);

/* Like g_file_read(), but an error gives the cause alone: whoever shows it names the file. */
GInputStream *life_file_open (GFile *file, LifeProgress *progress, GError **error);

/* The last part of a file's name, as UTF-8. It does no I/O. */
char *life_file_get_display_name (GFile *file);
