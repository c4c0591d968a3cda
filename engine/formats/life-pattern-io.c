#include "engine/formats/life-pattern-io.h"

#include "engine/base/life-file-name.h"
#include "engine/base/life-file.h"
#include "engine/formats/life-codecs.h"
#include "engine/formats/life-text.h"

#include <glib/gi18n.h>

typedef struct
{
  const LifePattern *pattern;
  const LifeFormat *format;
} Output;

static void
read_text (LifeReader *reader, const LifeFormat *format)
{
  LifeSpan filled = reader->text;

  life_span_take_while (&filled, " \t\n");
  if (life_span_is_empty (filled))
    life_reader_fail (reader, NULL, LIFE_ERROR_MALFORMED, _ ("The input is empty"));
  else if (format == NULL)
    life_reader_fail (reader, filled.start, LIFE_ERROR_MALFORMED,
                      _ ("This is not a pattern in any known format"));
  else
    format->read (reader);
}

static gboolean
keeps_to_alphabet (LifeSpan text, const char *alphabet)
{
  gboolean allowed[G_MAXUINT8 + 1] = { FALSE };

  for (const char *c = alphabet; *c != '\0'; c++)
    allowed[(guint8) *c] = TRUE;
  while (!life_span_is_empty (text) && allowed[(guint8) *text.start])
    text.start++;
  return life_span_is_empty (text);
}

/* Whether writing the pattern back in its format would leave out something that the text has. */
static gboolean
find_extras (const LifePattern *pattern, const LifeText *text)
{
  const LifeFormat *format = pattern->format;
  g_autofree char *loss = life_format_describe_loss (format, pattern->board);

  return text->was_fenced || loss != NULL || pattern->notices->len > 0 ||
         (format->alphabet != NULL && !keeps_to_alphabet (text->span, format->alphabet));
}

LifePattern *
life_pattern_read_with_rule (GInputStream *stream,
                             const LifeFormat *format,
                             const LifeRule *rule,
                             LifeProgress *progress,
                             GError **error)
{
  g_auto (LifeText) text = { 0 };

  if (!life_text_read (&text, stream, progress, error))
    return NULL;

  g_auto (LifeReader) reader = { 0 };

  life_reader_init (&reader, text.span, rule, progress);
  format = format != NULL ? format : life_format_detect (reader.text);
  read_text (&reader, format);

  LifePattern *pattern = life_reader_finish (&reader, error);

  if (pattern == NULL)
    return NULL;

  pattern->format = format;
  pattern->has_extras = reader.has_extras || find_extras (pattern, &text);
  pattern->was_compressed = text.was_compressed;
  return pattern;
}

LifePattern *
life_pattern_read (GInputStream *stream,
                   const LifeFormat *format,
                   LifeProgress *progress,
                   GError **error)
{
  return life_pattern_read_with_rule (stream, format, NULL, progress, error);
}

LifePattern *
life_pattern_parse (
  const char *data, gssize length, const LifeFormat *format, LifeProgress *progress, GError **error)
{
  g_autoptr (GInputStream) stream =
    g_memory_input_stream_new_from_data (data, length < 0 ? (gssize) strlen (data) : length, NULL);

  return life_pattern_read (stream, format, progress, error);
}

LifePattern *
life_pattern_load (GFile *file, const LifeFormat *format, LifeProgress *progress, GError **error)
{
  g_autoptr (GInputStream) stream = life_file_open (file, progress, error);

  return stream != NULL ? life_pattern_read (stream, format, progress, error) : NULL;
}

gboolean
life_pattern_write (const LifePattern *self,
                    const LifeFormat *format,
                    GOutputStream *stream,
                    LifeProgress *progress,
                    GError **error)
{
  LifeWriter writer;

  if (!life_format_can_write (format))
    {
      g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                   /* Translators: %s is a file format, such as MCell. */
                   _ ("The %s format can be read, but not written"), _ (format->label));
      return FALSE;
    }

  life_writer_init (&writer, stream, progress);
  format->write (&writer, self);
  return life_writer_finish (&writer, error);
}

char *
life_pattern_to_text (const LifePattern *self,
                      const LifeFormat *format,
                      LifeProgress *progress,
                      GError **error)
{
  g_autoptr (GOutputStream) stream = g_memory_output_stream_new (NULL, 0, g_try_realloc, g_free);

  if (!life_pattern_write (self, format, stream, progress, error) ||
      !g_output_stream_write_all (stream, "", 1, NULL, NULL, error) ||
      !g_output_stream_close (stream, NULL, error))
    return NULL;
  return g_memory_output_stream_steal_data (G_MEMORY_OUTPUT_STREAM (stream));
}

static gboolean
write_output (GOutputStream *stream, gpointer data, LifeProgress *progress, GError **error)
{
  const Output *output = data;

  return life_pattern_write (output->pattern, output->format, stream, progress, error);
}

gboolean
life_pattern_save (const LifePattern *self,
                   const LifeFormat *format,
                   GFile *file,
                   LifeProgress *progress,
                   GError **error)
{
  g_autofree char *name = life_file_get_display_name (file);
  LifeContent content = { write_output, &(Output){ self, format },
                          life_file_name_is_compressed (name) };

  return life_file_replace (file, &content, progress, error);
}

GBytes *
life_pattern_to_bytes (const LifePattern *self,
                       const LifeFormat *format,
                       gboolean compress,
                       LifeProgress *progress,
                       GError **error)
{
  return life_content_to_bytes (&(LifeContent){ write_output, &(Output){ self, format }, compress },
                                progress, error);
}
