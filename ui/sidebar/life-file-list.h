#pragma once

#include "engine/collection/life-collection-item.h"
#include "ui/common/life-keys.h"

#include <adwaita.h>

/* Shows a collection as a tree, or some of its files as a flat list. It reads a file for its
 * thumbnail only once its row is in sight. Files are named by their position in the collection.
 *
 * Signals:
 *   selected (guint)      the user has gone to a file
 *   chosen ()             by a double click or Enter on a file
 *   stamp (LifeBoard *) */
#define LIFE_TYPE_FILE_LIST (life_file_list_get_type ())
G_DECLARE_FINAL_TYPE (LifeFileList, life_file_list, LIFE, FILE_LIST, AdwBin)

extern const LifeKey life_browser_keys[];

/* Empties the list, until one of the next two is called. top may be NULL. */
void life_file_list_set_top (LifeFileList *self, LifeCollectionItem *top);

void life_file_list_show_tree (LifeFileList *self);
void life_file_list_show_files (LifeFileList *self, GArray *positions);

/* Selects a file, or with LIFE_COLLECTION_NOWHERE none, without the signal. */
void life_file_list_mark (LifeFileList *self, guint position);

/* Goes to the first file as the user would, and focuses it. FALSE if there is none. */
gboolean life_file_list_select_first (LifeFileList *self);
