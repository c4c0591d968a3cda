#include "engine/base/life-zip.h"

#include "engine/base/life-file.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gi18n.h>
#include <locale.h>

/* Small, since finding a file reads a block at each of those before it. */
#define BLOCK_SIZE 4096

#define LIFE_TYPE_ZIP_STREAM (life_zip_stream_get_type ())
G_DECLARE_FINAL_TYPE (LifeZipStream, life_zip_stream, LIFE, ZIP_STREAM, GInputStream)

/* Gives the bytes of the entry that the archive is at. */
struct _LifeZipStream
{
  GInputStream parent_instance;

  struct archive *archive;
  struct archive_entry *entry; /* NULL after the last */
  char *path;                  /* of the entry, or NULL if its name is damaged */
};

G_DEFINE_FINAL_TYPE (LifeZipStream, life_zip_stream, G_TYPE_INPUT_STREAM)

static gboolean
fail (LifeZipStream *self, GError **error)
{
  const char *cause = archive_error_string (self->archive);
  g_autofree char *text = g_utf8_make_valid (cause != NULL ? cause : "?", -1);

  if (self->entry != NULL && archive_entry_is_encrypted (self->entry))
    g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                         _ ("The ZIP archive needs a password. Unpack it first"));
  else
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                 /* Translators: %s is a technical reason, in English. */
                 _ ("The ZIP archive is damaged, cut short or of an unusual kind (%s)"),
                 g_strchomp (text));
  return FALSE;
}

static gssize
life_zip_stream_read (
  GInputStream *stream, void *buffer, gsize count, GCancellable *cancellable, GError **error)
{
  LifeZipStream *self = LIFE_ZIP_STREAM (stream);

  if (g_cancellable_set_error_if_cancelled (cancellable, error))
    return -1;

  la_ssize_t length = archive_read_data (self->archive, buffer, count);

  return length >= 0 || fail (self, error) ? length : -1;
}

static void
life_zip_stream_finalize (GObject *object)
{
  archive_read_free (LIFE_ZIP_STREAM (object)->archive);
  g_free (LIFE_ZIP_STREAM (object)->path);

  G_OBJECT_CLASS (life_zip_stream_parent_class)->finalize (object);
}

static void
life_zip_stream_class_init (LifeZipStreamClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = life_zip_stream_finalize;
  G_INPUT_STREAM_CLASS (klass)->read_fn = life_zip_stream_read;
}

static gpointer
make_utf8_locale (gpointer unused)
{
  return newlocale (LC_CTYPE_MASK, "C.UTF-8", NULL);
}

/* libarchive converts names to the thread's character set, and loses those that it cannot spell.
 * Gives the locale to go back to. */
static locale_t
use_utf8 (void)
{
  static GOnce once = G_ONCE_INIT;

  return uselocale (g_once (&once, make_utf8_locale, NULL));
}

static void
life_zip_stream_init (LifeZipStream *self)
{
  locale_t usual = use_utf8 ();

  self->archive = archive_read_new ();
  archive_read_support_format_zip (self->archive);

  /* The format's own character set, for the names that are not marked as UTF-8. */
  archive_read_set_format_option (self->archive, "zip", "hdrcharset", "CP437");
  uselocale (usual);
}

static LifeZipStream *
open_archive (GFile *file, LifeProgress *progress, GError **error)
{
  /* For its errors, which are in the user's language. */
  g_autoptr (GInputStream) plain = life_file_open (file, progress, error);
  g_autoptr (LifeZipStream) self = g_object_new (LIFE_TYPE_ZIP_STREAM, NULL);

  if (plain == NULL)
    return NULL;
  if (g_file_peek_path (file) == NULL)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_SUPPORTED,
                           _ ("Copy the archive to this computer first"));
      return NULL;
    }
  if (archive_read_open_filename (self->archive, g_file_peek_path (file), BLOCK_SIZE) != ARCHIVE_OK)
    {
      fail (self, error);
      return NULL;
    }
  return g_steal_pointer (&self);
}

static int
read_header (LifeZipStream *self)
{
  locale_t usual = use_utf8 ();
  int status = archive_read_next_header (self->archive, &self->entry);
  const char *path =
    status == ARCHIVE_OK || status == ARCHIVE_WARN ? archive_entry_pathname (self->entry) : NULL;

  g_free (self->path);
  self->path = path != NULL ? g_utf8_make_valid (path, -1) : NULL;
  uselocale (usual);
  return status;
}

static gboolean
go_to_next_file (LifeZipStream *self, LifeProgress *progress, GError **error)
{
  while (!life_progress_is_cancelled (progress, error))
    {
      int status = read_header (self);

      if (status == ARCHIVE_EOF)
        self->entry = NULL;
      else if (status < ARCHIVE_WARN)
        return fail (self, error);
      if (self->entry == NULL ||
          (archive_entry_filetype (self->entry) == AE_IFREG && self->path != NULL))
        return TRUE;
    }
  return FALSE;
}

gboolean
life_zip_list (
  GFile *archive, LifeZipFunc func, gpointer data, LifeProgress *progress, GError **error)
{
  g_autoptr (LifeZipStream) self = open_archive (archive, progress, error);
  g_autoptr (GHashTable) counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);

  while (self != NULL && go_to_next_file (self, progress, error))
    {
      if (self->entry == NULL)
        return TRUE;

      guint copy = GPOINTER_TO_UINT (g_hash_table_lookup (counts, self->path));

      g_hash_table_insert (counts, g_strdup (self->path), GUINT_TO_POINTER (copy + 1));
      if (!func (self->path, copy, archive_entry_size (self->entry), data, error))
        break;
    }
  return FALSE;
}

GInputStream *
life_zip_open (GFile *archive, const char *path, guint copy, LifeProgress *progress, GError **error)
{
  g_autoptr (LifeZipStream) self = open_archive (archive, progress, error);

  while (self != NULL && go_to_next_file (self, progress, error))
    {
      if (self->entry == NULL)
        {
          g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                               _ ("The file is no longer in the archive"));
          break;
        }
      if (g_str_equal (self->path, path) && copy-- == 0)
        return G_INPUT_STREAM (g_steal_pointer (&self));
    }
  return NULL;
}
