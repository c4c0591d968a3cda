#include "engine/base/life-zip.h"

#include "engine/base/life-file.h"
#include "engine/base/life-i18n.h"

#include <sys/stat.h>
#include <zip.h>

#define UNIX_MODE_SHIFT 16

#define LIFE_TYPE_ZIP_STREAM (life_zip_stream_get_type ())
G_DECLARE_FINAL_TYPE (LifeZipStream, life_zip_stream, LIFE, ZIP_STREAM, GInputStream)

struct _LifeZipStream
{
  GInputStream parent_instance;

  zip_t *archive; /* NULL if that is somebody else's */
  zip_file_t *member;
};

/* One of the two functions is NULL. */
typedef struct
{
  LifeZipFunc list;
  LifeZipVisitor visit;
  gpointer data;
} ZipWalk;

G_DEFINE_FINAL_TYPE (LifeZipStream, life_zip_stream, G_TYPE_INPUT_STREAM)
G_DEFINE_AUTOPTR_CLEANUP_FUNC (zip_t, zip_discard)

static void
set_error (GError **error, zip_error_t *cause)
{
  g_autofree char *text = g_utf8_make_valid (zip_error_strerror (cause), -1);

  if (zip_error_code_zip (cause) == ZIP_ER_NOPASSWD)
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("The ZIP archive needs a password. Unpack it first"));
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 /* Translators: %s is a technical reason, in English. */
                 _ ("The ZIP archive is damaged, cut short or of an unusual kind (%s)"), text);
}

static gssize
life_zip_stream_read (
  GInputStream *stream, void *buffer, gsize count, GCancellable *cancellable, GError **error)
{
  LifeZipStream *self = LIFE_ZIP_STREAM (stream);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return -1;

  zip_int64_t length = zip_fread (self->member, buffer, count);

  if (length < 0)
    set_error (error, zip_file_get_error (self->member));
  return length;
}

static void
life_zip_stream_finalize (GObject *object)
{
  zip_fclose (LIFE_ZIP_STREAM (object)->member);
  g_clear_pointer (&LIFE_ZIP_STREAM (object)->archive, zip_discard);

  G_OBJECT_CLASS (life_zip_stream_parent_class)->finalize (object);
}

static void
life_zip_stream_class_init (LifeZipStreamClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_zip_stream_finalize;
  G_INPUT_STREAM_CLASS (klass)->read_fn = life_zip_stream_read;
}

static void
life_zip_stream_init (LifeZipStream *self)
{
}

static GInputStream *
create_stream (zip_t *archive, zip_file_t *member)
{
  LifeZipStream *self = g_object_new (LIFE_TYPE_ZIP_STREAM, NULL);

  self->archive = archive;
  self->member = member;
  return G_INPUT_STREAM (self);
}

static zip_t *
open_archive (GFile *file, LifeProgress *progress, GError **error)
{
  /* For its errors, which are in the user's language. */
  g_autoptr (GInputStream) plain = life_file_open (file, progress, error);
  zip_error_t cause;
  int code;

  if (plain == NULL)
    return NULL;
  if (g_file_peek_path (file) == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                           _ ("Copy the archive to this computer first"));
      return NULL;
    }

  zip_t *archive = zip_open (g_file_peek_path (file), ZIP_RDONLY, &code);

  if (archive != NULL)
    return archive;
  zip_error_init_with_code (&cause, code);
  set_error (error, &cause);
  zip_error_fini (&cause);
  return NULL;
}

/* NULL for a folder or a link. Some programs for Windows part folders with backslashes. */
static char *
dup_path (zip_t *archive, zip_uint64_t index)
{
  const char *name = zip_get_name (archive, index, ZIP_FL_ENC_GUESS);
  zip_uint8_t system = 0;
  zip_uint32_t attributes = 0;

  zip_file_get_external_attributes (archive, index, 0, &system, &attributes);
  if (name == NULL || g_str_has_suffix (name, "/") ||
      (system == ZIP_OPSYS_UNIX && S_ISLNK (attributes >> UNIX_MODE_SHIFT)))
    return NULL;
  return g_strdelimit (g_utf8_make_valid (name, -1), "\\", '/');
}

static gboolean
pass_on (
  ZipWalk walk, zip_t *archive, zip_uint64_t index, const char *path, guint copy, GError **error)
{
  zip_stat_t status = { 0 };

  if (walk.list != NULL)
    {
      zip_stat_index (archive, index, 0, &status);
      return walk.list (path, copy, status.size, walk.data, error);
    }

  zip_file_t *member = zip_fopen_index (archive, index, 0);
  g_autoptr (GInputStream) stream = member != NULL ? create_stream (NULL, member) : NULL;

  if (stream != NULL)
    walk.visit (path, copy, stream, walk.data);
  return TRUE;
}

static gboolean
walk_archive (GFile *file, ZipWalk walk, LifeProgress *progress, GError **error)
{
  g_autoptr (zip_t) archive = open_archive (file, progress, error);
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  for (zip_int64_t i = 0; archive != NULL && i < zip_get_num_entries (archive, 0); i++)
    {
      char *path = dup_path (archive, i);

      if (path == NULL)
        continue;

      guint copy = GPOINTER_TO_UINT (g_hash_table_lookup (counts, path));

      g_hash_table_replace (counts, path, GUINT_TO_POINTER (copy + 1));
      if (life_progress_is_cancelled (progress, error) ||
          !pass_on (walk, archive, i, path, copy, error))
        return FALSE;
    }
  return archive != NULL;
}

gboolean
life_zip_list (GFile *file, LifeZipFunc func, gpointer data, LifeProgress *progress, GError **error)
{
  return walk_archive (file, (ZipWalk){ .list = func, .data = data }, progress, error);
}

gboolean
life_zip_visit (
  GFile *file, LifeZipVisitor visit, gpointer data, LifeProgress *progress, GError **error)
{
  return walk_archive (file, (ZipWalk){ .visit = visit, .data = data }, progress, error);
}

/* By its path, since the archive may have changed since it was listed. */
static zip_file_t *
open_member (zip_t *archive, const char *path, guint copy, GError **error)
{
  for (zip_int64_t i = 0; i < zip_get_num_entries (archive, 0); i++)
    {
      g_autofree char *found = dup_path (archive, i);

      if (g_strcmp0 (found, path) != 0 || copy-- > 0)
        continue;

      zip_file_t *member = zip_fopen_index (archive, i, 0);

      if (member == NULL)
        set_error (error, zip_get_error (archive));
      return member;
    }
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                       _ ("The file is no longer in the archive"));
  return NULL;
}

GInputStream *
life_zip_open (GFile *file, const char *path, guint copy, LifeProgress *progress, GError **error)
{
  g_autoptr (zip_t) archive = open_archive (file, progress, error);
  zip_file_t *member = archive != NULL ? open_member (archive, path, copy, error) : NULL;

  if (member == NULL)
    return NULL;

  return create_stream (g_steal_pointer (&archive), member);
}
