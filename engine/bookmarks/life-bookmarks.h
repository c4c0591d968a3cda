#pragma once

#include "engine/base/life-progress.h"
#include "engine/bookmarks/life-bookmark.h"

/* The bookmarks of one folder, as a GListModel of LifeBookmark, oldest first. Changes are made on
 * a worker in the order asked for, and show in the list once they are on disk. An id that is not
 * there by then is ignored. For the main thread only.
 *
 * Signals:
 *   added (LifeBookmark), removed (LifeBookmark)
 *   known (LifeBookmark)      nothing was added, since this one holds the same board and notes
 *   saving (LifeProgress)     a file is being written, which can be cancelled
 *   failed (heading, text)    also for each damaged file that reading came upon */
#define LIFE_TYPE_BOOKMARKS (life_bookmarks_get_type ())
G_DECLARE_FINAL_TYPE (LifeBookmarks, life_bookmarks, LIFE, BOOKMARKS, GObject)

/* Begins to read folder, which need not exist. */
LifeBookmarks *life_bookmarks_new (GFile *folder);

/* The user's own, which all windows share. */
LifeBookmarks *life_bookmarks_get_default (void);

/* Borrowed, or NULL. */
LifeBookmark *life_bookmarks_find (LifeBookmarks *self, const char *id);

gboolean life_bookmarks_have (LifeBookmarks *self, LifeBoard *board);

/* pattern must have a name. A number is added to it if another bookmark has the same. */
void life_bookmarks_add (LifeBookmarks *self, const LifePattern *pattern);
void life_bookmarks_rename (LifeBookmarks *self, const char *id, const char *name);
void life_bookmarks_remove (LifeBookmarks *self, const char *id);

/* Undoes a removal. */
void life_bookmarks_restore (LifeBookmarks *self, const char *id);

gboolean life_bookmarks_is_busy (LifeBookmarks *self);
