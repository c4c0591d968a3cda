#include "engine/formats/life-codecs.h"

/* The matrix and CSV formats as programs write them: equal rows of 0 and 1, in brackets or a row to
 * a line, and nothing else. Every other spelling is left to the finder. */

#define SEPARATORS ",;\t "

typedef struct
{
  LifeSpan rest;
  LifeReader *reader; /* NULL while the text is only checked */
  gint64 width;
  gint64 height;
} Matrix;

static gboolean
is_cell (char c)
{
  return (c | 1) == '1';
}

static const char *
skip_space (const char *at, const char *end)
{
  while (at < end && (*at == ' ' || *at == '\n' || *at == '\t'))
    at++;
  return at;
}

static gboolean
take_mark (Matrix *self, char mark)
{
  self->rest.start = skip_space (self->rest.start, self->rest.end);
  return life_span_take_char (&self->rest, mark);
}

static gboolean
end_row (Matrix *self, const char *start, gint64 length)
{
  if (self->height++ == 0)
    self->width = length;
  if (self->reader == NULL)
    return length == self->width;

  self->reader->rest = self->rest;
  life_plotter_move_down (&self->reader->plotter, 0, 1);
  return life_reader_set_size (self->reader, start, length, self->height) &&
         life_reader_is_going (self->reader);
}

/* What follows its opening bracket. JSON has commas between the cells, and NumPy blanks. */
static gboolean
take_list (Matrix *self)
{
  const char *start = self->rest.start, *end = self->rest.end, *at = skip_space (start, end);
  gint64 length = 0;

  for (; end - at > 1 && is_cell (at[0]) && !is_cell (at[1]); length++)
    {
      if (self->reader != NULL && length < LIFE_SIDE_MAX)
        life_plotter_draw (&self->reader->plotter, *at & 1, 1);
      at = skip_space (at + 1 + (at[1] == ','), end);
    }
  self->rest.start = at;
  return length > 0 && take_mark (self, ']') && end_row (self, start - 1, length);
}

static gboolean
take_lists (Matrix *self)
{
  /* Python prints a row by itself on a line of its own. */
  if (is_cell (life_span_peek (self->rest)))
    {
      while (take_list (self))
        if (!life_span_take (&self->rest, "\n["))
          return TRUE;
      return FALSE;
    }

  for (; take_mark (self, '['); take_mark (self, ','))
    if (!take_list (self))
      return FALSE;
  return self->height > 0 && take_mark (self, ']');
}

/* separator is NUL if the cells touch. */
static gboolean
take_line (Matrix *self, char separator)
{
  LifeSpan line = life_span_take_line (&self->rest);
  gsize stride = separator != '\0' ? 2 : 1, length = (life_span_length (line) - 1) / stride + 1;
  gboolean is_sound = !life_span_is_empty (line) && (life_span_length (line) - 1) % stride == 0;

  for (gsize i = 0; self->reader == NULL && is_sound && i < life_span_length (line); i += stride)
    is_sound = is_cell (line.start[i]) && (stride == 1 || i == 0 || line.start[i - 1] == separator);
  for (gsize i = 0; self->reader != NULL && i < MIN (length, LIFE_SIDE_MAX); i++)
    life_plotter_draw (&self->reader->plotter, line.start[i * stride] & 1, 1);
  return is_sound && end_row (self, line.start, (gint64) length);
}

static char
find_separator (LifeSpan text)
{
  return (char) (life_span_length (text) > 1 && life_char_is_in (text.start[1], SEPARATORS)
                   ? text.start[1]
                   : '\0');
}

static gboolean
take_matrix (LifeSpan text, LifeReader *reader)
{
  Matrix matrix = { text, reader };
  gboolean is_sound;

  if (take_mark (&matrix, '['))
    is_sound = take_lists (&matrix);
  else
    for (matrix.rest = text; (is_sound = take_line (&matrix, find_separator (text))) &&
                             is_cell (life_span_peek (matrix.rest));)
      continue;
  life_span_take_while (&matrix.rest, " \n");
  return is_sound && life_span_is_empty (matrix.rest);
}

const char *
life_matrix_detect (LifeSpan text)
{
  if (!take_matrix (text, NULL))
    return NULL;
  return is_cell (*text.start) && life_char_is_in (find_separator (text), ",;\t") ? "csv"
                                                                                  : "matrix";
}

void
life_matrix_read (LifeReader *reader)
{
  take_matrix (reader->text, reader);
}

void
life_matrix_write (LifeWriter *writer, const LifePattern *pattern)
{
  static const LifeRowStyle style = { "01", ',', "[[", "],[", "]]\n" };

  life_writer_put_rows (writer, "", pattern->board, life_board_get_extent (pattern->board), &style);
}

void
life_matrix_write_csv (LifeWriter *writer, const LifePattern *pattern)
{
  static const LifeRowStyle style = { "01", ',', "", "\n", "\n" };

  life_writer_put_rows (writer, "", pattern->board, life_board_get_extent (pattern->board), &style);
}
