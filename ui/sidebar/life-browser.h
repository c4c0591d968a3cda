#pragma once

#include "engine/document/life-snapshot.h"
#include "ui/sidebar/life-file-list.h"

/* The files of a folder or a ZIP archive, with a search. Going to one reads it.
 *
 * Signals:
 *   changed ()                       the place, or the file chosen in it
 *   opened (const LifeSnapshot *)    a chosen file has been read. A member of an archive has no
 *                                    file, and the source "archive:URI#ID", with the id escaped
 *   chosen ()                        the user is done choosing, by a double click or Enter
 *   stamp (LifeBoard *) */
#define LIFE_TYPE_BROWSER (life_browser_get_type ())
G_DECLARE_FINAL_TYPE (LifeBrowser, life_browser, LIFE, BROWSER, AdwBin)

/* path is the id of a file in the collection, or NULL. That is marked as the present file without
 * being read. */
void life_browser_open (LifeBrowser *self, GFile *place, const char *path);

/* Marks the file of a snapshot with this file and source, either of which may be NULL, without
 * reading it. If the collection does not have it, none is marked. */
void life_browser_mark (LifeBrowser *self, GFile *file, const char *source);

/* Either may be NULL. */
GFile *life_browser_get_place (LifeBrowser *self);
const char *life_browser_get_path (LifeBrowser *self);

/* Lists the files that have each word in their path, name, author or comments, the best first.
 * Without words, the tree is back. */
void life_browser_search (LifeBrowser *self, const char *text);

/* Reads the first of them, and focuses it. FALSE if there is none. */
gboolean life_browser_choose_first (LifeBrowser *self);
