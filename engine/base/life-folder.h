#pragma once

#include <glib.h>

/* The names in a local folder that start with prefix, sorted. Empty if it cannot be read. */
GStrv life_folder_list (const char *path, const char *prefix);

/* Makes a local folder and those above it, for their owner alone. It blocks. */
gboolean life_folder_make (const char *path, GError **error);

/* Puts the name of a new or renamed local file on the disk, where its folder allows. It blocks. */
void life_folder_flush_name (const char *path);
