#pragma once

#include "engine/base/life-progress.h"

/* A tag tells whether a file has changed. It is a checksum, since GIO's entity tag is a time: that
 * changes when a file is only touched or synced, and misses two writes in one tick. A file that is
 * missing, or is a pipe or a device, has nothing to lose and this tag. */
#define LIFE_FILE_TAG_NOTHING "nothing"

/* A file larger than size_max is not read, and is told by its size alone. It blocks. */
char *life_file_read_tag (GFile *file, gsize size_max, LifeProgress *progress, GError **error);
char *life_file_tag_bytes (GBytes *bytes);
