#include "engine/formats/life-codecs.h"

#include <glib/gi18n.h>

#define OPENERS "[{("
#define CLOSERS "]})"
#define VALUE_ENDS OPENERS CLOSERS ",; \t\n#/"

/* No declaration before the first bracket is longer. */
#define PREFIX_BYTES_MAX 512

typedef struct
{
  LifeReader *reader;
  LifeSpan *rest;
  gint64 width; /* of the first row */
  gint64 n_rows;
  gint64 length; /* of the row being read */
} Matrix;

static LifeSpan
strip_quotes (LifeSpan text)
{
  static const char *const quotes[][2] = {
    { "\"", "\"" }, { "'", "'" }, { "“", "”" }, { "‘", "’" }
  };

  for (guint i = 0; i < G_N_ELEMENTS (quotes); i++)
    {
      LifeSpan inside = text;
      gsize length = strlen (quotes[i][1]);

      if (life_span_take (&inside, quotes[i][0]) && life_span_length (inside) >= length &&
          memcmp (inside.end - length, quotes[i][1], length) == 0)
        return life_span_trim ((LifeSpan){ inside.start, inside.end - length });
    }
  return text;
}

int
life_matrix_parse_value (LifeSpan text)
{
  if (life_span_length (text) > 1)
    text = strip_quotes (text);

  int value = life_span_peek (text) - '0';

  if (value != 0 && value != 1)
    return life_span_is (text, "true") ? 1 : life_span_is (text, "false") ? 0 : -1;

  text.start++;
  if (life_span_take_char (&text, '.') || life_span_take_char (&text, ','))
    life_span_take_while (&text, "0");
  if (!life_span_is_empty (text) && life_span_take (&text, "e+0"))
    life_span_take_while (&text, "0");
  return life_span_is_empty (text) ? value : -1;
}

gboolean
life_matrix_fail_value (LifeReader *reader, LifeSpan value, gint64 row)
{
  g_autofree char *excerpt = life_span_excerpt (strip_quotes (value));

  if (life_span_is (value, "..."))
    return life_reader_fail (
      reader, value.start, LIFE_ERROR_MALFORMED,
      _ ("“...” stands for cells that were left out: print the whole matrix"));
  return life_reader_fail (reader, value.start, LIFE_ERROR_MALFORMED,
                           _ ("The value “%s” in row %lld is not 0 or 1"), excerpt,
                           (long long) row);
}

gboolean
life_matrix_fail_length (
  LifeReader *reader, const char *at, gint64 row, gint64 length, gint64 expected)
{
  if (length < expected)
    return life_reader_fail (reader, at, LIFE_ERROR_MALFORMED,
                             ngettext ("Row %lld is too short: it has %lld value instead of %lld",
                                       "Row %lld is too short: it has %lld values instead of %lld",
                                       length),
                             (long long) row, (long long) length, (long long) expected);
  return life_reader_fail (reader, at, LIFE_ERROR_MALFORMED,
                           ngettext ("Row %lld is too long: it has %lld value instead of %lld",
                                     "Row %lld is too long: it has %lld values instead of %lld",
                                     length),
                           (long long) row, (long long) length, (long long) expected);
}

static gboolean
skip_comment (LifeSpan *text)
{
  if (life_span_peek (*text) == '#' || life_span_starts_with (*text, "//"))
    {
      life_span_take_line (text);
      return TRUE;
    }
  if (!life_span_take (text, "/*"))
    return FALSE;

  const char *end = life_span_find (*text, "*/");

  text->start = end != NULL ? end + 2 : text->end;
  return TRUE;
}

/* Skips white space and comments, and gives the character after them. */
static char
peek_token (LifeSpan *text)
{
  for (;;)
    {
      char c = life_span_peek (*text);

      if (c > '/' || c == ',')
        return c;

      const char *start = text->start;

      *text = life_span_skip_blanks (*text);
      if (!life_span_take_char (text, '\n') && text->start == start && !skip_comment (text))
        return c;
    }
}

/* Rust has a macro before each bracket. */
static gboolean
is_at_opener (LifeSpan *text)
{
  if (peek_token (text) == 'v')
    life_span_take (text, "vec!");
  return life_char_is_in (life_span_peek (*text), OPENERS);
}

/* Whether the bracket at the start of text opens the data, and not a size, a call or an object.
 * previous is the last visible character before it, a newline, or NUL. */
static gboolean
opens_data (LifeSpan text, char previous)
{
  char opener = *text.start++;
  gboolean nested = is_at_opener (&text);

  if (opener == '(')
    return nested && *text.start == '(';
  if (nested)
    return TRUE;

  LifeSpan first = life_span_take_until (&text, VALUE_ENDS);

  return (previous == '\0' || life_char_is_in (previous, "=(")) && !life_span_has (first, ':') &&
         peek_token (&text) != ':';
}

/* Passes over a declaration such as "int board[4][3] =", but not over sentences, nor over the
 * other members of a JSON object: one of those might be a rule. */
static gboolean
skip_to_data (LifeSpan *text)
{
  char previous = '\0';
  gssize budget = PREFIX_BYTES_MAX;

  for (char c; (c = peek_token (text)) != '\0' && budget-- > 0; text->start++)
    {
      if (life_char_is_in (c, OPENERS) && opens_data (*text, previous))
        return TRUE;
      if (c == ',' && !g_ascii_isdigit (previous) && previous != '[')
        return FALSE;
      previous = c;
    }
  return FALSE;
}

static gboolean
add_cell (Matrix *self, const char *at, int value)
{
  life_plotter_draw (&self->reader->plotter, value, 1);
  return ++self->length <= LIFE_SIDE_MAX ||
         life_reader_set_size (self->reader, at, self->length, self->n_rows + 1);
}

static gboolean
end_row (Matrix *self, const char *at)
{
  gint64 length = self->length;

  self->length = 0;
  if (self->n_rows++ == 0)
    self->width = length;
  life_plotter_move_down (&self->reader->plotter, 0, 1);

  if (length == 0)
    return life_reader_fail (self->reader, at, LIFE_ERROR_MALFORMED, _ ("Row %lld is empty"),
                             (long long) self->n_rows - 1);
  if (length != self->width)
    return life_matrix_fail_length (self->reader, at, self->n_rows - 1, length, self->width);
  return life_reader_set_size (self->reader, at, self->width, self->n_rows) &&
         life_reader_is_going (self->reader);
}

static LifeSpan
take_value (LifeSpan *text)
{
  LifeSpan value = { text->start, text->start + 1 };

  /* Nearly every value is one digit and a comma. */
  if (life_span_length (*text) > 1 && g_ascii_isdigit (*value.start) && *value.end == ',')
    {
      text->start++;
      return value;
    }

  return life_span_take_word (text, VALUE_ENDS);
}

/* In a flat list, a quoted string of digits is a whole row. */
static gboolean
read_string_row (Matrix *self, LifeSpan digits)
{
  for (const char *at = digits.start; at < digits.end; at++)
    if (*at != '0' && *at != '1')
      return life_matrix_fail_value (
        self->reader, life_span_take_character (&(LifeSpan){ at, digits.end }), self->n_rows);
    else if (!add_cell (self, at, *at - '0'))
      return FALSE;
  return end_row (self, digits.start);
}

static gboolean
read_value (Matrix *self, gboolean flat)
{
  LifeSpan text = take_value (self->rest);
  int value = life_matrix_parse_value (text);

  if (value >= 0)
    return add_cell (self, text.start, value);
  if (life_span_is_empty (text))
    return life_reader_fail_unexpected (self->reader, text.start,
                                        _ ("A row holds 0s and 1s with commas between them"));

  LifeSpan digits = strip_quotes (text);

  if (flat && self->length == 0 && digits.start > text.start &&
      g_ascii_isdigit (life_span_peek (digits)))
    return read_string_row (self, digits);
  return life_matrix_fail_value (self->reader, text, self->n_rows);
}

static gboolean
fail_unclosed (Matrix *self, const char *opener)
{
  return life_reader_fail (self->reader, opener, LIFE_ERROR_MALFORMED,
                           _ ("This “%c” is never closed"), *opener);
}

static char
get_closer (const char *opener)
{
  return (char) (*opener == '[' ? ']' : *opener == '{' ? '}' : ')');
}

static void
skip_comma (LifeSpan *text)
{
  if (peek_token (text) == ',')
    text->start++;
}

/* A flat list has no brackets around it, and semicolons may part it into rows, as in MATLAB. */
static gboolean
read_list (Matrix *self, gboolean flat)
{
  const char *opener = self->rest->start++;
  char closer = get_closer (opener);
  gint64 n_rows_before = self->n_rows;

  for (char c; (c = peek_token (self->rest)) != closer; skip_comma (self->rest))
    {
      if (c == '\0')
        return fail_unclosed (self, opener);
      if (c == ';' && flat ? !end_row (self, self->rest->start++) : !read_value (self, flat))
        return FALSE;
    }

  self->rest->start++;
  return (self->length == 0 && self->n_rows > n_rows_before) || end_row (self, opener);
}

static gboolean
read_rows (Matrix *self, gboolean flat)
{
  for (; is_at_opener (self->rest); skip_comma (self->rest))
    if (!read_list (self, flat))
      return FALSE;
  return TRUE;
}

static gboolean
read_data (Matrix *self)
{
  const char *opener = self->rest->start;
  LifeSpan inside = { opener + 1, self->rest->end };

  if (!is_at_opener (&inside))
    return read_rows (self, TRUE);

  *self->rest = inside;
  if (!read_rows (self, FALSE))
    return FALSE;
  if (peek_token (self->rest) == '\0')
    return fail_unclosed (self, opener);
  return life_span_take_char (self->rest, get_closer (opener)) ||
         life_reader_fail_unexpected (self->reader, self->rest->start,
                                      _ ("Each row stands in brackets of its own"));
}

/* What a statement, an object or NumPy's printout has after the last bracket. */
static void
read_ending (LifeReader *reader)
{
  for (char c; (c = peek_token (&reader->rest)) != '\0';)
    if (life_char_is_in (c, ",;)}"))
      reader->rest.start++;
    else if (life_span_take (&reader->rest, "dtype"))
      life_span_take_until (&reader->rest, ")\n");
    else
      {
        life_reader_fail_unexpected (reader, reader->rest.start,
                                     _ ("Nothing may follow the matrix"));
        return;
      }
}

gboolean
life_matrix_detect (LifeSpan text)
{
  if (!skip_to_data (&text))
    return FALSE;

  /* Prose has brackets too, but words in them. */
  text.start++;
  if (is_at_opener (&text))
    return TRUE;

  LifeSpan first = strip_quotes (take_value (&text));

  return !g_ascii_isalpha (life_span_peek (first)) || life_matrix_parse_value (first) >= 0;
}

void
life_matrix_read (LifeReader *reader)
{
  Matrix matrix = { reader, &reader->rest };

  if (!skip_to_data (&reader->rest))
    {
      reader->rest = reader->text;
      life_spreadsheet_read (reader);
    }
  else if (read_data (&matrix))
    read_ending (reader);
}

void
life_matrix_write (LifeWriter *writer, const LifePattern *pattern)
{
  static const LifeRowStyle style = { "01", ',', "[[", "],[", "]]\n" };

  life_writer_put_rows (writer, "", pattern->board, life_board_get_extent (pattern->board), &style);
}
