#pragma once

#include "engine/base/life-progress.h"

/* Reads ZIP archives in place. All of it blocks. */

/* path is UTF-8. Several files may have the same one, and copy counts those from 0. */
typedef gboolean (*LifeZipFunc) (
  const char *path, guint copy, guint64 size, gpointer data, GError **error);

/* Calls func for each regular file, until that fails. */
gboolean life_zip_list (
  GFile *file, LifeZipFunc func, gpointer data, LifeProgress *progress, GError **error);

/* Gets a file that is open, and of which nothing has been unpacked yet. */
typedef void (*LifeZipVisitor) (const char *path, guint copy, GInputStream *stream, gpointer data);

/* Opens the archive once, and calls visit for each regular file that can be opened. */
gboolean life_zip_visit (
  GFile *file, LifeZipVisitor visit, gpointer data, LifeProgress *progress, GError **error);

/* The stream unpacks only as much as is read from it. */
GInputStream *
life_zip_open (GFile *file, const char *path, guint copy, LifeProgress *progress, GError **error);
