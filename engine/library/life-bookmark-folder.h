#pragma once

#include "engine/base/life-progress.h"
#include "engine/library/life-bookmark.h"

/* How bookmarks lie on disk: ordinary pattern files in one folder. All of this blocks. */

/* Adds a LifeBookmark to bookmarks for each file that can be read, and a sentence to problems for
 * each that cannot. Damaged files move to the subfolder "damaged". What was hidden is deleted. */
gboolean life_bookmark_folder_read (
  GFile *folder, GPtrArray *bookmarks, GPtrArray *problems, LifeProgress *progress, GError **error);

/* Writes a new file, and makes the folder if need be. */
LifeBookmark *life_bookmark_folder_add (GFile *folder,
                                        const LifePattern *pattern,
                                        LifeProgress *progress,
                                        GError **error);

LifeBookmark *life_bookmark_folder_rename (LifeBookmark *bookmark,
                                           const char *name,
                                           LifeProgress *progress,
                                           GError **error);

/* A hidden bookmark can be brought back until the folder is next read. */
gboolean life_bookmark_folder_hide (LifeBookmark *bookmark, GError **error);
gboolean life_bookmark_folder_unhide (LifeBookmark *bookmark, GError **error);
