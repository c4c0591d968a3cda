#include "engine/practice/life-gathering.h"

#include "engine/base/life-error.h"
#include "engine/base/life-file-name.h"
#include "engine/base/life-file.h"
#include "engine/base/life-i18n.h"
#include "engine/base/life-zip.h"
#include "engine/practice/life-roster.h"

#define MEBIBYTE ((gsize) 1 << 20)
#define CHUNK_BYTES 16384
/* A solution may have 1 MiB, which is twice that in UTF-16. */
#define SOURCE_MEBIBYTES_MAX 2
/* A student's own ZIP gets only a share of the limits, so that it cannot spoil the class. */
#define INNER_MEBIBYTES_MAX 32
#define INNER_FILES_MAX 1000
#define ZIP_LEVELS_MAX 3
#define GZIP_MAGIC "\x1f\x8b"

typedef struct
{
  GPtrArray *submissions;
  LifeProgress *progress;
  gsize n_bytes;
  guint n_folders;
  guint zip_level;
  GError *error; /* that ends it all */
} Gathering;

typedef struct
{
  Gathering *gathering;
  const char *path;
  gboolean is_inner;
  GHashTable *unread; /* of paths within it */
  guint64 n_bytes;
} ClassArchive;

static void add_stream (Gathering *self, const char *path, GInputStream *stream);

static gboolean
is_zip (const char *path)
{
  g_autofree char *extension = life_file_name_get_extension (path);

  return g_str_equal (extension, "zip");
}

gboolean
life_gathering_suits (const char *path)
{
  return is_zip (path) || g_file_test (path, G_FILE_TEST_IS_DIR);
}

/* What systems and tools leave behind, and nobody meant to hand in. */
static gboolean
is_litter (const char *path)
{
  static const char *const names[] = {
    "__MACOSX", "__pycache__", "node_modules", "site-packages", "Thumbs.db", "desktop.ini", NULL
  };
  g_auto (GStrv) parts = g_strsplit (path, "/", 0);

  for (char **part = parts; *part != NULL; part++)
    if (g_strv_contains (names, *part) || (**part == '.' && (*part)[strspn (*part, ".")] != '\0'))
      return TRUE;
  return FALSE;
}

static gboolean
refuse_size (GError **error, guint n_files, guint n_mebibytes)
{
  g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT, _ ("It holds more than %u files or %u MiB"),
               n_files, n_mebibytes);
  return FALSE;
}

static gboolean
goes_on (Gathering *self)
{
  if (self->error != NULL || life_progress_is_cancelled (self->progress, &self->error))
    return FALSE;
  return (MAX (self->submissions->len, self->n_folders) <= LIFE_CLASS_FILES_MAX &&
          self->n_bytes <= LIFE_CLASS_MEBIBYTES_MAX * MEBIBYTE) ||
         refuse_size (&self->error, LIFE_CLASS_FILES_MAX, LIFE_CLASS_MEBIBYTES_MAX);
}

/* excuse may be NULL. */
static LifeSubmission *
add (Gathering *self, const char *path, const char *excuse)
{
  LifeSubmission *submission = life_submission_new (path);

  submission->toolchain = life_toolchain_for_filename (path);
  submission->excuse = g_strdup (excuse);
  g_ptr_array_add (self->submissions, submission);
  return submission;
}

static void
add_unknown (Gathering *self, const char *path)
{
  const char *language = life_trouble_name_foreign_language (path);
  LifeSubmission *submission = add (self, path, NULL);

  submission->is_stray = language == NULL;
  submission->excuse = language != NULL
                         /* Translators: %s is a programming language. */
                         ? g_strdup_printf (_ ("%s needs life-cli check --command"), language)
                         : g_strdup (_ ("Not a solution"));
}

/* By what comes, since the size that a ZIP states may be false. */
static GBytes *
read_bytes (Gathering *self, GInputStream *stream, guint n_mebibytes, GError **error)
{
  GCancellable *cancellable = life_progress_get_cancellable (self->progress);
  g_autoptr (GByteArray) bytes = g_byte_array_new ();
  guint8 chunk[CHUNK_BYTES];
  gssize length;

  while ((length = g_input_stream_read (stream, chunk, sizeof chunk, cancellable, error)) > 0)
    {
      self->n_bytes += length;
      if (g_byte_array_append (bytes, chunk, length)->len > n_mebibytes * MEBIBYTE)
        {
          g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT, _ ("The file is too large"));
          return NULL;
        }
    }
  return length == 0 ? g_byte_array_free_to_bytes (g_steal_pointer (&bytes)) : NULL;
}

static char *
read_source (Gathering *self, GInputStream *stream, GError **error)
{
  g_autoptr (GBytes) bytes = read_bytes (self, stream, SOURCE_MEBIBYTES_MAX, error);

  if (bytes == NULL)
    return NULL;

  /* It would be unpacked, to any size. */
  if (g_bytes_get_size (bytes) >= strlen (GZIP_MAGIC) &&
      memcmp (g_bytes_get_data (bytes, NULL), GZIP_MAGIC, strlen (GZIP_MAGIC)) == 0)
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED, _ ("Unpack it first"));
      return NULL;
    }

  g_autoptr (GInputStream) copy = g_memory_input_stream_new_from_bytes (bytes);

  return life_source_read (copy, self->progress, error);
}

static LifeSubmission *
add_source (Gathering *self, const char *path, GInputStream *stream)
{
  g_autoptr (GError) failure = NULL;
  char *source = read_source (self, stream, &failure);
  LifeSubmission *submission = add (self, path, source != NULL ? NULL : failure->message);

  submission->source = source;
  return submission;
}

static gboolean
count_member (const char *path, guint copy, guint64 size, gpointer data, GError **error)
{
  ClassArchive *archive = data;
  guint n_files = archive->is_inner ? INNER_FILES_MAX : LIFE_CLASS_FILES_MAX;
  guint n_mebibytes = archive->is_inner ? INNER_MEBIBYTES_MAX : LIFE_CLASS_MEBIBYTES_MAX;

  if (is_litter (path))
    return TRUE;
  g_hash_table_add (archive->unread, g_strdup (path));
  if (is_zip (path) || life_toolchain_for_filename (path) != NULL)
    archive->n_bytes +=
      MIN (size, (is_zip (path) ? INNER_MEBIBYTES_MAX : SOURCE_MEBIBYTES_MAX) * MEBIBYTE);
  return (g_hash_table_size (archive->unread) + copy <= n_files &&
          archive->n_bytes <= n_mebibytes * MEBIBYTE) ||
         refuse_size (error, n_files, n_mebibytes);
}

static void
add_member (const char *path, guint copy, GInputStream *stream, gpointer data)
{
  ClassArchive *archive = data;
  g_autofree char *whole = g_build_filename (archive->path, path, NULL);

  g_hash_table_remove (archive->unread, path);
  if (!is_litter (path) && goes_on (archive->gathering))
    add_stream (archive->gathering, whole, stream);
}

static gboolean
add_archive (Gathering *self, const char *path, GFile *file, gboolean is_inner, GError **error)
{
  g_autoptr (GHashTable) unread = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  ClassArchive archive = { self, path, is_inner, unread };

  self->zip_level++;

  gboolean was_read = life_zip_list (file, count_member, &archive, self->progress, error) &&
                      life_zip_visit (file, add_member, &archive, self->progress, error);
  g_autofree char **members = (char **) g_hash_table_get_keys_as_array (unread, NULL);

  self->zip_level--;
  for (char **member = members; was_read && *member != NULL; member++)
    {
      g_autofree char *whole = g_build_filename (path, *member, NULL);

      add (self, whole, _ ("Unpack it first"));
    }
  return was_read;
}

/* Archives are read in place, so this one becomes a file, which is gone before anything runs. */
static gboolean
add_inner_archive (Gathering *self, const char *path, GInputStream *stream, GError **error)
{
  g_autoptr (GBytes) bytes = read_bytes (self, stream, INNER_MEBIBYTES_MAX, error);
  g_autoptr (GFileIOStream) copy = NULL;
  g_autoptr (GFile) file = bytes != NULL ? g_file_new_tmp ("life-XXXXXX", &copy, error) : NULL;

  if (file == NULL)
    return FALSE;

  gboolean was_read =
    (g_bytes_get_size (bytes) == 0 ||
     g_output_stream_write_all (g_io_stream_get_output_stream (G_IO_STREAM (copy)),
                                g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes), NULL,
                                NULL, error)) &&
    add_archive (self, path, file, TRUE, error);

  g_file_delete (file, NULL, NULL);
  return was_read;
}

static void
add_stream (Gathering *self, const char *path, GInputStream *stream)
{
  g_autoptr (GError) failure = NULL;
  guint n_before = self->submissions->len;

  if (life_toolchain_for_filename (path) != NULL)
    add_source (self, path, stream);
  else if (!is_zip (path))
    add_unknown (self, path);
  else if (self->zip_level == ZIP_LEVELS_MAX)
    add (self, path, _ ("It is nested too deeply"));
  else if (!add_inner_archive (self, path, stream, &failure))
    add (self, path, failure->message);
  else if (self->submissions->len == n_before)
    add (self, path, _ ("It holds no solutions"));
}

/* With a toolchain, it is a solution that the user has named. */
static void
add_file (Gathering *self, const char *path, GFile *file, const LifeToolchain *toolchain)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (GInputStream) stream = life_file_open (file, self->progress, &failure);

  if (stream == NULL)
    add (self, path, failure->message);
  else if (toolchain == NULL)
    add_stream (self, path, stream);
  else
    {
      LifeSubmission *submission = add_source (self, path, stream);

      submission->toolchain = toolchain;
      submission->is_named = TRUE;
    }
}

static void
add_special (Gathering *self, const char *path)
{
  LifeSubmission *submission =
    add (self, path, _ ("A link or a special file, which is not opened"));

  submission->is_stray = submission->toolchain == NULL;
}

static gboolean
add_folder (Gathering *self, const char *path, GFile *folder, guint depth, GError **error)
{
  GCancellable *cancellable = life_progress_get_cancellable (self->progress);
  g_autoptr (GFileEnumerator) children =
    g_file_enumerate_children (folder, "standard::name,standard::type",
                               G_FILE_QUERY_INFO_NOFOLLOW_SYMLINKS, cancellable, error);
  GFileInfo *info;
  GFile *child;

  self->n_folders++;
  while (children != NULL &&
         g_file_enumerator_iterate (children, &info, &child, cancellable, error))
    {
      if (info == NULL || !goes_on (self))
        return TRUE;
      if (is_litter (g_file_info_get_name (info)))
        continue;

      g_autofree char *whole = g_build_filename (path, g_file_info_get_name (info), NULL);
      g_autoptr (GError) failure = NULL;

      if (g_file_info_get_file_type (info) == G_FILE_TYPE_REGULAR)
        add_file (self, whole, child, NULL);
      else if (g_file_info_get_file_type (info) != G_FILE_TYPE_DIRECTORY)
        add_special (self, whole);
      else if (depth == LIFE_CLASS_DEPTH_MAX)
        add (self, whole, _ ("It is nested too deeply"));
      else if (!add_folder (self, whole, child, depth + 1, &failure))
        add (self, whole, failure->message);
    }
  return FALSE;
}

static gboolean
add_named (Gathering *self, const char *path, const LifeToolchain *toolchain, GError **error)
{
  g_autoptr (GFile) file = g_vfs_get_file_for_path (g_vfs_get_local (), path);

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return add_folder (self, path, file, 0, error);
  if (g_file_test (path, G_FILE_TEST_EXISTS) && !g_file_test (path, G_FILE_TEST_IS_REGULAR))
    add_special (self, path);
  else if (is_zip (path))
    return add_archive (self, path, file, FALSE, error);
  else
    add_file (self, path, file, toolchain != NULL ? toolchain : life_toolchain_for_filename (path));
  return TRUE;
}

GPtrArray *
life_gather_submissions (const char *const *paths,
                         const LifeToolchain *toolchain,
                         LifeProgress *progress,
                         GError **error)
{
  g_autoptr (GPtrArray) submissions = g_ptr_array_new_with_free_func (g_object_unref);
  Gathering self = { submissions, progress };

  for (const char *const *path = paths; *path != NULL; path++)
    {
      g_autoptr (GError) failure = NULL;

      /* Among several, each may be one student's. */
      if (!add_named (&self, *path, toolchain, &failure) && paths[1] != NULL)
        add (&self, *path, failure->message);
      else if (failure != NULL && self.error == NULL)
        self.error = g_steal_pointer (&failure);
      if (!goes_on (&self))
        {
          g_propagate_error (error, self.error);
          return NULL;
        }
    }
  if (submissions->len == 0)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND, _ ("It holds no solutions"));
      return NULL;
    }
  life_roster_arrange (submissions);
  return g_steal_pointer (&submissions);
}
