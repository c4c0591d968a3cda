#include "engine/formats/finder/life-finder.h"

#include "engine/formats/finder/life-cell-width.h"
#include "engine/formats/finder/life-quotation.h"

#define DRAWN_CELLS_MIN 3
/* People write remarks beside small boards, and these keep the search for them linear. */
#define REMARKED_LINE_MAX 256
#define REMARKED_ROWS_ABOVE_MAX 64

/* The lines around the one at which a board may start. */
typedef struct
{
  LifeSpan text;
  LifeSpan previous; /* empty at the top */
  LifeSpan rest;     /* from that line on */
} Position;

static gboolean
is_blank (LifeSpan line)
{
  return life_span_is_empty (life_span_trim (line));
}

static LifeSpan
take_line (LifeSpan *text)
{
  return life_quotation_strip_row (life_span_take_line (text));
}

static LifeSpan
peek_line (LifeSpan text)
{
  return take_line (&text);
}

/* Empty at the top of the text. */
static LifeSpan
get_line_above (LifeSpan text, const char *at)
{
  const char *end = memrchr (text.start, '\n', at - text.start);

  if (end == NULL)
    return (LifeSpan){ text.start, text.start };

  const char *above = memrchr (text.start, '\n', end - text.start);

  return (LifeSpan){ above != NULL ? above + 1 : text.start, end };
}

static void
add_row (LifeFinding *self, LifeSpan line, LifeSpan row)
{
  if (self->rows->len == 0)
    self->span.start = line.start;
  self->span.end = line.end;
  g_array_append_val (self->rows, row);
}

static gboolean
has_border (LifeSpan line)
{
  return life_row_strip_border (line).start != line.start;
}

/* The next line, less the rulings of a table. */
static LifeSpan
take_row (LifeSpan *text, gboolean is_table)
{
  LifeSpan line = take_line (text);

  while (is_table && life_row_is_ruling (line))
    line = take_line (text);
  return line;
}

/* A row that starts as the others do and leaves a quote open, as where a file was cut short. */
static gboolean
has_open_quote (const LifeFinding *grid, LifeSpan row)
{
  char start = life_span_peek (life_span_trim (life_finding_get_row (grid, 0)));
  gboolean is_open = FALSE;

  for (const char *at = row.start; at < row.end; at++)
    is_open ^= *at == '"' || *at == '\'';
  return is_open && life_char_is_in (start, "\"[{(") &&
         life_span_peek (life_span_trim (row)) == start;
}

static gboolean
accepts (LifeFinding *grid, LifeSpan row)
{
  /* A second sign may come late, but only in a row of the same length. */
  if (grid->rows->len == 0 ||
      (grid->n_signs < 2 &&
       life_row_count_signs (row) == life_row_count_signs (life_finding_get_row (grid, 0))))
    if (life_finding_learn_signs (grid, row))
      return TRUE;
  if (grid->rows->len == 0 || !(life_finding_resembles (grid, row) || has_open_quote (grid, row)))
    return FALSE;

  /* Of three signs, the mistake is the one that means nothing. */
  if (!life_finding_learn_signs (grid, row) && grid->n_signs == 2 &&
      life_sign_get_meaning (grid->signs[0]) != LIFE_SIGN_UNKNOWN &&
      life_sign_get_meaning (grid->signs[1]) == LIFE_SIGN_UNKNOWN)
    {
      LifeFinding other = { .signs = { grid->signs[0] }, .n_signs = 1 };

      if (life_finding_learn_signs (&other, row) &&
          life_sign_get_meaning (other.signs[1]) != LIFE_SIGN_UNKNOWN)
        grid->signs[1] = other.signs[1];
    }
  return TRUE;
}

/* Rows that are numbered from 0 or from 1, as tables of data are printed. */
static gboolean
find_labeled_grid (LifeFinding *grid, LifeSpan rest)
{
  gboolean is_table = has_border (peek_line (rest)), is_marked = FALSE;
  gint64 first = 0, number;

  while (!life_span_is_empty (rest))
    {
      LifeSpan line = take_row (&rest, is_table), row = line;
      gboolean marked;

      if (!life_row_take_label (&row, &number, &marked))
        break;
      first = grid->rows->len == 0 ? number : first;
      if (first > 1 || number != first + grid->rows->len || !accepts (grid, row))
        break;
      is_marked = marked;
      add_row (grid, line, row);
    }
  return grid->rows->len > (is_marked ? 1 : 2) && life_finding_is_plausible (grid);
}

/* Some pastes have a blank line after every row. */
static gboolean
is_double_spaced (LifeSpan rest)
{
  gint64 length = life_row_count_signs (take_line (&rest));

  for (int i = 0; i < 2; i++)
    if (!is_blank (take_line (&rest)) || life_row_count_signs (take_line (&rest)) != length)
      return FALSE;
  return TRUE;
}

static gboolean
has_balanced_brackets (LifeSpan text)
{
  gssize depth = 0;

  for (const char *at = text.start; at < text.end; at++)
    depth += life_char_is_in (*at, "[{(") - life_char_is_in (*at, "]})");
  return depth == 0;
}

static gboolean
states_size (LifeSpan line, const LifeFinding *grid)
{
  LifePoint size,
    actual = { life_row_count_signs (life_finding_get_row (grid, 0)), grid->rows->len };
  LifeSpan rest = life_span_trim (line);

  /* "1,2" over "0,1" is a table with a wrong value. */
  if (actual.y == 1 && !life_row_is_bare (line))
    return FALSE;
  if (life_span_take_number (&rest, &size.x) && life_span_is_empty (rest))
    size.y = size.x;
  else if (!life_row_get_pair (line, &size))
    return FALSE;
  return (size.x == actual.x && size.y == actual.y) || (size.x == actual.y && size.y == actual.x);
}

/* The line above may give the size, or be a first row with a mistake in it. */
static void
take_previous_line (LifeFinding *grid, LifeSpan previous)
{
  if (is_blank (previous) || life_row_is_ruling (previous))
    return;

  grid->has_size_line = states_size (previous, grid);
  if (!grid->has_size_line && !life_finding_resembles (grid, previous))
    return;

  grid->span.start = previous.start;
  if (!grid->has_size_line)
    g_array_prepend_val (grid->rows, previous);
}

/* Such as the 100 in "Generation: 100". */
static gboolean
is_count (LifeSpan text)
{
  return life_span_peek (text) == '1' && life_span_has_only (text, "0123456789");
}

/* Finds the row in a line that has words as well, as in "Board: .#." or "..#  <- here". Only a
 * top row may have a label, since further down one starts the next board. */
static gboolean
find_row_with_remark (LifeFinding *grid, LifeSpan line, gboolean may_have_label, LifeSpan *row)
{
  LifeFinding wider = *grid;

  line = life_span_trim (line);
  if (life_span_length (line) > REMARKED_LINE_MAX || life_finding_learn_signs (&wider, line) ||
      life_row_count_signs (life_finding_get_row (grid, 0)) < 2)
    return FALSE;
  for (const char *at = line.start + 1; at < line.end; at++)
    {
      LifeSpan left = life_span_trim ((LifeSpan){ line.start, at });
      LifeSpan right = life_span_trim ((LifeSpan){ at, line.end });
      gboolean follows_label =
        may_have_label && life_char_is_in (left.end[-1], ":=") && life_finding_fits (grid, right);

      if (!follows_label && !(*at == ' ' && life_finding_fits (grid, left)))
        continue;
      if (life_finding_resembles (grid, follows_label ? left : right))
        return FALSE;
      if (follows_label && is_count (right))
        {
          grid->caption = line;
          return FALSE;
        }
      if (life_span_is_empty (grid->remark))
        grid->remark = follows_label ? left : right;
      *row = follows_label ? right : left;
      life_finding_learn_signs (grid, *row);
      return TRUE;
    }
  return FALSE;
}

static void
take_remarked_rows_above (LifeFinding *grid, LifeSpan text)
{
  for (guint n = 0; n < REMARKED_ROWS_ABOVE_MAX && grid->span.start > text.start; n++)
    {
      LifeSpan line = get_line_above (text, grid->span.start), row;

      if (is_blank (line) || !find_row_with_remark (grid, line, TRUE, &row))
        return;
      grid->span.start = line.start;
      g_array_prepend_val (grid->rows, row);
    }
}

static gboolean
is_all_there_is (LifeSpan part, LifeSpan text)
{
  return life_span_has_only ((LifeSpan){ text.start, part.start }, " \t\n") &&
         life_span_has_only ((LifeSpan){ part.end, text.end }, " \t\n");
}

static gboolean
is_markdown_header (LifeSpan rest)
{
  take_line (&rest);

  LifeSpan ruling = life_span_trim (peek_line (rest));

  return life_span_has (ruling, '|') && life_row_is_ruling (ruling);
}

/* Markdown wants headings, so people who have none put their first row there. */
static void
take_markdown_header (LifeFinding *grid, LifeSpan text)
{
  LifeSpan ruling = grid->span;
  LifePoint pair;

  do
    ruling = get_line_above (text, ruling.start);
  while (ruling.start > text.start && is_blank (ruling));
  if (!life_row_is_ruling (peek_line (ruling)))
    return;

  LifeSpan header = get_line_above (text, ruling.start);

  if (life_span_has_only (header, "| \t") || !life_finding_fits (grid, header))
    return;

  /* Other tables have true headings, and 0 and 1 may as well number the columns. */
  if (!life_span_has (ruling, '|') ||
      (life_row_get_pair (header, &pair) && pair.x == 0 && pair.y == 1))
    {
      grid->caption = header;
      return;
    }
  life_finding_learn_signs (grid, header);
  grid->span.start = header.start;
  g_array_prepend_val (grid->rows, header);
}

static gboolean
is_code_comment (LifeSpan line)
{
  line = life_span_skip_blanks (line);
  return life_span_starts_with (line, "# ") || life_span_starts_with (line, "//");
}

static gboolean
find_grid (LifeFinding *grid, Position at)
{
  LifeSpan rest = at.rest, first = take_line (&rest);
  gboolean is_table = has_border (first);

  if (is_markdown_header (at.rest) ||
      (life_row_is_ruling (first) && (has_border (first) || has_border (peek_line (rest)))) ||
      !accepts (grid, first))
    return FALSE;

  gboolean skips_lines = is_double_spaced (at.rest);

  LifeSigns signs = life_signs_new (first);

  grid->is_packed = life_signs_are_packed (&signs) && life_row_count_signs (first) > 1;
  add_row (grid, first, first);
  while (!skips_lines || is_blank (take_line (&rest)))
    {
      while (life_finding_has_values (grid) && is_code_comment (peek_line (rest)) &&
             !life_finding_fits (grid, peek_line (rest)))
        take_line (&rest);

      LifeSpan line = take_row (&rest, is_table), row = line;

      if (!find_row_with_remark (grid, line, FALSE, &row) && !accepts (grid, line))
        break;
      add_row (grid, line, row);
    }
  take_markdown_header (grid, at.text);
  take_remarked_rows_above (grid, at.text);
  if (grid->span.start == first.start)
    take_previous_line (grid, at.previous);
  grid->is_bare = life_row_is_bare (first);
  if (!life_finding_is_plausible (grid) || !has_balanced_brackets (grid->span))
    return FALSE;

  /* In prose, a line of dashes or stars is a rule, and "1" a number. */
  if (grid->has_size_line || is_all_there_is (grid->span, at.text))
    return grid->rows->len > 1 || life_row_count_signs (first) > 1 || grid->has_size_line;
  return grid->rows->len > 1 &&
         life_row_count_signs (first) + life_row_count_signs (life_finding_get_row (grid, 1)) > 2 &&
         (grid->n_signs == 2 || !skips_lines);
}

/* The number of cells in a row that has only spaces and the drawing's sign, or else -1. */
static gint64
count_drawn_cells (LifeFinding *drawing, LifeSpan row)
{
  gint64 count = 0;

  for (; row = life_span_skip_blanks (row), !life_span_is_empty (row); count++)
    {
      LifeSpan sign = life_span_take_character (&row);

      if (drawing->n_signs == 0 && life_sign_can_draw (sign))
        drawing->signs[drawing->n_signs++] = sign;
      if (life_finding_find_sign (drawing, sign) < 0)
        return -1;
    }
  return count;
}

static glong
count_characters (LifeSpan line)
{
  return g_utf8_strlen (line.start, (gssize) life_span_length (line));
}

static gboolean
is_margin (LifeSpan line, glong width)
{
  return is_blank (line) && (glong) life_span_length (line) == width;
}

/* A program that prints a space for each dead cell gives all lines one length, the blank ones too.
 * Adds those above and below the rows. */
static void
take_margins (LifeFinding *drawing, LifeSpan text)
{
  g_autoptr (GArray) above = g_array_new (FALSE, FALSE, sizeof (LifeSpan));
  glong width = count_characters (life_finding_get_row (drawing, 0));
  LifeSpan below = { life_finding_get_row (drawing, drawing->rows->len - 1).end, text.end }, line;
  gboolean has_padding = FALSE;

  for (guint i = 0; i < drawing->rows->len; i++)
    {
      line = life_finding_get_row (drawing, i);
      if (count_characters (line) != width || life_span_has (line, '\t'))
        return;
      has_padding |= line.end[-1] == ' ';
    }

  guint n_rows = drawing->rows->len;

  for (take_line (&below); line = take_line (&below), is_margin (line, width);)
    add_row (drawing, line, line);
  while (line = get_line_above (text, drawing->span.start), is_margin (line, width))
    {
      drawing->span.start = line.start;
      g_array_append_val (above, line); /* all alike, so their order is of no account */
    }
  g_array_prepend_vals (drawing->rows, above->data, above->len);
  drawing->is_padded = has_padding || drawing->rows->len > n_rows;
}

static gboolean
find_drawing (LifeFinding *drawing, Position at)
{
  LifeSpan rest = at.rest;
  gboolean is_framed = has_border (peek_line (rest)), has_variety = FALSE;
  LifeSpan first = life_row_strip_border (peek_line (rest));
  guint n_rows = 0;
  gint64 n_cells = 0, count = 0;

  while (!life_span_is_empty (rest))
    {
      LifeSpan line = take_line (&rest), row = life_row_strip_border (line);

      if (has_border (line) != is_framed || (count = count_drawn_cells (drawing, row)) < 0)
        break;
      add_row (drawing, line, row);
      n_cells += count;
      if (count > 0 || is_framed)
        {
          n_rows = drawing->rows->len;
          has_variety |= !life_sign_equal (life_span_trim_end (row), life_span_trim_end (first));
        }
    }

  /* Rows of the sign alone may be the top of a grid whose other sign comes later. */
  if (count < 0 && n_rows > 0 && n_rows == drawing->rows->len &&
      life_finding_resembles (drawing, peek_line ((LifeSpan){ drawing->span.end + 1, rest.end })))
    return FALSE;
  g_array_set_size (drawing->rows, n_rows);
  drawing->is_bare = !is_framed;
  if (n_cells < DRAWN_CELLS_MIN)
    return FALSE;
  if (!is_framed)
    take_margins (drawing, at.text);

  /* Equal rows of several signs may be a full grid with spaces between its cells. */
  return has_variety || (drawing->is_padded && (drawing->rows->len > n_rows || n_cells == n_rows));
}

static gboolean
is_bare_pair (LifeSpan line)
{
  LifePoint pair;

  return life_span_has_only (line, "0123456789-+,; \t") && life_row_get_pair (line, &pair) &&
         life_row_count_signs (line) == 2;
}

static gboolean
find_points (LifeFinding *points, Position at)
{
  LifeSigns header = life_signs_new (at.previous);
  LifeSpan name = { 0 };

  while (is_bare_pair (peek_line (at.rest)))
    {
      LifeSpan line = take_line (&at.rest);

      add_row (points, line, line);
    }
  if (!life_finding_has_points (points, FALSE))
    return FALSE;

  /* Two columns under other headings are some other data. */
  life_signs_next (&header, &name);
  points->has_row_first = life_span_is (name, "y") || life_span_starts_with (name, "row");
  points->names_order =
    points->has_row_first || life_span_is (name, "x") || life_span_starts_with (name, "col");
  return life_row_is_bare (at.previous) || points->names_order;
}

/* What has been looked at in vain is not looked at again for the same kind. */
typedef struct
{
  const char *drawing;
  const char *grid;
  const char *points;
} Searched;

/* Notes in searched, unless that is NULL, how far the last try has come. */
static void
restart (LifeFinding *finding, LifeFound kind, const char **searched)
{
  if (searched != NULL && finding->rows != NULL && finding->rows->len > 0)
    *searched = finding->span.end;
  life_finding_clear (finding);
  *finding = life_finding_new (kind);
}

static gboolean
find_at (LifeFinding *finding, Position at, Searched *searched)
{
  LifeSpan below = at.rest;

  /* The numbers of the columns would pass for a row, so the line below is tried first. */
  take_line (&below);
  while (life_row_is_ruling (peek_line (below)) && has_border (peek_line (at.rest)))
    take_line (&below);

  restart (finding, LIFE_FOUND_GRID, NULL);
  if (find_labeled_grid (finding, at.rest) && life_finding_stands_out (finding, at.text))
    return TRUE;
  restart (finding, LIFE_FOUND_GRID, NULL);
  if (find_labeled_grid (finding, below) && life_finding_stands_out (finding, at.text))
    return TRUE;

  restart (finding, LIFE_FOUND_POINTS, NULL);
  if (at.rest.start >= searched->points && find_points (finding, at) &&
      life_finding_stands_out (finding, at.text))
    return TRUE;
  restart (finding, LIFE_FOUND_DRAWING, &searched->points);
  if (at.rest.start >= searched->drawing && find_drawing (finding, at) &&
      life_finding_stands_out (finding, at.text))
    return TRUE;
  restart (finding, LIFE_FOUND_GRID, &searched->drawing);
  if (at.rest.start >= searched->grid && find_grid (finding, at) &&
      life_finding_stands_out (finding, at.text))
    return TRUE;
  restart (finding, LIFE_FOUND_NOTHING, &searched->grid);
  return FALSE;
}

/* Rows of one sign around something else. */
static gboolean
is_banner (const LifeFinding *grid)
{
  for (guint i = 0; grid->n_signs == 1 && i < grid->rows->len; i++)
    if (!life_finding_fits (grid, life_finding_get_row (grid, i)))
      return !life_finding_has_values (grid);
  return FALSE;
}

LifeFinding
life_find_lines (LifeSpan text, const char *limit, LifeProgress *progress)
{
  Position at = { text, { text.start, text.start }, text };
  Searched searched = { text.start, text.start, text.start };
  LifeFinding finding = { 0 };

  while (at.rest.start < limit && !life_progress_is_cancelled (progress, NULL) &&
         (is_blank (peek_line (at.rest)) || !find_at (&finding, at, &searched)))
    at.previous = take_line (&at.rest);

  if (finding.kind == LIFE_FOUND_NOTHING ||
      (finding.kind == LIFE_FOUND_GRID && is_banner (&finding)))
    life_finding_clear (&finding);
  /* In Plaintext without dots a space is a cell, however few the live ones are. */
  else if (life_finding_is_plaintext (&finding) && finding.n_signs == 1 &&
           life_sign_can_draw (finding.signs[0]))
    finding.kind = LIFE_FOUND_DRAWING;
  life_finding_measure_cells (&finding);
  return finding;
}
