#include "engine/formats/life-text.h"

#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/formats/life-gzip.h"

#define BYTE_ORDER_MARK "\ufeff"
#define END_OF_FILE_MARK '\x1a'

static const struct
{
  const char *magic;
  const char *name;
} foreign_formats[] = {
  { "PK\x03\x04", "ZIP" },
  { "\x89PNG", "PNG" },
  { "GIF87a", "GIF" },
  { "GIF89a", "GIF" },
  { "\xff\xd8\xff", "JPEG" },
  { "%PDF-", "PDF" },
  { "BZh9", "bzip2" },
  { "\3757zXZ", "xz" },
  { "\x28\xb5\x2f\xfd", "Zstandard" },
  { "<?xml", "XML" },
  { "<svg", "SVG" },
  { "\xd0\xcf\x11\xe0", "Microsoft Office" },
  { LIFE_GZIP_MAGIC, "gzip" },
};

void
life_text_clear (LifeText *self)
{
  life_buffer_clear (&self->bytes);
  g_clear_pointer (&self->converted, g_free);
}

static gboolean
check_not_foreign (LifeBuffer bytes, GError **error)
{
  life_span_take (&bytes.span, BYTE_ORDER_MARK);
  for (guint i = 0; i < G_N_ELEMENTS (foreign_formats); i++)
    if (life_buffer_starts_with (&bytes, foreign_formats[i].magic))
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

/* NULL for UTF-8. Windows-1252 is Latin-1 as it is really written. */
static const char *
choose_encoding (const LifeBuffer *bytes, gboolean is_valid_utf8)
{
  if (life_buffer_starts_with (bytes, "\xff\xfe") || life_buffer_starts_with (bytes, "\xfe\xff"))
    return "UTF-16";
  return is_valid_utf8 || life_buffer_starts_with (bytes, BYTE_ORDER_MARK) ? NULL : "WINDOWS-1252";
}

static gboolean
decode (LifeText *self, GError **error)
{
  LifeSpan bytes = self->span = self->bytes.span;
  gboolean is_valid_utf8 = is_utf8 (bytes);
  const char *encoding = choose_encoding (&self->bytes, is_valid_utf8);
  gsize length = 0;

  if (encoding != NULL)
    self->converted = g_convert (bytes.start, (gssize) life_span_length (bytes), "UTF-8", encoding,
                                 NULL, &length, NULL);
  if (self->converted != NULL)
    self->span = (LifeSpan){ self->converted, self->converted + length };
  if ((is_valid_utf8 || self->converted != NULL) && !life_span_has (self->span, '\0'))
    return life_buffer_check_length (life_span_length (self->span), error);

  g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_MALFORMED,
                       _ ("This is binary data, or text that is not valid as UTF-8, as UTF-16 with "
                          "a byte-order mark, or as Windows-1252"));
  return FALSE;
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
    else if (!life_span_starts_with (from, "\r\n") && !life_span_starts_with (from, "\r\r\n"))
      *to++ = '\n';
  span->end = to;
}

gboolean
life_text_read (LifeText *self, GInputStream *stream, LifeProgress *progress, GError **error)
{
  if (!life_buffer_read (&self->bytes, stream, progress, error))
    return FALSE;

  self->was_compressed = life_buffer_starts_with (&self->bytes, LIFE_GZIP_MAGIC);
  if (!life_gzip_inflate (&self->bytes, progress, error) ||
      !check_not_foreign (self->bytes, error) || !decode (self, error))
    return FALSE;

  drop_marks (&self->span);
  unify_line_ends (&self->span);
  return TRUE;
}
