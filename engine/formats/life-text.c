#include "engine/formats/life-text.h"

#include "engine/base/life-error.h"

#include <glib/gi18n.h>

#define FIRST_SIZE ((gsize) 256 << 10)
#define ROOM_MIN 4096
#define STEP_BYTES ((gsize) 1 << 20) /* between two looks at the cancellable */
#define GZIP_LAYERS_MAX 3
#define GZIP_MAGIC "\x1f\x8b"
#define BYTE_ORDER_MARK "\ufeff"
#define ELLIPSIS "…" /* three bytes, like the dots that it stands for */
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
  life_pages_clear (&self->pages);
}

static gboolean
starts_with (LifeSpan span, const char *bytes)
{
  return life_span_length (span) >= strlen (bytes) &&
         memcmp (span.start, bytes, strlen (bytes)) == 0;
}

static gboolean
fail (GError **error, LifeError code, const char *message)
{
  g_set_error_literal (error, LIFE_ERROR, code, message);
  return FALSE;
}

/* Past a small text it goes straight to many huge pages, which cost nothing until they are touched,
 * and are then filled in half the time. */
static gsize
grow_size (gsize size)
{
  if (size == 0)
    return FIRST_SIZE;
  return CLAMP (2 * size, 16 * LIFE_HUGE_PAGE_SIZE, LIFE_TEXT_BYTES_MAX + ROOM_MIN);
}

/* Makes room after the text. There is a little more than the limit allows, which is how passing it
 * shows. */
static gboolean
make_room (LifeText *self, gsize *room, LifeProgress *progress, GError **error)
{
  gsize length = life_span_length (self->span);

  if (life_progress_is_cancelled (progress, error))
    return FALSE;
  if (length > LIFE_TEXT_BYTES_MAX)
    return fail (error, LIFE_ERROR_LIMIT, _ ("The text is longer than the limit of 256 MiB"));
  if (self->pages.size - length < ROOM_MIN &&
      !life_pages_grow (&self->pages, grow_size (self->pages.size)))
    return fail (error, LIFE_ERROR_LIMIT, _ ("There is not enough memory for the text"));

  self->span = (LifeSpan){ self->pages.data, (char *) self->pages.data + length };
  *room = MIN (self->pages.size - length, STEP_BYTES);
  return TRUE;
}

static gboolean
read_all (LifeText *self, GInputStream *stream, LifeProgress *progress, GError **error)
{
  for (gsize room; make_room (self, &room, progress, error);)
    {
      gssize n_read = g_input_stream_read (stream, (char *) self->span.end, room,
                                           life_progress_get_cancellable (progress), error);

      if (n_read <= 0)
        return n_read == 0;
      self->span.end += n_read;
    }
  return FALSE;
}

/* Passes the text through converter. If that fails, the error's message is complaint.
 * GConverterInputStream would silently stop after the first of several joined gzip files. */
static gboolean
convert (LifeText *self,
         GConverter *converter,
         const char *complaint,
         LifeProgress *progress,
         GError **error)
{
  g_auto (LifeText) source = *self;
  GConverterResult result = G_CONVERTER_CONVERTED;
  gsize room, n_read, n_written;

  for (*self = (LifeText){ 0 }; make_room (self, &room, progress, error);)
    {
      if (result == G_CONVERTER_FINISHED && !starts_with (source.span, GZIP_MAGIC))
        return TRUE;
      if (result == G_CONVERTER_FINISHED)
        g_converter_reset (converter);

      result = g_converter_convert (converter, source.span.start, life_span_length (source.span),
                                    (char *) self->span.end, room, G_CONVERTER_INPUT_AT_END,
                                    &n_read, &n_written, NULL);
      if (result == G_CONVERTER_ERROR)
        return fail (error, LIFE_ERROR_MALFORMED, complaint);
      source.span.start += n_read;
      self->span.end += n_written;
    }
  return FALSE;
}

static gboolean
inflate (LifeText *self, LifeProgress *progress, GError **error)
{
  for (int layer = 0; layer < GZIP_LAYERS_MAX && starts_with (self->span, GZIP_MAGIC); layer++)
    {
      g_autoptr (GZlibDecompressor) gzip = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);

      if (!convert (self, G_CONVERTER (gzip), _ ("The gzip data is damaged or cut short"), progress,
                    error))
        return FALSE;
    }
  return TRUE;
}

static gboolean
check_not_foreign (LifeSpan span, GError **error)
{
  life_span_take (&span, BYTE_ORDER_MARK);
  for (guint i = 0; i < G_N_ELEMENTS (foreign_formats); i++)
    if (starts_with (span, foreign_formats[i].magic))
      {
        g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNSUPPORTED,
                     /* Translators: %s is the name of a file format, such as PNG. */
                     _ ("Patterns cannot be read from %s files"), foreign_formats[i].name);
        return FALSE;
      }
  return TRUE;
}

/* GLib validates byte by byte, which would double the time to load a large pattern. Its cells are
 * ASCII and follow its comments, so they are passed over a word at a time. */
static gboolean
is_utf8 (LifeSpan span)
{
  for (guint64 word; life_span_length (span) >= sizeof word; span.end -= sizeof word)
    {
      memcpy (&word, span.end - sizeof word, sizeof word);
      if (word & G_GUINT64_CONSTANT (0x8080808080808080))
        break;
    }
  return g_utf8_validate_len (span.start, life_span_length (span), NULL);
}

/* NULL if there is nothing to convert. Windows-1252 is Latin-1 as it is really written. */
static const char *
name_charset (LifeSpan span)
{
  char head[4] = { 1, 1, 1, 1 };

  memcpy (head, span.start, MIN (life_span_length (span), sizeof head));
  if (memcmp (head, "\xff\xfe\0\0", 4) == 0)
    return "UTF-32";
  if (starts_with (span, "\xff\xfe") ||
      (head[0] >= '\t' && !head[1] && head[2] >= '\t' && !head[3]))
    return "UTF-16LE";
  if (starts_with (span, "\xfe\xff") ||
      (!head[0] && head[1] >= '\t' && !head[2] && head[3] >= '\t'))
    return "UTF-16BE";
  if (is_utf8 (span) || life_span_has (span, '\0'))
    return NULL;
  return starts_with (span, BYTE_ORDER_MARK) ? "UTF-8" : "WINDOWS-1252";
}

/* The C library lets through sequences that lie beyond Unicode. */
static void
blot_out_invalid (LifeSpan span)
{
  while (!g_utf8_validate_len (span.start, life_span_length (span), &span.start) &&
         *span.start != '\0')
    *(char *) span.start = '?';
}

static gboolean
decode (LifeText *self, LifeProgress *progress, GError **error)
{
  const char *charset = name_charset (self->span);

  if (charset == NULL)
    return TRUE;

  g_autoptr (GCharsetConverter) converter = g_charset_converter_new ("UTF-8", charset, error);
  /* Translators: %s is an encoding, such as UTF-16LE. */
  g_autofree char *complaint = g_strdup_printf (_ ("The %s text is damaged or cut short"), charset);

  if (converter == NULL)
    return FALSE;

  /* A stray byte in a comment is no reason to refuse a pattern. In wide text it shifts the rest. */
  g_charset_converter_set_use_fallback (converter, !life_span_has (self->span, '\0'));
  if (!convert (self, G_CONVERTER (converter), complaint, progress, error))
    return FALSE;

  blot_out_invalid (self->span);
  return TRUE;
}

static void
drop_marks (LifeSpan *span)
{
  while (life_span_take (span, BYTE_ORDER_MARK))
    continue;

  for (const char *end = span->end; end > span->start; end--)
    if (end[-1] == END_OF_FILE_MARK)
      span->end = end - 1;
    else if (!g_ascii_isspace (end[-1]))
      break;
}

/* CR CR LF is one line end too: it is what CR LF becomes when it is converted twice. */
static void
unify_line_ends (LifeSpan *span)
{
  char *to = memchr (span->start, '\r', life_span_length (*span));

  if (to == NULL)
    return;

  for (LifeSpan from = { to, span->end }; !life_span_is_empty (from); from.start++)
    if (*from.start != '\r')
      *to++ = *from.start;
    else if (!starts_with (from, "\r\n") && !starts_with (from, "\r\r\n"))
      *to++ = '\n';
  span->end = to;
}

/* Word processors and phones make one character of three dots, in a row of cells too. */
static void
split_ellipses (LifeSpan span)
{
  if (!life_span_has (span, ELLIPSIS[0]))
    return;

  while (!life_span_is_empty (span))
    {
      LifeSpan line = life_span_trim (life_span_take_line (&span)), rest = line;

      do
        life_span_take_while (&rest, ".O*oX#@");
      while (life_span_take (&rest, ELLIPSIS));

      for (const char *at; life_span_is_empty (rest) && (at = life_span_find (line, ELLIPSIS));
           line.start = at)
        memset ((char *) at, '.', strlen (ELLIPSIS));
    }
}

/* Text that is copied from a chat or a README comes between two lines of backticks. The first
 * becomes a blank line, so that errors still give the right place. */
static gboolean
drop_fences (LifeSpan *span)
{
  LifeSpan rest = *span;

  life_span_take_while (&rest, " \t\n");
  if (!life_span_starts_with (rest, FENCE))
    return FALSE;

  LifeSpan opening = life_span_take_line (&rest);
  const char *closing = life_span_find (rest, "\n" FENCE);

  char *start = (char *) opening.end;

  /* Its line ends alone are kept, since spaces could pass for dead cells. */
  for (const char *at = opening.start; at > span->start; at--)
    if (at[-1] == '\n')
      *--start = '\n';
  span->start = start;
  if (closing != NULL)
    span->end = closing;
  return TRUE;
}

gboolean
life_text_read (LifeText *self, GInputStream *stream, LifeProgress *progress, GError **error)
{
  if (!read_all (self, stream, progress, error))
    return FALSE;

  gboolean is_compressed = starts_with (self->span, GZIP_MAGIC);

  if (!inflate (self, progress, error) || !check_not_foreign (self->span, error) ||
      !decode (self, progress, error))
    return FALSE;
  if (life_span_has (self->span, '\0'))
    return fail (error, LIFE_ERROR_MALFORMED, _ ("This is binary data, not a pattern"));

  drop_marks (&self->span);
  unify_line_ends (&self->span);
  split_ellipses (self->span);
  self->was_fenced = drop_fences (&self->span);
  self->was_compressed = is_compressed;
  return TRUE;
}
