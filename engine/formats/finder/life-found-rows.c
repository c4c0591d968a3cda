#include "engine/formats/finder/life-found-rows.h"

#include "engine/base/life-i18n.h"

#define VOTERS_MAX 100

static gint64
count_sign (const LifeFinding *self, LifeSpan wanted)
{
  gint64 count = 0;

  for (guint i = 0; i < self->rows->len; i++)
    {
      LifeSigns signs = life_signs_new (life_finding_get_row (self, i));

      for (LifeSpan sign; life_signs_next (&signs, &sign);)
        count += life_sign_equal (sign, wanted) ? 1 : -1;
    }
  return count;
}

/* The index of the sign for live cells, or -1 if all are dead. */
static int
choose_live_sign (const LifeFinding *self, LifeReader *reader)
{
  LifeSignMeaning first = life_sign_get_meaning (self->signs[0]);

  if (self->n_signs == 1)
    return first == LIFE_SIGN_DEAD ? -1 : 0;

  LifeSignMeaning second = life_sign_get_meaning (self->signs[1]);

  if ((first == LIFE_SIGN_DEAD) != (second == LIFE_SIGN_DEAD))
    return first == LIFE_SIGN_DEAD ? 1 : 0;

  /* Where the signs do not tell, it is the rarer one: most cells of most boards are dead. */
  gboolean signs_tell = (first == LIFE_SIGN_ALIVE) != (second == LIFE_SIGN_ALIVE);
  int live = signs_tell ? second == LIFE_SIGN_ALIVE : count_sign (self, self->signs[0]) > 0;
  g_autofree char *alive = life_span_excerpt (self->signs[live]);
  g_autofree char *dead = life_span_excerpt (self->signs[!live]);

  life_reader_add_notice (reader, _ ("“%s” was taken for a live cell, and “%s” for a dead one"),
                          alive, dead);
  return live;
}

/* Rows count from 0, as on the grid. */
static void
fail_at_sign (const LifeFinding *self, LifeReader *reader, LifeSpan sign, guint row)
{
  g_autofree char *wrong = life_span_excerpt (sign);

  if (!life_finding_has_values (self))
    {
      g_autofree char *first = life_span_excerpt (self->signs[0]);
      g_autofree char *second = life_span_excerpt (self->signs[self->n_signs - 1]);

      life_reader_fail (reader, sign.start, LIFE_ERROR_MALFORMED,
                        _ ("Row %u has “%s”, but the other cells are “%s” or “%s”"), row, wrong,
                        first, second);
    }
  else if (life_span_is_empty (sign))
    life_reader_fail_unexpected (reader, sign.start,
                                 _ ("A row holds 0s and 1s with commas between them"));
  else if (life_span_is (sign, "..."))
    life_reader_fail (reader, sign.start, LIFE_ERROR_MALFORMED,
                      _ ("“...” stands for cells that were left out: print the whole matrix"));
  else
    life_reader_fail (reader, sign.start, LIFE_ERROR_MALFORMED,
                      _ ("The value “%s” in row %lld is not 0 or 1"), wrong, (long long) row);
}

static void
check_length (LifeReader *reader, const char *at, long long row, long long length, long long width)
{
  if (length == 0)
    life_reader_fail (reader, at, LIFE_ERROR_MALFORMED, _ ("Row %lld is empty"), row);
  else if (length < width)
    life_reader_fail (reader, at, LIFE_ERROR_MALFORMED,
                      P_ ("Row %lld is too short: it has %lld value instead of %lld",
                          "Row %lld is too short: it has %lld values instead of %lld", length),
                      row, length, width);
  else if (length > width)
    life_reader_fail (reader, at, LIFE_ERROR_MALFORMED,
                      P_ ("Row %lld is too long: it has %lld value instead of %lld",
                          "Row %lld is too long: it has %lld values instead of %lld", length),
                      row, length, width);
}

static gint64
count_cells (const LifeFinding *self, guint row)
{
  LifeSigns signs = life_finding_split (self, life_finding_get_row (self, row));
  gint64 count = 0;

  for (LifeSpan sign; count <= LIFE_SIDE_MAX && life_signs_next (&signs, &sign);)
    count++;
  return count;
}

/* If most rows are as long as the one that does not fit, the mistake is in another. */
static void
blame_odd_row (const LifeFinding *self, LifeReader *reader, gint64 length)
{
  guint n_rows = MIN (self->rows->len, VOTERS_MAX), n_odd = 0, odd = 0;

  for (guint i = n_rows; i-- > 0;)
    if (count_cells (self, i) != length && count_cells (self, i) > 0)
      {
        odd = i;
        n_odd++;
      }
  if (n_odd > 0 && 2 * n_odd < n_rows)
    check_length (reader, life_finding_get_row (self, odd).start, odd, count_cells (self, odd),
                  length);
}

static gboolean
is_cell (const LifeFinding *self, gsize column)
{
  return !self->has_wide_cells ||
         (column >= self->first_column && (column - self->first_column) % 2 == 0);
}

/* Gives the number of cells in it. */
static gint64
draw_signs (const LifeFinding *self, LifeReader *reader, LifeSpan text, guint row, int live)
{
  LifeSigns signs = life_finding_split (self, text);
  gint64 length = 0;
  gsize column = 0;
  gboolean has_bits = life_finding_has_both_values (self);

  for (LifeSpan sign; length <= LIFE_SIDE_MAX; column++)
    {
      if (has_bits)
        length += life_signs_take_bits (&signs, &reader->plotter, NULL);
      if (!life_signs_next (&signs, &sign))
        break;

      int index = life_finding_find_sign (self, sign);

      if (index < 0)
        fail_at_sign (self, reader, sign, row);
      if (is_cell (self, column))
        {
          life_plotter_draw (&reader->plotter, index >= 0 && index == live, 1);
          length++;
        }
    }
  return length;
}

static gint64
draw_spaced (const LifeFinding *self, LifeReader *reader, LifeSpan row, gsize indentation)
{
  gint64 length = 0;

  for (gsize column = 0; !life_span_is_empty (row) && length <= LIFE_SIDE_MAX; column++)
    {
      LifeSpan cell = life_span_take_character (&row);

      if (column >= indentation && is_cell (self, column))
        {
          life_plotter_draw (&reader->plotter, !life_span_is_empty (life_span_trim (cell)), 1);
          length++;
        }
    }
  return length;
}

static gsize
find_indentation (const LifeFinding *self)
{
  gsize least = G_MAXSIZE;

  for (guint i = 0; i < self->rows->len; i++)
    {
      LifeSpan row = life_finding_get_row (self, i), filled = life_span_skip_blanks (row);

      if (!life_span_is_empty (filled))
        least = MIN (least, (gsize) g_utf8_strlen (row.start, filled.start - row.start));
    }
  return least;
}

/* Plaintext starts at its first row and column that are not blank, whatever its margins. */
static LifePoint
find_corner (const LifeFinding *self)
{
  LifePoint corner = { 0, 0 };

  if (self->is_padded && life_finding_is_plaintext (self))
    {
      corner.x = -(gint64) find_indentation (self) / (self->has_wide_cells ? 2 : 1);
      while (life_span_is_empty (life_span_trim (life_finding_get_row (self, (guint) -corner.y))))
        corner.y--;
    }
  return corner;
}

static void
tell_remarks (const LifeFinding *self, LifeReader *reader)
{
  if (self->has_column_numbers)
    life_reader_add_notice (
      reader, _ ("A row that counts upwards was taken for the numbers of the columns"));
  if (!life_span_is_empty (self->remark))
    {
      g_autofree char *remark = life_span_excerpt (self->remark);

      life_reader_add_notice (reader, _ ("“%s” was taken for a remark beside a row"), remark);
    }
  if (!life_span_is_empty (self->caption))
    {
      g_autofree char *caption = life_span_excerpt (self->caption);

      life_reader_add_notice (reader, _ ("“%s” was taken for a caption, and not for a row"),
                              caption);
    }
}

void
life_finding_read_rows (const LifeFinding *self, LifeReader *reader)
{
  gboolean is_drawing = self->kind == LIFE_FOUND_DRAWING;
  gboolean may_be_ragged = is_drawing || self->is_sparse || life_finding_is_plaintext (self);
  gboolean is_trimmed = is_drawing && self->is_bare && !self->is_padded;
  gsize indentation = is_trimmed ? find_indentation (self) : 0;
  LifePoint corner = find_corner (self);
  int live = choose_live_sign (self, reader);
  gint64 width = self->width;

  for (guint i = 0; i < self->rows->len && life_reader_is_going (reader); i++)
    {
      LifeSpan row = life_finding_get_row (self, i);

      reader->rest.start = row.start;
      life_plotter_move (&reader->plotter, corner.x, corner.y + i);

      gint64 length =
        is_drawing
          ? draw_spaced (self, reader, is_trimmed ? life_span_trim_end (row) : row, indentation)
          : draw_signs (self, reader, row, i, live);

      /* Past a sheet's width there are only empty cells. */
      if (self->kind == LIFE_FOUND_SHEET && (length > width || life_span_is_empty (row)))
        length = width;
      if (!may_be_ragged && width > 0 && length != width && !self->has_wide_cells)
        blame_odd_row (self, reader, length);
      if (!may_be_ragged)
        check_length (reader, row.start, i, length, width > 0 ? width : length);
      width = MAX (width, length);
      life_reader_set_size (reader, row.start, MAX (width, 1), i + 1);
    }

  if (self->unclosed != NULL)
    life_reader_fail (reader, self->unclosed, LIFE_ERROR_MALFORMED, _ ("This “%c” is never closed"),
                      *self->unclosed);
  tell_remarks (self, reader);
  if (self->has_wide_cells)
    life_reader_add_notice (reader, _ ("Each cell was taken to be two characters wide"));
  if (life_finding_is_plaintext (self))
    {
      reader->frame = (LifeRect){ corner.x, corner.y, width, self->rows->len };
      reader->edges = life_edges_unbounded ();
    }
  else if (is_drawing && !self->has_wide_cells)
    life_reader_add_notice (reader, _ ("Spaces were taken for dead cells"));
}

/* The line after the first one in text that could be a row of the board, or NULL. */
static const char *
find_stray_row (const LifeFinding *self,
                LifeSpan text,
                gboolean (*is_row) (const LifeFinding *, LifeSpan))
{
  while (!life_span_is_empty (text))
    if (is_row (self, life_span_take_line (&text)))
      return text.start;
  return NULL;
}

/* Whether the text starts as the board, and not as prose. */
static gboolean
is_at_top (const LifeFinding *self, LifeSpan before)
{
  int n_titles = 0;

  for (; life_span_take_while (&before, " \t\n"), life_span_has (before, '\n');
       life_span_take_line (&before))
    n_titles += !life_char_is_in (*before.start, "#!0123456789");
  return life_finding_has_values (self) ? n_titles <= LIFE_TITLE_LINES_MAX
                                        : n_titles == 0 && life_finding_is_plaintext (self);
}

void
life_finding_check_strays (const LifeFinding *self,
                           LifeReader *reader,
                           LifeSpan before,
                           LifeSpan after)
{
  if (self->n_signs == 0 || self->kind == LIFE_FOUND_SHEET || self->unclosed != NULL ||
      !is_at_top (self, before))
    return;

  /* Tables, and rows with labels, have headings that may look like a row. */
  gboolean has_heading = life_finding_get_row (self, 0).start != self->span.start ||
                         !life_span_is_empty (self->caption) || life_span_has (before, '|');
  const char *at = has_heading ? NULL : find_stray_row (self, before, life_finding_fits);

  if (at == NULL && find_stray_row (self, after, life_finding_resembles) == NULL)
    return;

  LifeSpan rest = { at != NULL ? at : after.start, after.end };

  life_span_take_while (&rest, ",; \t\n");
  at = rest.start;
  draw_signs (self, reader, life_span_take_line (&rest), at < after.start ? 1 : self->rows->len,
              -1);
  life_reader_fail_unexpected (reader, at, _ ("Nothing may follow the matrix"));
}
