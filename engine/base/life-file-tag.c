#include "engine/base/life-file-tag.h"

#include "engine/base/life-file.h"

#define TAG_CHECKSUM G_CHECKSUM_MD5
#define TAG_STEP_BYTES 65536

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
