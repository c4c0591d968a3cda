#include "engine/collection/life-collection-item.h"

#include <string.h>

struct _LifeCollectionItem
{
  GObject parent_instance;

  LifeCollection *collection;
  LifeCollectionItem *parent;
  char *name;
  guint index;
  guint position;
  GListStore *children;
  GHashTable *folders; /* those among the children, by name */
  GPtrArray *files;    /* of the whole collection, for the top folder */
};

G_DEFINE_FINAL_TYPE (LifeCollectionItem, life_collection_item, G_TYPE_OBJECT)

static void
life_collection_item_finalize (GObject *object)
{
  LifeCollectionItem *self = LIFE_COLLECTION_ITEM (object);

  g_clear_pointer (&self->files, g_ptr_array_unref);
  g_clear_pointer (&self->folders, g_hash_table_unref);
  g_clear_object (&self->children);
  g_object_unref (self->collection);
  g_free (self->name);

  G_OBJECT_CLASS (life_collection_item_parent_class)->finalize (object);
}

static void
life_collection_item_class_init (LifeCollectionItemClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_collection_item_finalize;
}

static void
life_collection_item_init (LifeCollectionItem *self)
{
}

static LifeCollectionItem *
create_item (LifeCollection *collection, LifeCollectionItem *parent, const char *name)
{
  LifeCollectionItem *self = g_object_new (LIFE_TYPE_COLLECTION_ITEM, NULL);

  self->collection = g_object_ref (collection);
  self->parent = parent;
  self->name = g_strdup (name);
  return self;
}

static LifeCollectionItem *
create_folder (LifeCollection *collection, LifeCollectionItem *parent, const char *name)
{
  LifeCollectionItem *self = create_item (collection, parent, name);

  self->children = g_list_store_new (LIFE_TYPE_COLLECTION_ITEM);
  self->folders = g_hash_table_new (g_str_hash, g_str_equal);
  return self;
}

static void
join_parent (LifeCollectionItem *self)
{
  self->index = g_list_model_get_n_items (G_LIST_MODEL (self->parent->children));
  g_list_store_append (self->parent->children, self);
}

static LifeCollectionItem *
ensure_folder (LifeCollectionItem *self, const char *name)
{
  if (!g_hash_table_contains (self->folders, name))
    {
      g_autoptr (LifeCollectionItem) folder = create_folder (self->collection, self, name);

      join_parent (folder);
      g_hash_table_insert (self->folders, folder->name, folder);
    }
  return g_hash_table_lookup (self->folders, name);
}

/* In an archive, a path may have empty parts, and any depth. */
static LifeCollectionItem *
create_file (LifeCollectionItem *top, guint position)
{
  g_auto (GStrv) parts = g_strsplit (life_collection_get (top->collection, position)->name, "/",
                                     LIFE_COLLECTION_DEPTH_MAX + 1);
  LifeCollectionItem *folder = top;
  char **part = parts;

  for (; part[1] != NULL; part++)
    if (**part != '\0' && !g_str_equal (*part, "."))
      folder = ensure_folder (folder, *part);

  LifeCollectionItem *file = create_item (top->collection, folder, *part);

  file->position = position;
  return file;
}

LifeCollectionItem *
life_collection_item_new_tree (LifeCollection *collection)
{
  LifeCollectionItem *self = create_folder (collection, NULL, "");

  self->files = g_ptr_array_new_with_free_func (g_object_unref);
  for (guint i = 0; i < life_collection_get_size (collection); i++)
    g_ptr_array_add (self->files, create_file (self, i));

  /* By now each folder has its folders. */
  for (guint i = 0; i < self->files->len; i++)
    join_parent (self->files->pdata[i]);
  return self;
}

LifeCollectionItem *
life_collection_item_find (LifeCollectionItem *self, guint position)
{
  g_return_val_if_fail (self->files != NULL && position < self->files->len, NULL);

  return self->files->pdata[position];
}

LifeCollection *
life_collection_item_get_collection (LifeCollectionItem *self)
{
  return self->collection;
}

const char *
life_collection_item_get_name (LifeCollectionItem *self)
{
  return self->name;
}

LifeCollectionItem *
life_collection_item_get_parent (LifeCollectionItem *self)
{
  return self->parent;
}

guint
life_collection_item_get_index (LifeCollectionItem *self)
{
  return self->index;
}

GListModel *
life_collection_item_get_children (LifeCollectionItem *self)
{
  return (GListModel *) self->children;
}

guint
life_collection_item_get_position (LifeCollectionItem *self)
{
  return self->position;
}
