#include "engine/base/life-file.h"

#include "engine/base/life-error.h"

#include <errno.h>
#include <fcntl.h>
#include <gio/gunixinputstream.h>
#include <sys/stat.h>
#include <unistd.h>

#define TAG_CHECKSUM G_CHECKSUM_MD5
#define TAG_STEP_BYTES 65536

GInputStream *
life_file_open (GFile *file, LifeProgress *progress, GError **error)
{
  struct stat status;

  if (!g_file_is_native (file))
    return G_INPUT_STREAM (g_file_read (file, life_progress_get_cancellable (progress), error));

  /* Opening a FIFO would wait for its writer. This way the reading waits, and can be cancelled. */
  int descriptor = open (g_file_peek_path (file), O_RDONLY | O_CLOEXEC | O_NOCTTY | O_NONBLOCK);

  if (descriptor < 0)
    {
      life_error_set_errno (error, errno);
      return NULL;
    }

  g_autoptr (GInputStream) stream = g_unix_input_stream_new (descriptor, TRUE);

  if (fstat (descriptor, &status) == 0 && S_ISDIR (status.st_mode))
    {
      life_error_set_errno (error, EISDIR);
      return NULL;
    }
  return g_steal_pointer (&stream);
}

char *
life_file_get_display_name (GFile *file)
{
  g_autofree char *name = g_file_get_basename (file);

  return name != NULL ? g_filename_display_name (name) : g_file_get_parse_name (file);
}

void
life_file_flush_name (const char *path)
{
  g_autofree char *folder = g_path_get_dirname (path);
  int descriptor = open (folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC);

  if (descriptor < 0)
    return;
  fsync (descriptor);
  close (descriptor);
}

gboolean
life_folder_make (const char *path, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (path);

  if (g_file_test (path, G_FILE_TEST_IS_DIR))
    return TRUE;
  if (!g_str_equal (parent, path) && !life_folder_make (parent, error))
    return FALSE;
  if (g_mkdir_with_parents (path, S_IRWXU) != 0)
    return life_error_set_errno (error, errno);
  life_file_flush_name (path);
  return TRUE;
}

char *
life_file_tag_bytes (GBytes *bytes)
{
  return g_compute_checksum_for_bytes (TAG_CHECKSUM, bytes);
}

static char *
tag_stream (GInputStream *stream, LifeProgress *progress, GError **error)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (TAG_CHECKSUM);
  guint8 buffer[TAG_STEP_BYTES];
  gssize length;

  while ((length = g_input_stream_read (stream, buffer, sizeof buffer,
                                        life_progress_get_cancellable (progress), error)) > 0)
    g_checksum_update (checksum, buffer, length);
  return length == 0 ? g_strdup (g_checksum_get_string (checksum)) : NULL;
}

char *
life_file_read_tag (GFile *file, gsize size_max, LifeProgress *progress, GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (GFileInfo) info =
    g_file_query_info (file, G_FILE_ATTRIBUTE_STANDARD_TYPE "," G_FILE_ATTRIBUTE_STANDARD_SIZE,
                       G_FILE_QUERY_INFO_NONE, life_progress_get_cancellable (progress), &failure);

  if (info == NULL && !g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NOT_FOUND))
    {
      g_propagate_error (error, g_steal_pointer (&failure));
      return NULL;
    }
  if (info == NULL || g_file_info_get_file_type (info) != G_FILE_TYPE_REGULAR)
    return g_strdup (LIFE_FILE_TAG_NOTHING);
  if ((gsize) g_file_info_get_size (info) > size_max)
    return g_strdup_printf ("%" G_GOFFSET_FORMAT, g_file_info_get_size (info));

  g_autoptr (GInputStream) stream = life_file_open (file, progress, error);

  return stream != NULL ? tag_stream (stream, progress, error) : NULL;
}

static int
compare_names (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

GStrv
life_folder_list (const char *path, const char *prefix)
{
  g_autoptr (GDir) folder = g_dir_open (path, 0, NULL);
  GPtrArray *names = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (const char *name; folder != NULL && (name = g_dir_read_name (folder)) != NULL;)
    if (g_str_has_prefix (name, prefix))
      g_ptr_array_add (names, g_strdup (name));
  g_ptr_array_sort (names, compare_names);
  return (GStrv) g_ptr_array_free (names, FALSE);
}
