#include "engine/base/life-content.h"

#include "engine/base/life-error.h"

#include <errno.h>
#include <gio/gunixoutputstream.h>

gboolean
life_content_write (const LifeContent *self,
                    GOutputStream *stream,
                    LifeProgress *progress,
                    GError **error)
{
  if (!self->compress)
    return self->write (stream, self->data, progress, error);

  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, -1);
  g_autoptr (GOutputStream) packing = g_converter_output_stream_new (stream, G_CONVERTER (gzip));

  g_filter_output_stream_set_close_base_stream (G_FILTER_OUTPUT_STREAM (packing), FALSE);
  return self->write (packing, self->data, progress, error) &&
         g_output_stream_close (packing, life_progress_get_cancellable (progress), error);
}

gboolean
life_content_write_descriptor (const LifeContent *self,
                               int descriptor,
                               LifeProgress *progress,
                               GError **error)
{
  g_autoptr (GOutputStream) stream = g_unix_output_stream_new (descriptor, FALSE);
  g_autoptr (GError) failure = NULL;

  if (life_content_write (self, stream, progress, &failure))
    return TRUE;

  /* GIO's own message speaks of file descriptors. */
  if (g_error_matches (failure, G_IO_ERROR, G_IO_ERROR_NO_SPACE))
    return life_error_set_errno (error, ENOSPC);
  if (g_str_has_suffix (failure->message, g_strerror (EFBIG)))
    return life_error_set_errno (error, EFBIG);
  g_propagate_error (error, g_steal_pointer (&failure));
  return FALSE;
}

GBytes *
life_content_to_bytes (const LifeContent *self, LifeProgress *progress, GError **error)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new (NULL, 0, g_try_realloc, g_free);

  if (!life_content_write (self, stream, progress, error) ||
      !g_output_stream_close (stream, NULL, error))
    return NULL;
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (stream));
}

static gboolean
write_bytes (GOutputStream *stream, gpointer bytes, LifeProgress *progress, GError **error)
{
  return g_output_stream_write_all (stream, g_bytes_get_data (bytes, NULL),
                                    g_bytes_get_size (bytes), NULL,
                                    life_progress_get_cancellable (progress), error);
}

LifeContent
life_content_of_bytes (GBytes *bytes)
{
  return (LifeContent){ write_bytes, bytes };
}

gboolean
life_write_text (GOutputStream *stream, gpointer text, LifeProgress *progress, GError **error)
{
  return g_output_stream_write_all (stream, text, strlen (text), NULL,
                                    life_progress_get_cancellable (progress), error);
}
