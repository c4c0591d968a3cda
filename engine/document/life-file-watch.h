#pragma once

#include "engine/document/life-document.h"

/* Looks at a document's file in the background whenever that may have changed, and tells the
 * document what it finds. Files on shares report no changes, so it looks at those only once. */
#define LIFE_TYPE_FILE_WATCH (life_file_watch_get_type ())
G_DECLARE_FINAL_TYPE (LifeFileWatch, life_file_watch, LIFE, FILE_WATCH, GObject)

LifeFileWatch *life_file_watch_new (LifeDocument *document);
