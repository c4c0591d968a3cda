#include "engine/formats/life-text.h"

#include "engine/base/life-error.h"
#include "engine/base/life-span.h"

#include <gio/gunixinputstream.h>
#include <glib/gi18n.h>
#include <sys/mman.h>
#include <sys/stat.h>

#define FIRST_CAPACITY 4096
#define STEP_BYTES ((gsize) 1 << 20) /* between two looks at the cancellable */
#define HUGE_PAGE_BYTES ((gsize) 2 << 20)
#define GZIP_LAYERS_MAX 3
#define GZIP_MAGIC "\x1f\x8b"
#define UTF8_MARK "\xef\xbb\xbf"
#define FENCE "```"
#define END_OF_FILE_MARK '\x1a'

static const struct
{
  const char *magic;
  const char *name;
} foreign_formats[] = {
  { "PK\x03\x04", "ZIP" }, { "\x89PNG", "PNG" },       { "GIF87a", "GIF" },
  { "GIF89a", "GIF" },     { "\xff\xd8\xff", "JPEG" }, { "%PDF-", "PDF" },
  { "BZh9", "bzip2" },     { "\3757zXZ", "xz" },       { "\x28\xb5\x2f\xfd", "Zstandard" },
  { "<?xml", "XML" },      { "<svg", "SVG" },          { "\xd0\xcf\x11\xe0", "Microsoft Office" },
  { GZIP_MAGIC, "gzip" },
};

void
life_text_clear (LifeText *self)
{
  g_free (self->data);
  *self = (LifeText){ 0 };
}

static gboolean
has_at (const LifeText *self, gsize offset, const char *bytes)
{
  return self->length - offset >= strlen (bytes) &&
         memcmp (self->data + offset, bytes, strlen (bytes)) == 0;
}

static gboolean
check_length (const LifeText *self, GError **error)
{
  if (self->length > LIFE_TEXT_BYTES_MAX)
    g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                         _ ("The text is longer than the limit of 256 MiB"));
  return self->length <= LIFE_TEXT_BYTES_MAX;
}

/* Gives the number of bytes to add next, or 0 with an error. There is room for a little more than
 * the limit, which is how passing it shows. */
static gsize
make_room (LifeText *self, LifeProgress *progress, GError **error)
{
  if (life_progress_is_cancelled (progress, error) || !check_length (self, error))
    return 0;

  if (self->capacity - self->length < FIRST_CAPACITY / 2)
    {
      gsize capacity =
        CLAMP (self->capacity * 2, FIRST_CAPACITY, LIFE_TEXT_BYTES_MAX + FIRST_CAPACITY);
      char *data = g_try_realloc (self->data, capacity);

      if (data == NULL)
        {
          g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                               _ ("There is not enough memory for the text"));
          return 0;
        }
      self->data = data;
      self->capacity = capacity;
    }
  return MIN (self->capacity - self->length, STEP_BYTES);
}

/* A file says how much is coming. Taken in one piece and in huge pages, that much memory is filled
 * in half the time. */
static void
reserve_for_file (LifeText *self, int descriptor)
{
  struct stat status;
  void *data;

  if (fstat (descriptor, &status) != 0 || (gsize) status.st_size < HUGE_PAGE_BYTES ||
      (gsize) status.st_size > LIFE_TEXT_BYTES_MAX)
    return;

  gsize capacity = (status.st_size + FIRST_CAPACITY + HUGE_PAGE_BYTES) & -HUGE_PAGE_BYTES;

  if (posix_memalign (&data, HUGE_PAGE_BYTES, capacity) != 0)
    return;
  madvise (data, capacity, MADV_HUGEPAGE);
  *self = (LifeText){ data, 0, capacity };
}

static gboolean
read_all (LifeText *self, GInputStream *stream, LifeProgress *progress, GError **error)
{
  if (G_IS_UNIX_INPUT_STREAM (stream))
    reserve_for_file (self, g_unix_input_stream_get_fd (G_UNIX_INPUT_STREAM (stream)));

  for (;;)
    {
      gsize room = make_room (self, progress, error);
      gssize n_read = room == 0
                        ? -1
                        : g_input_stream_read (stream, self->data + self->length, room,
                                               life_progress_get_cancellable (progress), error);

      if (n_read <= 0)
        return n_read == 0;
      self->length += n_read;
    }
}

/* Passes the text through converter. If that fails, the error's message is complaint. */
static gboolean
convert (LifeText *self,
         GConverter *converter,
         const char *complaint,
         LifeProgress *progress,
         GError **error)
{
  g_auto (LifeText) source = *self;
  gsize offset = 0;

  for (*self = (LifeText){ 0 };;)
    {
      gsize room = make_room (self, progress, error), n_read, n_written;

      if (room == 0)
        return FALSE;

      GConverterResult result = g_converter_convert (
        converter, source.data + offset, source.length - offset, self->data + self->length, room,
        G_CONVERTER_INPUT_AT_END, &n_read, &n_written, NULL);

      if (result == G_CONVERTER_ERROR)
        {
          g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_MALFORMED, complaint);
          return FALSE;
        }
      offset += n_read;
      self->length += n_written;
      if (result != G_CONVERTER_FINISHED)
        continue;

      /* Gzip files that were joined end to end are one gzip file. */
      if (!has_at (&source, offset, GZIP_MAGIC))
        return check_length (self, error);
      g_converter_reset (converter);
    }
}

static gboolean
inflate (LifeText *self, LifeProgress *progress, GError **error)
{
  for (int layer = 0; layer < GZIP_LAYERS_MAX && has_at (self, 0, GZIP_MAGIC); layer++)
    {
      g_autoptr (GZlibDecompressor) gzip = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);

      if (!convert (self, G_CONVERTER (gzip), _ ("The gzip data is damaged or cut short"), progress,
                    error))
        return FALSE;
    }
  return TRUE;
}

/* Without a mark, the zero halves of the first two characters tell. */
static const char *
find_wide_encoding (const LifeText *self)
{
  const char *data = self->data;

  if (self->length < 4)
    return NULL;
  if (has_at (self, 0, "\xff\xfe"))
    return data[2] == 0 && data[3] == 0 ? "UTF-32LE" : "UTF-16LE";
  if (has_at (self, 0, "\xfe\xff") ||
      (data[0] == 0 && data[2] == 0 && data[1] >= '\t' && data[3] >= '\t'))
    return "UTF-16BE";
  if (data[1] == 0 && data[3] == 0 && data[0] >= '\t' && data[2] >= '\t')
    return "UTF-16LE";
  return NULL;
}

static gboolean
narrow (LifeText *self, LifeProgress *progress, GError **error)
{
  const char *encoding = find_wide_encoding (self);

  if (encoding == NULL)
    return TRUE;

  g_autoptr (GCharsetConverter) converter = g_charset_converter_new ("UTF-8", encoding, error);

  return converter != NULL &&
         convert (self, G_CONVERTER (converter), _ ("The UTF-16 text is damaged or cut short"),
                  progress, error);
}

static void
drop_marks (LifeText *self)
{
  gsize skipped = 0;

  while (has_at (self, skipped, UTF8_MARK))
    skipped += strlen (UTF8_MARK);
  self->length -= skipped;
  if (skipped > 0)
    memmove (self->data, self->data + skipped, self->length);

  gsize end = self->length;

  while (end > 0 &&
         (g_ascii_isspace (self->data[end - 1]) || self->data[end - 1] == END_OF_FILE_MARK))
    if (self->data[--end] == END_OF_FILE_MARK)
      self->length = end;
}

static gboolean
check_is_text (const LifeText *self, GError **error)
{
  for (guint i = 0; i < G_N_ELEMENTS (foreign_formats); i++)
    if (has_at (self, 0, foreign_formats[i].magic))
      {
        g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                     /* Translators: %s is the name of a file format, such as PNG. */
                     _ ("Patterns cannot be read from %s files"), foreign_formats[i].name);
        return FALSE;
      }

  if (memchr (self->data, '\0', self->length) == NULL)
    return TRUE;
  g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_MALFORMED,
                       _ ("This is binary data, not a pattern"));
  return FALSE;
}

/* CR CR LF is one line end too: it is what CR LF becomes when it is converted twice. */
static void
unify_line_ends (LifeText *self)
{
  const char *end = self->data + self->length;
  char *to = memchr (self->data, '\r', self->length);

  if (to == NULL)
    return;

  for (const char *from = to; from < end; from++)
    if (*from != '\r')
      *to++ = *from;
    else if (!has_at (self, from - self->data, "\r\n") &&
             !has_at (self, from - self->data, "\r\r\n"))
      *to++ = '\n';
  self->length = to - self->data;
}

/* Text that is copied from a chat or a README comes between two lines of backticks. The first
 * becomes a blank line, so that errors still give the right place. */
static void
drop_fences (LifeText *self)
{
  LifeSpan text = { self->data, self->data + self->length };

  life_span_take_while (&text, " \t\n");
  if (!life_span_starts_with (text, FENCE))
    return;

  LifeSpan opening = life_span_take_line (&text);
  const char *closing =
    memmem (text.start, life_span_length (text), "\n" FENCE, strlen ("\n" FENCE));

  memset (self->data + (opening.start - self->data), ' ', life_span_length (opening));
  if (closing != NULL)
    self->length = closing - self->data;
}

gboolean
life_text_read (LifeText *self, GInputStream *stream, LifeProgress *progress, GError **error)
{
  if (!read_all (self, stream, progress, error) || !inflate (self, progress, error) ||
      !narrow (self, progress, error))
    return FALSE;

  drop_marks (self);
  if (!check_is_text (self, error))
    return FALSE;
  unify_line_ends (self);
  drop_fences (self);
  return TRUE;
}
