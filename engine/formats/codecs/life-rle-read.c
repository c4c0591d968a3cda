#include "engine/base/life-i18n.h"
#include "engine/board/life-grid-text.h"
#include "engine/board/rules/life-rule-text.h"
#include "engine/formats/life-codecs.h"

#define DIGITS "0123456789"

/* Six characters stand for at most 27 cells, which the plotter takes at once. */
#define GROUP_LENGTH 6
#define STRETCH_BYTES 65536

/* What the lines before the data have said. */
typedef struct
{
  LifePoint size;
  LifeSpan rule;
  LifePoint corner;
  enum
  {
    CORNER_UNKNOWN,
    CORNER_HINTED, /* in a way that Golly does not heed, so that a grid overrules it */
    CORNER_GIVEN,
  } placing;
} Header;

/* The cells that one character adds, given the character after it. */
typedef struct
{
  guint8 bits;
  guint8 length; /* plus PLAIN, unless the character takes the slow way */
} Step;

#define PLAIN 0x20

static guint16
pair_at (const char *at)
{
  guint16 pair;

  memcpy (&pair, at, sizeof pair);
  return pair;
}

/* Dense data is one-digit counts and two tags, in an order that no branch predictor can guess.
 * But if a tag always adds one cell, and the digit before it adds the others, then each character
 * can be looked up on its own, without any branch. */
static gpointer
make_steps (gpointer unused)
{
  static Step steps[G_MAXUINT16 + 1];

  for (const char *tag = "b.oA\n"; *tag != '\0'; tag++)
    {
      guint alive = *tag == 'o' || *tag == 'A', length = *tag != '\n';

      for (int next = 0; next <= G_MAXUINT8; next++)
        steps[pair_at ((char[]){ *tag, (char) next })] = (Step){ alive, PLAIN + length };
      for (guint more = 0; more < 9 && length > 0; more++)
        steps[pair_at ((char[]){ (char) ('1' + more), *tag })] =
          (Step){ (alive << more) - alive, PLAIN + more };
    }
  return steps;
}

/* Draws for as long as the data is plain, and gives the place where it stopped. */
static const char *
draw_plain (LifePlotter *plotter, const Step *steps, const char *at, const char *end)
{
  for (; end - at > GROUP_LENGTH; at += GROUP_LENGTH)
    {
      guint32 bits = 0, total = 0;

#pragma GCC unroll 6
      for (int i = 0; i < GROUP_LENGTH; i++)
        {
          const Step *step = &steps[pair_at (at + i)];

          bits |= (guint32) step->bits << total % PLAIN;
          total += step->length;
        }
      if (total < GROUP_LENGTH * PLAIN)
        break;
      life_plotter_draw (plotter, bits, total % PLAIN);
    }

  for (Step step; end - at > 1 && (step = steps[pair_at (at)]).length >= PLAIN; at++)
    life_plotter_draw (plotter, step.bits, step.length - PLAIN);
  return at;
}

/* A count may be split by a line end, but not by a blank. */
static gint64
take_count (LifeSpan *data)
{
  gint64 count = 0;

  if (!g_ascii_isdigit (life_span_peek (*data)))
    return 1;

  while (g_ascii_isdigit (life_span_peek (*data)))
    {
      count = count < LIFE_NUMBER_MAX / 10 ? count * 10 + (*data->start - '0') : LIFE_NUMBER_MAX;
      data->start++;
      if (life_span_peek (*data) <= ' ' && life_span_peek (life_span_skip_blanks (*data)) == '\n')
        life_span_take_while (data, " \t\n");
    }
  return count;
}

static gboolean
is_state_letter (char c)
{
  return c >= 'A' && c <= 'X';
}

/* Gives -1, and takes nothing, if no cell stands there. */
static int
take_state (LifeSpan *data)
{
  char tag = life_span_peek (*data);

  if (tag != 'b' && tag != '.' && !is_state_letter (tag) && (tag < 'o' || tag > 'z'))
    return -1;

  data->start++;
  if (is_state_letter (tag))
    return tag - 'A' + 1;
  if (tag > 'o' && tag < 'z' && is_state_letter (life_span_peek (*data)))
    return (tag - 'o') * LIFE_STATES_PER_PREFIX + *data->start++ - 'A' + 1;

  /* Glider syntheses mark some of their live cells with x, y and z. */
  return tag >= 'o';
}

static gboolean
starts_line (const LifeReader *reader, const char *at)
{
  LifeSpan before = life_span_trim_end ((LifeSpan){ reader->text.start, at });

  return life_span_is_empty (before) || before.end[-1] == '\n';
}

static gboolean
skip_filler (LifeReader *reader)
{
  LifeSpan *data = &reader->rest;
  const char *start = data->start;

  *data = life_span_skip_blanks (*data);
  if (life_span_peek (*data) == '#' && starts_line (reader, data->start))
    life_notes_add_tagged (&reader->notes, life_span_take_line (data));
  life_span_take_char (data, '\n');
  return data->start > start || life_span_is_empty (*data);
}

/* FALSE at the end of the pattern. */
static gboolean
read_item (LifeReader *reader, gint64 left)
{
  LifeSpan *data = &reader->rest;
  const char *start = data->start;
  gint64 count = take_count (data);
  const char *tag = data->start;
  int state = take_state (data);

  if (count == 0)
    return life_reader_fail (reader, start, LIFE_ERROR_MALFORMED, _ ("A count cannot be 0"));
  if (state >= 0)
    life_reader_draw_run (reader, tag, count, state);
  else if (life_span_take_char (data, '$'))
    life_plotter_move_down (&reader->plotter, left, count);
  else if (life_span_take_char (data, '!'))
    return FALSE;
  else if (tag > start)
    return life_reader_fail_unexpected (reader, tag, _ ("A count is followed by b, o or $"));
  else if (!skip_filler (reader))
    return life_reader_fail_unexpected (
      reader, tag, _ ("RLE has b for dead, o for alive, $ for a new row and ! at the end"));
  return TRUE;
}

static void
read_data (LifeReader *reader, LifePoint corner)
{
  static GOnce once = G_ONCE_INIT;
  const Step *steps = g_once (&once, make_steps, NULL);
  LifeSpan *data = &reader->rest;

  life_plotter_move (&reader->plotter, corner.x, corner.y);
  while (!life_span_is_empty (*data) && life_reader_is_going (reader))
    {
      data->start = draw_plain (&reader->plotter, steps, data->start,
                                data->start + MIN (life_span_length (*data), STRETCH_BYTES));
      if (!read_item (reader, corner.x))
        return;
    }
}

/* Takes "key =", and gives an empty span if there is none. */
static LifeSpan
take_key (LifeSpan *line)
{
  LifeSpan rest = *line;

  life_span_take_while (&rest, ",");
  rest = life_span_skip_blanks (rest);
  life_span_take_while (&rest, ", ");

  LifeSpan key = { rest.start, rest.start };

  while (g_ascii_isalpha (life_span_peek (rest)))
    key.end = ++rest.start;
  rest = life_span_skip_blanks (rest);
  if (life_span_is_empty (key) || !life_span_take_char (&rest, '='))
    return (LifeSpan){ line->start, line->start };
  *line = life_span_skip_blanks (rest);
  return key;
}

/* A rule may hold commas, and blanks too. It ends at the next key, or at a word that is data. */
static LifeSpan
take_rule (LifeSpan *line)
{
  LifeSpan rule = { line->start, life_span_take_until (line, ", \t").end };

  for (LifeSpan ahead = *line;
       !life_span_is_empty (ahead) && life_span_is_empty (take_key (&ahead));)
    {
      life_span_take_while (&ahead, ", \t");

      LifeSpan word = life_span_take_until (&ahead, ", \t");

      if (life_span_is_empty (word) || life_span_has (word, '$') || life_span_has (word, '!'))
        break;
      rule.end = line->start = word.end;
    }
  return rule;
}

static gboolean
take_side (LifeReader *reader, LifeSpan *line, gint64 *side)
{
  gboolean negative = life_span_take_char (line, '-');

  if (!life_span_take_number (line, side))
    return life_reader_fail_unexpected (reader, line->start,
                                        _ ("The header reads like x = 3, y = 3, rule = B3/S23"));
  *side = negative ? 0 : *side;
  return TRUE;
}

static void
skip_unknown_value (LifeReader *reader, LifeSpan *line, const char *ends)
{
  life_span_take_until (line, ends);
  reader->has_extras = TRUE;
}

/* What is left of the line is data, as when line ends were lost in pasting. */
static void
read_header_line (LifeReader *reader, LifeSpan line, Header *header)
{
  for (LifeSpan key; !life_span_is_empty (key = take_key (&line));)
    if (life_span_is (key, "x") || life_span_is (key, "y"))
      take_side (reader, &line, life_span_is (key, "x") ? &header->size.x : &header->size.y);
    else if (life_span_is (key, "rule"))
      header->rule = take_rule (&line);
    else
      skip_unknown_value (reader, &line, ", \t");

  life_span_take_while (&line, ", \t");
  reader->rest.start = line.start;
}

static void
read_extended_line (LifeReader *reader, LifeSpan line, Header *header, gboolean at_top)
{
  for (LifeSpan key; !life_span_is_empty (key = take_key (&line));)
    if (life_span_is (key, "Gen"))
      life_reader_take_generation (reader, &line);
    else if (!life_span_is (key, "Pos"))
      skip_unknown_value (reader, &line, " \t");
    else if (!life_span_take_point (&line, &header->corner))
      life_reader_fail (reader, line.start, LIFE_ERROR_MALFORMED,
                        _ ("A position reads like Pos=-5,7"));
    else if (life_reader_check_point (reader, key.start, header->corner))
      header->placing = at_top ? CORNER_GIVEN : CORNER_HINTED;
}

static void
read_comment_line (LifeReader *reader, LifeSpan line, Header *header)
{
  LifeSpan text = line;
  char tag = life_notes_take_tag (&text);
  LifePoint corner;

  if (life_char_is_in (tag, "PR") && life_span_is_point (text, &corner))
    {
      if (header->placing == CORNER_UNKNOWN && life_reader_check_point (reader, text.start, corner))
        *header = (Header){ header->size, header->rule, corner, CORNER_HINTED };
    }
  else if (tag == 'r' ||
           (tag == 'R' && (life_span_has (text, '/') || life_rule_is_built_in (text))))
    header->rule = text;
  else
    life_notes_add_tagged (&reader->notes, line);
}

static Header
read_header (LifeReader *reader)
{
  Header header = { 0 };
  gboolean at_top = TRUE;

  for (LifeSpan line; life_reader_next_filled_line (reader, &line);)
    if (life_span_take (&line, "#CXRLE"))
      read_extended_line (reader, line, &header, at_top);
    else if (*line.start == '#')
      {
        read_comment_line (reader, line, &header);
        at_top = FALSE;
      }
    else if (life_span_take_char (&line, '!'))
      life_notes_add_labeled (&reader->notes, line);
    else
      {
        reader->rest.start = line.start;
        if (life_rle_detect_header ((LifeSpan){ line.start, reader->text.end }))
          read_header_line (reader, line, &header);
        return header;
      }

  life_reader_fail (reader, NULL, LIFE_ERROR_MALFORMED,
                    _ ("There are only comments, and no pattern"));
  return header;
}

/* On a grid Golly centers the size that the header gives, if that fits. */
static LifePoint
find_corner (const Header *header, LifeEdges edges)
{
  LifeRect grid = life_edges_get_bounds (edges);
  LifeRect claimed = life_grid_get_bounds (header->size.x, header->size.y);

  if (header->placing == CORNER_GIVEN || life_edges_are_unbounded (edges))
    return header->corner;
  if (!life_rect_is_empty (claimed) && life_rect_contains (grid, claimed))
    return (LifePoint){ claimed.x, claimed.y };
  return life_edges_get_zero (edges);
}

static void
read_afterword (LifeReader *reader)
{
  LifeRule *rule = life_reader_get_rule (reader);
  g_autofree char *name = life_rule_to_string (rule);
  LifeSpan rule_text = life_rule_get_text (rule) != NULL
                         ? life_rule_find_in_text (reader->rest, name)
                         : (LifeSpan){ 0 };

  /* The rule has its own text, and nothing brings back another that follows it. */
  if (rule_text.start != NULL)
    {
      reader->has_extras |= rule_text.end != reader->rest.end;
      reader->rest.end = rule_text.start;
    }
  life_span_take_while (&reader->rest, " \t\n");
  while (!life_span_is_empty (reader->rest) && g_ascii_isspace (reader->rest.end[-1]))
    reader->rest.end--;

  for (LifeSpan line; life_reader_next_line (reader, &line);)
    if (life_span_peek (line) == '#')
      life_notes_add_tagged (&reader->notes, line);
    else
      life_notes_add (&reader->notes, LIFE_NOTE_COMMENT, line);
}

void
life_rle_read (LifeReader *reader)
{
  Header header = read_header (reader);

  if (header.rule.start != NULL)
    life_reader_set_rule (reader, header.rule);
  read_data (reader, find_corner (&header, reader->edges));
  read_afterword (reader);
}

/* Not "x = [[0,1]]", which is a matrix, nor "x = 5" with nothing after it. */
gboolean
life_rle_detect_header (LifeSpan text)
{
  if (!life_span_is (take_key (&text), "x"))
    return FALSE;

  gboolean has_number = g_ascii_isdigit (life_span_peek (text));

  life_span_take_until (&text, ",[{( \t\n");
  if (life_span_is (take_key (&text), "y"))
    return TRUE;
  life_span_take_while (&text, " \t\n");
  return has_number && !life_span_is_empty (text);
}

/* With no second row in sight, only b and o will do, and words such as "boo! he said" not. */
static gboolean
is_single_row (LifeSpan text)
{
  LifeSpan word = life_span_take_while (&text, DIGITS "bo"), from_count = word;
  gboolean ended = life_span_take_char (&text, '!');

  life_span_take_until (&from_count, DIGITS);
  life_span_take_while (&text, " \t\n");

  gboolean counted = !life_span_is_empty (from_count), has_dead = life_span_has (word, 'b');

  if (!has_dead && !life_span_has (word, 'o'))
    return FALSE;
  if (life_span_is_empty (text))
    return counted || has_dead || ended;
  return ended ? counted : (counted || has_dead) && life_char_is_in (*text.start, DIGITS "bo$!");
}

gboolean
life_rle_detect_data (LifeSpan text)
{
  LifeSpan start = life_span_skip_blanks (text), rest = start;
  LifeSpan word = life_span_take_while (&rest, "$" DIGITS "bo.ABCDEFGHIJKLMNOPQRSTUVWXpqrstuvwxy");
  LifeSpan from_cell = word;

  life_span_take_while (&from_cell, "$." DIGITS);
  if (!life_span_has (word, '$'))
    return is_single_row (start);
  return !life_span_is_empty (from_cell) || life_char_is_in (life_span_peek (rest), "!\n");
}
