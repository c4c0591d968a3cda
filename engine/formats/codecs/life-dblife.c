#include "engine/base/life-i18n.h"
#include "engine/formats/codecs/life-plaintext.h"
#include "engine/formats/life-codecs.h"

/* It moves the cursor of the program that wrote it. */
static gboolean
is_positioning (LifeSpan line)
{
  return life_span_length (line) >= 2 && memcmp (line.end - 2, "@!", 2) == 0;
}

gboolean
life_dblife_detect (LifeSpan line)
{
  LifeSpan uncounted = line;

  life_span_take_until (&uncounted, "0123456789");
  return is_positioning (line) ||
         (life_span_has_only (line, "0123456789.O") && !life_span_is_empty (uncounted) &&
          life_span_has (line, '.') && life_span_has (line, 'O'));
}

/* Gives the number of rows that the line stands for: a bare number is that many empty ones. */
static gint64
read_row (LifeReader *reader, LifeSpan row)
{
  for (const char *start = row.start; !life_span_is_empty (row) && life_reader_is_going (reader);
       row.start++)
    {
      gboolean first = row.start == start;
      gint64 count = 1;

      if (life_span_take_number (&row, &count) && first && life_span_is_empty (row))
        return count;
      if (!life_char_is_in (life_span_peek (row), ".Oo*"))
        return life_reader_fail_unexpected (
          reader, row.start, _ ("A row has . for dead cells, and O or * for live ones"));
      life_plotter_draw_run (&reader->plotter, count, *row.start != '.');
    }
  return 1;
}

void
life_dblife_read (LifeReader *reader)
{
  gboolean started = FALSE;

  for (LifeSpan line; life_reader_next_line (reader, &line);)
    {
      line = life_span_trim (line);
      if (life_char_is_in (life_span_peek (line), "!#"))
        life_plaintext_read_comment (reader, line);
      else if (is_positioning (line) && started)
        life_reader_fail (reader, line.start, LIFE_ERROR_UNSUPPORTED,
                          _ ("dbLife files with several objects are not supported"));
      else if (!is_positioning (line) && (started || !life_span_is_empty (line)))
        {
          life_plotter_move_down (&reader->plotter, 0, read_row (reader, line));
          started = TRUE;
        }
    }
  if (!started)
    life_reader_fail (reader, NULL, LIFE_ERROR_MALFORMED,
                      _ ("There are only comments, and no pattern"));
}
