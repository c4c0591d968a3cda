#pragma once

#include "engine/collection/life-collection.h"

/* A file or a folder in the tree of a collection. A folder holds its items, and no item may be
 * used once the top folder is gone. */
#define LIFE_TYPE_COLLECTION_ITEM (life_collection_item_get_type ())
G_DECLARE_FINAL_TYPE (LifeCollectionItem, life_collection_item, LIFE, COLLECTION_ITEM, GObject)

/* The top folder. It blocks. */
LifeCollectionItem *life_collection_item_new_tree (LifeCollection *collection);

/* For the top folder: the item of the file at a position of the collection, at any depth. */
LifeCollectionItem *life_collection_item_find (LifeCollectionItem *self, guint position);

LifeCollection *life_collection_item_get_collection (LifeCollectionItem *self);

/* The last part of its path. */
const char *life_collection_item_get_name (LifeCollectionItem *self);

/* NULL for the top folder. */
LifeCollectionItem *life_collection_item_get_parent (LifeCollectionItem *self);

/* Its place among the items of its parent. */
guint life_collection_item_get_index (LifeCollectionItem *self);

/* A folder's items, with the folders first. NULL for a file. */
GListModel *life_collection_item_get_children (LifeCollectionItem *self);

/* For a file: its position in the collection. */
guint life_collection_item_get_position (LifeCollectionItem *self);
