#include "engine/formats/life-codecs.h"

#include <glib/gi18n.h>

#define TITLE_LINES_MAX 8

/* Delimiters other than these are characters that may have empty cells between them. */
#define NO_DELIMITER '\0'
#define BLANKS ' '

typedef struct
{
  LifeSpan titles;
  LifeSpan rows;
  char delimiter;
  gboolean has_labels;          /* the first column names the rows */
  gboolean has_numbered_header; /* which looks like a row with wrong values */
} Layout;

typedef struct
{
  gint64 n_fields;
  gint64 n_values;
  gint64 n_zeros;
  gint64 n_words;  /* fields that are neither values nor other numbers */
  gint64 n_filled; /* up to the last field that is not empty */
  gint64 n_empty;
  gboolean counts_up;
  LifeSpan wrong; /* the first field that is neither a value nor empty */
} Row;

static gboolean
is_delimited (char delimiter)
{
  return delimiter != NO_DELIMITER && delimiter != BLANKS;
}

static const char *
find_field_end (LifeSpan line, char delimiter)
{
  gboolean quoted = FALSE;

  for (; line.start < line.end && (quoted || *line.start != delimiter); line.start++)
    quoted ^= *line.start == '"';
  return line.start;
}

/* After the last field, line->start is NULL. */
static LifeSpan
take_field (LifeSpan *line, char delimiter)
{
  LifeSpan field = *line;

  if (is_delimited (delimiter))
    {
      field.end = find_field_end (*line, delimiter);
      line->start = field.end < line->end ? field.end + 1 : NULL;
      field = life_span_trim (field);
      return life_span_peek (field) == '"' && life_span_is (field, "\"\"")
               ? (LifeSpan){ field.end, field.end }
               : field;
    }

  field =
    delimiter == BLANKS ? life_span_take_until (line, " \t") : life_span_take_character (line);
  *line = life_span_skip_blanks (*line);
  line->start = life_span_is_empty (*line) ? NULL : line->start;
  return field;
}

static LifeSpan
strip_margins (LifeSpan line, char delimiter)
{
  return delimiter == '\t' ? line : life_span_trim (line);
}

static gboolean
is_blank_or_comment (LifeSpan line, char delimiter)
{
  LifeSpan text = life_span_skip_blanks (line);

  if (life_span_is_empty (text))
    return delimiter != '\t' || !life_span_has (line, '\t');

  /* Not #DIV/0!, which a spreadsheet puts in place of a value. */
  return life_notes_take_tag (&text) != '\0' ||
         (life_span_take_char (&text, '#') && !g_ascii_isupper (life_span_peek (text)));
}

static void
judge_field (Row *row, LifeSpan field, int value)
{
  LifeSpan digits = field;
  gint64 number = -1;

  life_span_take_char (&digits, '"');
  life_span_take_number (&digits, &number);
  life_span_take_char (&digits, '"');

  /* Columns are numbered from 0 or from 1. */
  gint64 index = row->n_fields - row->n_empty;

  if (index == 0)
    row->counts_up = value >= 0;
  else
    row->counts_up &= life_span_is_empty (digits) && number == index + (row->n_zeros == 0);

  life_span_take_while (&digits, "0123456789.-");
  if (value < 0 && !life_span_is_empty (digits))
    row->n_words++;
  if (value < 0 && row->wrong.start == NULL)
    row->wrong = field;
}

/* Nearly every field is one digit, with another after it. This takes as many as there are. */
static void
scan_plain_fields (LifeSpan *line, char delimiter, Row *row, LifePlotter *plotter)
{
  int stride = delimiter == NO_DELIMITER ? 1 : 2;
  const char *at = line->start;
  gint64 n_fields = 0, n_ones = 0;

  for (; line->end - at > stride && (at[0] | 1) == '1' && (at[stride] | 1) == '1' &&
         (stride == 1 || at[1] == delimiter);
       at += stride, n_fields++)
    {
      n_ones += *at & 1;
      if (plotter != NULL)
        life_plotter_draw (plotter, *at & 1, 1);
    }
  line->start = at;
  row->n_fields += n_fields;
  row->n_values += n_fields;
  row->n_zeros += n_fields - n_ones;
}

/* plotter may be NULL. */
static Row
scan_row (LifeSpan line, const Layout *layout, LifePlotter *plotter)
{
  Row row = { .counts_up = TRUE };

  line = strip_margins (line, layout->delimiter);
  if (layout->has_labels)
    take_field (&line, layout->delimiter);

  for (; line.start != NULL && row.n_fields <= LIFE_SIDE_MAX; row.n_fields++)
    {
      if (!row.counts_up)
        scan_plain_fields (&line, layout->delimiter, &row, plotter);

      LifeSpan field = take_field (&line, layout->delimiter);
      int value = life_span_is_empty (field) ? -1 : life_matrix_parse_value (field);

      if (plotter != NULL)
        life_plotter_draw (plotter, value == 1, 1);
      row.n_empty += life_span_is_empty (field);
      if (life_span_is_empty (field))
        continue;
      if (value < 0 || row.counts_up)
        judge_field (&row, field, value);
      row.n_values += value >= 0;
      row.n_zeros += value == 0;
      row.n_filled = row.n_fields + 1;
    }
  return row;
}

/* Such as 0110, or 01x0 with its mistake, but not 1.0 or "10 gliders". */
static gboolean
is_digit_string (LifeSpan text)
{
  return life_span_length (life_span_take_while (&text, "0123456789")) > 1 &&
         !life_span_has (text, ' ') && !life_span_has (text, '.');
}

static char
guess_delimiter (LifeSpan line)
{
  static const Layout tabbed = { .delimiter = '\t' };
  LifeSpan text = life_span_trim (line);
  gboolean has_tab = life_span_has (text, '\t');

  /* A comma may be a decimal point, and tabs before a row may be indentation. */
  if (life_span_has (text, ';'))
    return ';';
  if (life_span_has (text, ',') && (!has_tab || scan_row (line, &tabbed, NULL).wrong.start != NULL))
    return ',';
  if (has_tab || (life_span_has (line, '\t') && life_matrix_parse_value (text) >= 0))
    return '\t';
  return is_digit_string (text) ? NO_DELIMITER : BLANKS;
}

/* A sheet without zeros can start with rows of one cell, which show no delimiter. */
static char
find_delimiter (LifeSpan rows)
{
  for (int i = 0; i < LIFE_SIDE_MAX && !life_span_is_empty (rows); i++)
    {
      LifeSpan line = life_span_take_line (&rows);

      if (!is_blank_or_comment (line, BLANKS) && !life_span_is (line, "1"))
        return guess_delimiter (line);
    }
  return BLANKS;
}

static gboolean
is_numbered_header (const Row *row, char delimiter)
{
  return is_delimited (delimiter) && row->counts_up && row->wrong.start != NULL &&
         row->n_fields - row->n_empty > 2;
}

static gboolean
is_title (const Row *row, char delimiter)
{
  if (!is_delimited (delimiter))
    return delimiter == BLANKS && row->n_words > 0 && row->n_words >= row->n_values;
  return row->n_words > 0 && (row->n_values == 0 || row->n_words > row->n_values + 1);
}

/* Finds the first row with a value, below any titles and headers. */
static gboolean
find_layout (LifeSpan text, Layout *layout)
{
  LifeSpan rest = text;
  int n_titles = 0;

  *layout = (Layout){ .titles = { text.start, text.start }, .rows = text };
  while (!life_span_is_empty (rest) && n_titles <= TITLE_LINES_MAX)
    {
      LifeSpan from_line = rest, line = life_span_take_line (&rest);

      if (is_blank_or_comment (line, BLANKS))
        continue;

      char delimiter = guess_delimiter (line);
      Row row = scan_row (line, &(Layout){ .delimiter = delimiter }, NULL);
      gboolean numbered = !layout->has_numbered_header && is_numbered_header (&row, delimiter) &&
                          !life_span_is_empty (life_span_trim (rest));

      if (row.n_filled == 0)
        continue;
      if (!numbered && !is_title (&row, delimiter))
        {
          layout->delimiter = find_delimiter (from_line);
          layout->has_labels &= is_delimited (layout->delimiter);
          return row.n_values > 0 || row.n_words == 0;
        }

      n_titles++;
      layout->titles.end = layout->rows.start = rest.start;
      layout->has_numbered_header |= numbered;
      layout->has_labels =
        row.n_fields > 2 && row.n_empty == 1 && life_span_is_empty (take_field (&line, delimiter));
    }
  return FALSE;
}

/* What the rows have in common. */
typedef struct
{
  gboolean has_zeros; /* if not, dead cells are left empty, and rows may stop short */
  gboolean has_gaps;  /* if not, empty fields are only trailing delimiters */
  gint64 n_filled;
  gint64 n_fields;
} Survey;

static Survey
survey_rows (LifeReader *reader, const Layout *layout)
{
  Survey survey = { 0 };
  gint64 n_rows = 0;

  reader->rest = layout->rows;
  for (LifeSpan line; n_rows <= LIFE_SIDE_MAX && life_reader_next_line (reader, &line);)
    if (!is_blank_or_comment (line, layout->delimiter))
      {
        Row row = scan_row (line, layout, NULL);

        n_rows++;
        survey.has_zeros |= row.n_zeros > 0;
        survey.has_gaps |=
          row.n_values < row.n_filled || (row.n_filled > 0 && survey.n_filled > 0 &&
                                          row.n_filled != survey.n_filled && row.n_empty > 0);
        survey.n_filled = MAX (survey.n_filled, row.n_filled);
        survey.n_fields = MAX (survey.n_fields, row.n_fields);
        if (row.wrong.start != NULL)
          life_matrix_fail_value (reader, row.wrong, n_rows - 1);
      }
  return survey;
}

static void
draw_rows (LifeReader *reader, const Layout *layout, const Survey *survey)
{
  gboolean sparse = !survey->has_zeros && is_delimited (layout->delimiter);
  gboolean spelled_out = !sparse && !survey->has_gaps;
  gint64 width = spelled_out ? survey->n_filled : survey->n_fields;
  gint64 n_rows = 0;

  reader->rest = layout->rows;
  for (LifeSpan line; life_reader_next_line (reader, &line);)
    {
      if (is_blank_or_comment (line, layout->delimiter))
        {
          if (sparse && n_rows > 0 && life_span_is_empty (life_span_trim (line)))
            n_rows++;
          continue;
        }

      life_plotter_move (&reader->plotter, 0, n_rows);

      Row row = scan_row (line, layout, &reader->plotter);

      /* Where dead cells are spelled out, empty rows below the title or at the end are padding. */
      if (spelled_out && row.n_filled == 0)
        {
          if (n_rows > 0 || life_span_is_empty (layout->titles))
            n_rows++;
        }
      else if (life_reader_set_size (reader, line.start, width, ++n_rows) && !sparse &&
               row.n_fields < width)
        life_matrix_fail_length (reader, line.start, n_rows - 1, row.n_fields, width);
    }
}

static void
keep_titles (LifeReader *reader, const Layout *layout)
{
  reader->rest = layout->titles;
  for (LifeSpan line; life_reader_next_filled_line (reader, &line);)
    life_notes_add (&reader->notes, LIFE_NOTE_COMMENT, line);
  if (layout->has_numbered_header)
    life_reader_add_notice (
      reader, _ ("A row that counts upwards was taken for the numbers of the columns"));
}

gboolean
life_spreadsheet_detect (LifeSpan text, gboolean *delimited)
{
  Layout layout;

  if (!find_layout (text, &layout))
    return FALSE;
  *delimited = is_delimited (layout.delimiter);
  if (*delimited || life_span_is_empty (layout.titles))
    return TRUE;

  /* Words above a single number are prose. */
  life_span_take_while (&layout.rows, " \t\n");
  life_span_take_line (&layout.rows);
  life_span_take_while (&layout.rows, " \t\n");
  return g_ascii_isdigit (life_span_peek (layout.rows));
}

void
life_spreadsheet_read (LifeReader *reader)
{
  Layout layout;

  if (!find_layout (reader->text, &layout))
    {
      life_reader_fail (reader, reader->text.start, LIFE_ERROR_MALFORMED,
                        _ ("A matrix is rows of 0s and 1s, such as [[0,1],[1,0]]"));
      return;
    }

  Survey survey = survey_rows (reader, &layout);

  draw_rows (reader, &layout, &survey);
  keep_titles (reader, &layout);
}

void
life_spreadsheet_write (LifeWriter *writer, const LifePattern *pattern)
{
  static const LifeRowStyle style = { "01", ',', "", "\n", "\n" };

  life_writer_put_rows (writer, "", pattern->board, life_board_get_extent (pattern->board), &style);
}
