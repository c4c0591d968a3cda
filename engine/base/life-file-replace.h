#pragma once

#include "engine/base/life-content.h"

/* Replaces file with content, all or nothing: after a failure, a cancel or a kill, the old file is
 * whole, and after success a local file is on the disk. g_file_replace() does not promise that: it
 * writes a new file in place, and on a share it truncates the old one. It blocks. */
gboolean
life_file_replace (GFile *file, const LifeContent *content, LifeProgress *progress, GError **error);

/* The same for a local text of Life's own, whose folder is made if need be. */
gboolean life_file_store (const char *path, const char *text, GError **error);
