#pragma once

#include "engine/formats/life-pattern.h"

#include <gio/gio.h>

/* A kept board. It is immutable, so any thread may hold one: renaming makes another. */
#define LIFE_TYPE_BOOKMARK (life_bookmark_get_type ())
G_DECLARE_FINAL_TYPE (LifeBookmark, life_bookmark, LIFE, BOOKMARK, GObject)

/* Copies pattern, and names it after the file if it has no name. */
LifeBookmark *life_bookmark_new (GFile *file, const LifePattern *pattern);

/* "bookmark:" and the name of its file. */
const char *life_bookmark_get_id (LifeBookmark *self);
GFile *life_bookmark_get_file (LifeBookmark *self);
const LifePattern *life_bookmark_get_pattern (LifeBookmark *self);

/* Whether it keeps this board. It is quick, at the price that it misses a copy of a huge one. */
gboolean life_bookmark_has_board (LifeBookmark *self, LifeBoard *board);
