#include "engine/formats/life-gzip.h"

#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"

#define LAYERS_MAX 3

/* GConverterInputStream would silently stop after the first of several joined files. */
static gboolean
inflate_layer (LifeBuffer *buffer, LifeProgress *progress, GError **error)
{
  g_autoptr (GConverter) gzip =
    G_CONVERTER (g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP));
  g_auto (LifeBuffer) source = *buffer;
  GConverterResult result = G_CONVERTER_CONVERTED;
  gsize room, n_read, n_written;

  for (*buffer = (LifeBuffer){ 0 }; life_buffer_make_room (buffer, &room, progress, error);)
    {
      if (result == G_CONVERTER_FINISHED && !life_buffer_starts_with (&source, LIFE_GZIP_MAGIC))
        return TRUE;
      if (result == G_CONVERTER_FINISHED)
        g_converter_reset (gzip);

      result = g_converter_convert (gzip, source.span.start, life_span_length (source.span),
                                    (char *) buffer->span.end, room, G_CONVERTER_INPUT_AT_END,
                                    &n_read, &n_written, NULL);
      if (result == G_CONVERTER_ERROR)
        {
          g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_MALFORMED,
                               _ ("The gzip data is damaged or cut short"));
          break;
        }
      source.span.start += n_read;
      buffer->span.end += n_written;
    }
  return FALSE;
}

gboolean
life_gzip_inflate (LifeBuffer *buffer, LifeProgress *progress, GError **error)
{
  for (int i = 0; i < LAYERS_MAX && life_buffer_starts_with (buffer, LIFE_GZIP_MAGIC); i++)
    if (!inflate_layer (buffer, progress, error))
      return FALSE;
  return TRUE;
}
