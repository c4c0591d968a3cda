#include "engine/base/life-i18n.h"
#include "engine/formats/life-codecs.h"

static int
get_digit (char c)
{
  return g_ascii_isdigit (c) ? c - '0' : g_ascii_islower (c) ? c - 'a' + 10 : -1;
}

static gboolean
take_prefix (LifeSpan *code)
{
  gint64 number;

  return (life_span_take (code, "xs") || life_span_take (code, "xp") ||
          life_span_take (code, "xq")) &&
         life_span_take_number (code, &number) && life_span_take_char (code, '_');
}

/* The codes of what grows, or is too large to spell out. */
static gboolean
is_without_cells (LifeSpan code)
{
  return !life_span_has (code, ' ') && life_span_has (code, '_') &&
         (life_span_take (&code, "ov_") || life_span_take (&code, "zz_") ||
          (life_span_take (&code, "yl") && g_ascii_isdigit (life_span_peek (code))));
}

gboolean
life_apgcode_detect (LifeSpan line)
{
  return is_without_cells (line) || take_prefix (&line);
}

static void
draw_column (LifePlotter *plotter, LifePoint top, int bits)
{
  for (int y = 0; y < LIFE_APGCODE_STRIP_HEIGHT; y++)
    if (bits >> y & 1)
      {
        life_plotter_move (plotter, top.x, top.y + y);
        life_plotter_draw (plotter, 1, 1);
      }
}

static void
read_strips (LifeReader *reader)
{
  LifeSpan *code = &reader->rest;
  LifePoint top = { 0 };

  for (int digit;
       (digit = get_digit (life_span_peek (*code))) >= 0 && life_reader_is_going (reader);)
    switch (*code->start++)
      {
      case 'w':
        top.x += 2;
        break;
      case 'x':
        top.x += 3;
        break;
      case 'y':
        if (get_digit (life_span_peek (*code)) < 0)
          life_reader_fail_unexpected (reader, code->start,
                                       _ ("In an apgcode, a digit or a small letter follows y"));
        else
          top.x += 4 + get_digit (*code->start++);
        break;
      case 'z':
        top = (LifePoint){ 0, top.y + LIFE_APGCODE_STRIP_HEIGHT };
        break;
      default:
        draw_column (&reader->plotter, top, digit);
        top.x++;
      }
}

void
life_apgcode_read (LifeReader *reader)
{
  LifeSpan line = reader->text;

  while (life_reader_next_filled_line (reader, &line) && *line.start == '#')
    life_notes_add_tagged (&reader->notes, line);

  const char *start = line.start;

  if (is_without_cells (line))
    life_reader_fail (reader, start, LIFE_ERROR_UNSUPPORTED,
                      _ ("Only apgcodes that start with xs, xp or xq hold cells"));
  else if (!take_prefix (&line) || life_span_is_empty (line))
    life_reader_fail (reader, start, LIFE_ERROR_MALFORMED, _ ("An apgcode reads like xq4_153"));

  reader->rest.start = line.start;
  read_strips (reader);
  life_span_take_while (&reader->rest, " \t\n");
  if (!life_span_is_empty (reader->rest))
    life_reader_fail_unexpected (reader, reader->rest.start,
                                 _ ("An apgcode is one word of digits and small letters"));
}
