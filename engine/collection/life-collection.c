#include "engine/collection/life-collection.h"

#include "engine/base/life-error.h"
#include "engine/base/life-file-name.h"
#include "engine/base/life-file.h"
#include "engine/base/life-i18n.h"
#include "engine/base/life-zip.h"
#include "engine/formats/life-pattern-io.h"

struct _LifeCollection
{
  GObject parent_instance;

  GFile *place;
  gboolean is_archive;
  GArray *files;
  GHashTable *by_id;
  GHashTable *rule_paths; /* of an archive, by the last part of each */
};

typedef struct
{
  LifeCollection *collection;
  LifeCollectionVisitor visit;
  gpointer data;
  LifeProgress *progress;
  guint n_visited;
} Tour;

G_DEFINE_FINAL_TYPE (LifeCollection, life_collection, G_TYPE_OBJECT)

static void
file_clear (gpointer data)
{
  LifeCollectionFile *file = data;

  g_free (file->path);
  g_free (file->id);
  g_free (file->name);
  g_free (file->order);
}

static void
life_collection_finalize (GObject *object)
{
  g_object_unref (LIFE_COLLECTION (object)->place);
  g_hash_table_unref (LIFE_COLLECTION (object)->by_id);
  g_hash_table_unref (LIFE_COLLECTION (object)->rule_paths);
  g_array_unref (LIFE_COLLECTION (object)->files);

  G_OBJECT_CLASS (life_collection_parent_class)->finalize (object);
}

static void
life_collection_class_init (LifeCollectionClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_collection_finalize;
}

static void
life_collection_init (LifeCollection *self)
{
  self->files = g_array_new (FALSE, FALSE, sizeof (LifeCollectionFile));
  g_array_set_clear_func (self->files, file_clear);
  self->rule_paths = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_free);
  self->by_id = g_hash_table_new (g_str_hash, g_str_equal);
}

static gboolean
is_folder (GFile *place)
{
  return g_file_query_file_type (place, G_FILE_QUERY_INFO_NONE, NULL) == G_FILE_TYPE_DIRECTORY;
}

gboolean
life_collection_suits (GFile *place)
{
  g_autofree char *name = life_file_get_display_name (place);
  g_autofree char *extension = life_file_name_get_extension (name);

  return g_str_equal (extension, "zip") || (g_file_is_native (place) && is_folder (place));
}

/* macOS puts a hidden twin of each file into the archives that it makes. */
static gboolean
is_pattern (const char *path)
{
  g_autofree char *extension = life_file_name_get_extension (path);

  if (*path == '.' && path[1] != '/')
    return FALSE;
  if (strstr (path, "/.") != NULL)
    return FALSE;
  for (const LifeFormat *const *format = life_formats (); *format != NULL; format++)
    if (g_strv_contains ((*format)->extensions, extension))
      return TRUE;
  return g_str_equal (extension, "txt");
}

/* No pattern's own path ends in a number. */
static char *
make_id (const char *path, guint copy)
{
  return copy == 0 ? g_strdup (path) : g_strdup_printf ("%s/%u", path, copy);
}

static void
note_rule (LifeCollection *self, const char *path)
{
  if ((g_str_has_suffix (path, ".rule") || g_str_has_suffix (path, ".table") ||
       g_str_has_suffix (path, ".tree")) &&
      strstr (path, "__MACOSX/") == NULL)
    g_hash_table_insert (self->rule_paths, g_path_get_basename (path), g_strdup (path));
}

static gboolean
add_file (const char *path, guint copy, guint64 size, gpointer data, GError **error)
{
  LifeCollection *self = data;
  g_autofree char *name = self->is_archive ? g_strdup (path) : g_filename_display_name (path);

  if (self->is_archive)
    note_rule (self, path);
  if (!is_pattern (name))
    return TRUE;
  if (self->files->len == LIFE_COLLECTION_FILES_MAX)
    {
      g_autofree char *limit = life_count_format (LIFE_COLLECTION_FILES_MAX);

      g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT, _ ("It holds more than %s patterns"),
                   limit);
      return FALSE;
    }

  /* Such keys are slow to make, but quick to compare. */
  char *order = g_utf8_collate_key_for_filename (name, -1);
  LifeCollectionFile file = { g_strdup (path),         copy, make_id (path, copy),
                              g_steal_pointer (&name), size, order };

  g_array_append_val (self->files, file);
  return TRUE;
}

static gboolean
add_folder (
  LifeCollection *self, GFile *folder, guint depth, LifeProgress *progress, GError **error)
{
  GCancellable *cancellable = life_progress_get_cancellable (progress);
  g_autoptr (GFileEnumerator) children = g_file_enumerate_children (
    folder, "standard::name,standard::type,standard::size,standard::is-symlink",
    G_FILE_QUERY_INFO_NONE, cancellable, depth == 0 ? error : NULL);
  GFileInfo *info;
  GFile *child;

  /* A folder within that cannot be read does not keep the others from the user. */
  if (children == NULL)
    return depth > 0;

  while (g_file_enumerator_iterate (children, &info, &child, cancellable, error))
    {
      if (info == NULL)
        return TRUE;

      g_autofree char *path = g_file_get_relative_path (self->place, child);
      GFileType type = g_file_info_get_file_type (info);
      gboolean descends = type == G_FILE_TYPE_DIRECTORY && depth < LIFE_COLLECTION_DEPTH_MAX &&
                          *g_file_info_get_name (info) != '.' && !g_file_info_get_is_symlink (info);

      if ((descends && !add_folder (self, child, depth + 1, progress, error)) ||
          (type == G_FILE_TYPE_REGULAR &&
           !add_file (path, 0, g_file_info_get_size (info), self, error)))
        break;
    }
  return FALSE;
}

static int
compare_files (gconstpointer a, gconstpointer b)
{
  return strcmp (((const LifeCollectionFile *) a)->order, ((const LifeCollectionFile *) b)->order);
}

LifeCollection *
life_collection_list (GFile *place, LifeProgress *progress, GError **error)
{
  g_autoptr (LifeCollection) self = g_object_new (LIFE_TYPE_COLLECTION, NULL);

  self->place = g_object_ref (place);
  self->is_archive = !is_folder (place);
  if (self->is_archive ? !life_zip_list (place, add_file, self, progress, error)
                       : !add_folder (self, place, 0, progress, error))
    return NULL;

  g_array_sort (self->files, compare_files);
  for (guint i = 0; i < self->files->len; i++)
    g_hash_table_insert (self->by_id, life_collection_get (self, i)->id, GUINT_TO_POINTER (i));
  return g_steal_pointer (&self);
}

guint
life_collection_get_size (LifeCollection *self)
{
  return self->files->len;
}

const LifeCollectionFile *
life_collection_get (LifeCollection *self, guint position)
{
  g_return_val_if_fail (position < self->files->len, NULL);

  return &g_array_index (self->files, LifeCollectionFile, position);
}

guint
life_collection_find (LifeCollection *self, const char *id)
{
  gpointer position;

  return g_hash_table_lookup_extended (self->by_id, id, NULL, &position)
           ? GPOINTER_TO_UINT (position)
           : LIFE_COLLECTION_NOWHERE;
}

GFile *
life_collection_dup_file (LifeCollection *self, guint position)
{
  return self->is_archive
           ? NULL
           : g_file_resolve_relative_path (self->place, life_collection_get (self, position)->path);
}

static GInputStream *
open_rule (const char *file_name, gpointer collection)
{
  LifeCollection *self = collection;
  const char *path = g_hash_table_lookup (self->rule_paths, file_name);

  return path != NULL ? life_zip_open (self->place, path, 0, NULL, NULL) : NULL;
}

LifePattern *
life_collection_read (LifeCollection *self, guint position, LifeProgress *progress, GError **error)
{
  g_autoptr (GFile) file = life_collection_dup_file (self, position);
  const LifeCollectionFile *member = life_collection_get (self, position);
  g_autoptr (GInputStream) stream =
    file != NULL ? life_file_open (file, progress, error)
                 : life_zip_open (self->place, member->path, member->copy, progress, error);
  LifeReadOptions options = { .places = { .open_near = open_rule, .pattern = self } };

  if (file != NULL)
    options.places = life_rule_places_beside (file);
  return stream != NULL ? life_pattern_read_full (stream, &options, progress, error) : NULL;
}

static void
visit_file (Tour *tour, guint position, GInputStream *stream)
{
  tour->visit (position, stream, tour->data, tour->progress);
  life_progress_set_fraction (tour->progress,
                              (double) ++tour->n_visited / tour->collection->files->len);
}

static void
visit_member (const char *path, guint copy, GInputStream *stream, gpointer data)
{
  Tour *tour = data;
  g_autofree char *id = make_id (path, copy);
  guint position = life_collection_find (tour->collection, id);

  if (position != LIFE_COLLECTION_NOWHERE)
    visit_file (tour, position, stream);
}

gboolean
life_collection_visit (LifeCollection *self,
                       LifeCollectionVisitor visit,
                       gpointer data,
                       LifeProgress *progress,
                       GError **error)
{
  Tour tour = { self, visit, data, progress };

  if (self->is_archive)
    return life_zip_visit (self->place, visit_member, &tour, progress, error);

  for (guint i = 0; i < self->files->len; i++)
    {
      g_autoptr (GFile) file = life_collection_dup_file (self, i);
      g_autoptr (GInputStream) stream = life_file_open (file, progress, NULL);

      if (life_progress_is_cancelled (progress, error))
        return FALSE;
      if (stream != NULL)
        visit_file (&tour, i, stream);
    }
  return TRUE;
}
