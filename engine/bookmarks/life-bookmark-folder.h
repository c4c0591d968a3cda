#pragma once

#include "engine/base/life-progress.h"
#include "engine/bookmarks/life-bookmark.h"

/* How bookmarks lie on disk: ordinary pattern files in one local folder. All of this blocks. */

/* Adds a LifeBookmark to bookmarks for each file that can be read, and a sentence to problems for
 * each that cannot. Damaged files move to the subfolder "damaged". */
gboolean life_bookmark_folder_read (
  GFile *folder, GPtrArray *bookmarks, GPtrArray *problems, LifeProgress *progress, GError **error);

/* Writes a new file, and makes the folder if need be. */
LifeBookmark *life_bookmark_folder_add (GFile *folder,
                                        const LifePattern *pattern,
                                        LifeProgress *progress,
                                        GError **error);

/* Leaves the file as it is. */
LifeBookmark *
life_bookmark_folder_rename (LifeBookmark *bookmark, const char *name, GError **error);

/* Sends the file to the trash. It can be restored until the folder is next read. */
gboolean life_bookmark_folder_remove (LifeBookmark *bookmark, GError **error);
gboolean life_bookmark_folder_restore (LifeBookmark *bookmark, GError **error);
