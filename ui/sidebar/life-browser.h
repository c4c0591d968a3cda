#pragma once

#include "engine/document/life-document.h"

#include "ui/common/life-keys.h"

#include <adwaita.h>

/* The files of a folder or a ZIP archive. Choosing one loads it into the document. It reads a file
 * for its thumbnail only once its row is in sight.
 *
 * Signals:
 *   changed ()            the place, or the file chosen in it
 *   chosen ()             the user is done choosing, by a double click or Enter
 *   stamp (LifeBoard *) */
#define LIFE_TYPE_BROWSER (life_browser_get_type ())
G_DECLARE_FINAL_TYPE (LifeBrowser, life_browser, LIFE, BROWSER, AdwBin)

extern const LifeKey life_browser_keys[];

/* Once, before it is shown. */
void life_browser_mark (LifeBrowser *self, GFile *file, const char *source);

/* path is the id of a file in the collection, or NULL. That is marked as the present file without
 * being loaded. */
void life_browser_open (LifeBrowser *self, GFile *place, const char *path);

/* Either may be NULL. */
GFile *life_browser_get_place (LifeBrowser *self);
const char *life_browser_get_path (LifeBrowser *self);

/* Shows only the files that have each word in their path. */
void life_browser_search (LifeBrowser *self, const char *text);

/* Loads the first of them, and focuses it. FALSE if there is none. */
gboolean life_browser_choose_first (LifeBrowser *self);
