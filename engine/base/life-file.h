#pragma once

#include "engine/base/life-content.h"

/* Like g_file_read(), but an error gives the cause alone: whoever shows it names the file. */
GInputStream *life_file_open (GFile *file, LifeProgress *progress, GError **error);

/* The last part of a file's name, as UTF-8. It does no I/O. */
char *life_file_get_display_name (GFile *file);

/* The names in a local folder that start with prefix, sorted. Empty if it cannot be read. */
GStrv life_folder_list (const char *path, const char *prefix);

/* Makes a local folder and those above it, for their owner alone. It blocks. */
gboolean life_folder_make (const char *path, GError **error);

/* Puts the name of a new or renamed local file on the disk, where its folder allows. It blocks. */
void life_file_flush_name (const char *path);

/* A tag tells whether a file has changed. It is a checksum, since GIO's entity tag is a time: that
 * changes when a file is only touched or synced, and misses two writes in one tick. A file that is
 * missing, or is a pipe or a device, has nothing to lose and this tag. */
#define LIFE_FILE_TAG_NOTHING "nothing"

/* A file larger than size_max is not read, and is told by its size alone. It blocks. */
char *life_file_read_tag (GFile *file, gsize size_max, LifeProgress *progress, GError **error);
char *life_file_tag_bytes (GBytes *bytes);

/* Replaces file with content, all or nothing: after a failure, a cancel or a kill, the old file is
 * whole, and after success a local file is on the disk. g_file_replace() does not promise that: it
 * writes a new file in place, and on a share it truncates the old one. It blocks. */
gboolean
life_file_replace (GFile *file, const LifeContent *content, LifeProgress *progress, GError **error);

/* The same for a local text of Life's own, whose folder is made if need be. */
gboolean life_file_store (const char *path, const char *text, GError **error);
