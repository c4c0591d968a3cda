#include "engine/formats/codecs/life-plaintext.h"

#include "engine/base/life-i18n.h"
#include "engine/formats/life-codecs.h"

#define LIVE_CELLS "O*oX"
#define DOUBLE_SPACED_ROWS_MIN 5

/* 0 for what is no cell. The lowest bit says whether it is alive. */
static const guint8 meanings[G_MAXUINT8 + 1] = {
  ['.'] = 2, ['O'] = 3, ['*'] = 3, ['o'] = 3, ['X'] = 3
};

static gboolean
has_touching_cells (LifeSpan row)
{
  for (const char *at = row.start + 1; at < row.end; at++)
    if (at[-1] != ' ' && at[0] != ' ')
      return TRUE;
  return FALSE;
}

LifePlaintextStyle
life_plaintext_survey (LifeReader *reader)
{
  LifePlaintextStyle style = { .spaced = TRUE, .indentation = G_MAXSIZE };

  for (LifeSpan line; (!style.has_dots || style.spaced) && life_reader_next_line (reader, &line);)
    {
      LifeSpan row = life_span_trim (line);

      if (!life_char_is_in (life_span_peek (row), "." LIVE_CELLS))
        continue;
      style.has_dots |= life_span_has (row, '.');
      style.spaced &= !has_touching_cells (row);
      style.indentation = MIN (style.indentation, (gsize) (row.start - line.start));
    }
  style.spaced &= style.has_dots;
  reader->rest = reader->text;
  return style;
}

void
life_plaintext_draw_row (LifeReader *reader, const LifePlaintextStyle *style, LifeSpan line)
{
  LifeSpan row = life_span_trim (line);

  if (!style->has_dots && (gsize) (row.start - line.start) > style->indentation)
    row.start = line.start + style->indentation;

  for (const char *at = row.start; at < row.end;)
    {
      guint n = 0, n_max = (guint) MIN (row.end - at, LIFE_LEAF_SIZE), bits = 0;

      for (; n < n_max && meanings[(guint8) at[n]] != 0; n++)
        bits |= (meanings[(guint8) at[n]] & 1U) << n;
      if (n == 0 && *at != ' ')
        {
          life_reader_fail_unexpected (reader, at,
                                       _ ("A row has . for dead cells, and O or * for live ones"));
          return;
        }
      life_plotter_draw (&reader->plotter, bits, n > 0 ? n : !style->spaced);
      at += MAX (n, 1);
    }
}

void
life_plaintext_read_comment (LifeReader *reader, LifeSpan line)
{
  LifeSpan text = line;
  char tag = life_notes_take_tag (&text);

  if (life_char_is_in (tag, "Rr"))
    life_reader_set_rule (reader, text);
  else if (tag == 'D' || life_span_take_char (&text, '!'))
    life_notes_add_labeled (&reader->notes, text);
  else
    life_notes_add_tagged (&reader->notes, line);
}

gboolean
life_plaintext_detect (LifeSpan line)
{
  LifeSpan cells = life_span_take_while (&line, ". " LIVE_CELLS);

  /* A row that is plainly meant as one may have a mistake in it, which the reader will point to. */
  if (!life_span_is_empty (line))
    return life_span_has (cells, '.') && !life_span_has (cells, ' ') &&
           !life_span_has (line, ' ') && !life_span_has (line, ',');
  return !life_span_is_empty (cells);
}

gboolean
life_plaintext_is_certain (LifeSpan text)
{
  gboolean is_declared = life_span_peek (text) == '!', has_marks = FALSE, has_dots = FALSE,
           has_gaps = FALSE, has_margins = FALSE, touches = FALSE;
  guint letters = 0;

  /* Unless it is a row that is drawn with that sign. */
  if (is_declared &&
      !life_span_has_only (life_span_take_line (&(LifeSpan){ text.start, text.end }), "!. "))
    return TRUE;

  while (!life_span_is_empty (text))
    {
      LifeSpan line = life_span_take_line (&text), row = life_span_trim (line);

      if (life_char_is_in (life_span_peek (row), "!#"))
        has_marks |= life_notes_take_tag (&row) == '\0';
      else if (!life_span_has_only (row, ". " LIVE_CELLS))
        return FALSE;
      else
        {
          has_dots |= life_span_has (row, '.');
          has_gaps |= life_span_has (row, ' ');
          has_margins |= life_span_trim_end (line).end < line.end;
          touches = touches || has_touching_cells (row);
          for (guint i = 0; i < strlen (LIVE_CELLS); i++)
            letters |= (guint) life_span_has (row, LIVE_CELLS[i]) << i;
        }
    }

  /* Beside dots alone, # may be the live cell. Without dots, one of two letters may be the dead
   * one, and spaces may be margins or halves of cells. */
  return is_declared ||
         (has_dots ? letters != 0 || !has_marks
                   : !has_margins && (touches || !has_gaps) && (letters & (letters - 1)) == 0);
}

void
life_cells_read (LifeReader *reader)
{
  LifePlaintextStyle style = life_plaintext_survey (reader);
  gint64 n_rows = 0;
  gboolean is_double_spaced = life_span_peek (reader->text) != '!';

  for (LifeSpan line; life_reader_next_line (reader, &line);)
    {
      LifeSpan text = life_span_trim (line);

      if (life_char_is_in (life_span_peek (text), "!#"))
        life_plaintext_read_comment (reader, text);
      else if (n_rows > 0 || !life_span_is_empty (text))
        {
          life_plotter_move (&reader->plotter, 0, n_rows++);
          life_plaintext_draw_row (reader, &style, line);
          if (life_span_is_empty (text))
            continue;
          is_double_spaced &= n_rows == 1 || n_rows == reader->frame.height + 2;
          reader->frame =
            (LifeRect){ 0, 0, MAX (reader->frame.width, life_plotter_get_column (&reader->plotter)),
                        n_rows };
        }
    }
  if (is_double_spaced && reader->frame.height >= DOUBLE_SPACED_ROWS_MIN)
    life_reader_add_notice (reader, _ ("Blank lines were taken for rows of dead cells"));
  if (n_rows == 0)
    life_reader_fail (reader, NULL, LIFE_ERROR_MALFORMED,
                      _ ("There are only comments, and no pattern"));
}

void
life_cells_write (LifeWriter *writer, const LifePattern *pattern)
{
  static const LifeRowStyle style = { ".O", '\0', "", "\n", "\n" };
  g_autofree char *notes =
    life_notes_format (pattern, (const char *const[]){ "!Name: ", "!Author: ", "!" });

  life_writer_put_rows (writer, notes, pattern->board, life_board_get_extent (pattern->board),
                        &style);
}
