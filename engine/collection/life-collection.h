#pragma once

#include "engine/base/life-progress.h"
#include "engine/formats/life-pattern.h"

/* The pattern files in a folder or a ZIP archive, and in the folders within it. Immutable, so any
 * thread may hold one. Nothing is extracted to disk. */
#define LIFE_TYPE_COLLECTION (life_collection_get_type ())
G_DECLARE_FINAL_TYPE (LifeCollection, life_collection, LIFE, COLLECTION, GObject)

#define LIFE_COLLECTION_FILES_MAX 100000
#define LIFE_COLLECTION_DEPTH_MAX 32

/* The position of no file. */
#define LIFE_COLLECTION_NOWHERE G_MAXUINT

typedef struct
{
  char *path;   /* from the top */
  guint copy;   /* how many files before it in an archive have that path */
  char *id;     /* unique in the collection, and the same when it is listed again */
  char *name;   /* the path as UTF-8 */
  guint64 size; /* in bytes, outside the archive */
  char *order;  /* private */
} LifeCollectionFile;

/* Whether it is a folder, or has the name of an archive. */
gboolean life_collection_suits (GFile *place);

/* Lists the files by name, and reads none. It blocks. */
LifeCollection *life_collection_list (GFile *place, LifeProgress *progress, GError **error);

guint life_collection_get_size (LifeCollection *self);
const LifeCollectionFile *life_collection_get (LifeCollection *self, guint position);

/* The position of the file with that id. */
guint life_collection_find (LifeCollection *self, const char *id);

/* NULL for a file in an archive. */
GFile *life_collection_dup_file (LifeCollection *self, guint position);

/* It blocks. */
LifePattern *
life_collection_read (LifeCollection *self, guint position, LifeProgress *progress, GError **error);

typedef void (*LifeCollectionVisitor) (guint position,
                                       GInputStream *stream,
                                       gpointer data,
                                       LifeProgress *progress);

/* Calls visit for each file that can be opened, in one pass through an archive. It blocks. */
gboolean life_collection_visit (LifeCollection *self,
                                LifeCollectionVisitor visit,
                                gpointer data,
                                LifeProgress *progress,
                                GError **error);
