#pragma once

#include "engine/base/life-progress.h"

/* Like g_file_read(), but an error gives the cause alone: whoever shows it names the file. */
GInputStream *life_file_open (GFile *file, LifeProgress *progress, GError **error);

/* The last part of a file's name, as UTF-8. It does no I/O. */
char *life_file_get_display_name (GFile *file);
