#include "engine/formats/finder/life-found-reading.h"

#include "engine/board/life-rule-text.h"
#include "engine/formats/finder/life-finder.h"
#include "engine/formats/finder/life-json-string.h"
#include "engine/formats/finder/life-quotation.h"
#include "engine/formats/life-codecs.h"

#include <glib/gi18n.h>

/* Keys are looked for in so much of what surrounds a board, on each side. */
#define KEYED_BYTES_MAX 65536

static gboolean
has_only_signs (const LifeFinding *self, const char *characters)
{
  for (guint i = 0; i < self->n_signs; i++)
    if (life_span_length (self->signs[i]) != 1 ||
        !life_char_is_in (*self->signs[i].start, characters))
      return FALSE;
  return TRUE;
}

/* Other Life programs take such a picture for an unbounded pattern, whose rows may stop short. */
static gboolean
is_plaintext (const LifeFinding *self)
{
  gboolean has_dots = life_finding_find_sign (self, life_span_of (".")) >= 0;

  return self->is_bare && !self->has_size_line && has_only_signs (self, ".O*oX") &&
         (has_dots || self->n_signs == 1);
}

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

static void
fail_at_sign (const LifeFinding *self, LifeReader *reader, LifeSpan sign, guint row)
{
  g_autofree char *wrong = life_span_excerpt (sign);
  g_autofree char *first = life_span_excerpt (self->signs[0]);
  g_autofree char *second = life_span_excerpt (self->signs[self->n_signs - 1]);

  life_reader_fail (reader, sign.start, LIFE_ERROR_MALFORMED,
                    _ ("Row %u has “%s”, but the other cells are “%s” or “%s”"), row, wrong, first,
                    second);
}

static gboolean
is_cell (const LifeFinding *self, gsize column)
{
  return !self->has_wide_cells ||
         (column >= self->first_column && (column - self->first_column) % 2 == 0);
}

/* Gives the number of cells in it. */
static gint64
draw_signs (const LifeFinding *self, LifeReader *reader, guint row, int live)
{
  LifeSigns signs = life_finding_split (self, life_finding_get_row (self, row));
  gint64 length = 0;
  gsize column = 0;

  for (LifeSpan sign; length <= LIFE_SIDE_MAX && life_signs_next (&signs, &sign); column++)
    {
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

  if (self->is_padded && is_plaintext (self))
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

static void
read_rows (const LifeFinding *self, LifeReader *reader)
{
  gboolean is_drawing = self->kind == LIFE_FOUND_DRAWING;
  gboolean may_be_ragged = is_drawing || is_plaintext (self);
  gboolean is_trimmed = is_drawing && self->is_bare && !self->is_padded;
  gsize indentation = is_trimmed ? find_indentation (self) : 0;
  LifePoint corner = find_corner (self);
  int live = choose_live_sign (self, reader);
  gint64 width = 0;

  for (guint i = 0; i < self->rows->len && life_reader_is_going (reader); i++)
    {
      LifeSpan row = life_finding_get_row (self, i);

      reader->rest.start = row.start;
      life_plotter_move (&reader->plotter, corner.x, corner.y + i);

      gint64 length =
        is_drawing
          ? draw_spaced (self, reader, is_trimmed ? life_span_trim_end (row) : row, indentation)
          : draw_signs (self, reader, i, live);

      if (i > 0 && length != width && !may_be_ragged)
        life_matrix_fail_length (reader, row.start, i, length, width);
      width = MAX (width, length);
      life_reader_set_size (reader, row.start, MAX (width, 1), i + 1);
    }

  tell_remarks (self, reader);
  if (self->has_wide_cells)
    life_reader_add_notice (reader, _ ("Each cell was taken to be two characters wide"));
  if (is_plaintext (self))
    {
      reader->frame = (LifeRect){ corner.x, corner.y, width, self->rows->len };
      reader->edges = life_edges_unbounded ();
    }
  else if (is_drawing && !self->has_wide_cells)
    life_reader_add_notice (reader, _ ("Spaces were taken for dead cells"));
}

static void
read_points (const LifeFinding *self, LifeReader *reader)
{
  for (guint i = 0; i < self->rows->len && life_reader_is_going (reader); i++)
    {
      LifeSpan row = life_finding_get_row (self, i);
      LifePoint pair;

      reader->rest.start = row.start;
      life_row_get_pair (row, &pair);
      if (!life_reader_check_point (reader, row.start, pair))
        return;
      life_plotter_move (&reader->plotter, self->has_row_first ? pair.y : pair.x,
                         self->has_row_first ? pair.x : pair.y);
      life_plotter_draw (&reader->plotter, 1, 1);
    }
  reader->has_unnamed_pairs = !self->names_order;
  life_reader_add_notice (
    reader, "%s",
    self->has_row_first ? _ ("Each pair was taken for the row and then the column of a live cell")
                        : _ ("Each pair was taken for the x and then the y of a live cell"));
}

/* The value after a key, as in rule = B36/S23 or "title": "Hook". Its start is NULL if there is
 * none. */
static LifeSpan
find_value (LifeSpan text, const char *key, gboolean *is_quoted)
{
  text.end = MIN (text.end, text.start + KEYED_BYTES_MAX);
  for (LifeSpan rest = text; !life_span_is_empty (rest); rest.start++)
    {
      LifeSpan value = rest;

      if ((rest.start > text.start && g_ascii_isalnum (rest.start[-1])) ||
          !life_span_take (&value, key))
        continue;
      life_span_take_while (&value, "\"' \t");
      if (!life_span_take_char (&value, ':') && !life_span_take_char (&value, '='))
        continue;

      life_span_take_while (&value, " \t");
      *is_quoted = life_span_take_char (&value, '"');
      value = *is_quoted ? life_json_string_take (&value) : life_span_take_until (&value, ",;}\n");
      if (value.end < text.end || g_utf8_validate_len (value.start, life_span_length (value), NULL))
        return life_span_trim (value);
    }
  return (LifeSpan){ 0 };
}

static void
read_keys (LifeReader *reader, LifeSpan text)
{
  gboolean is_quoted;
  LifeSpan rule = find_value (text, "rule", &is_quoted);
  LifeEdges edges = reader->edges;
  LifeRule parsed;
  guint n_states;

  /* In prose, a rule may be anything. One with a slash is meant for the board. */
  if (rule.start != NULL && (is_quoted || life_span_has (rule, '/') ||
                             life_rule_parse_span (rule, &parsed, &n_states, NULL)))
    {
      life_span_take_char (&rule, '\'');
      life_span_drop (&rule, "'");

      g_autofree char *decoded =
        life_json_string_decode (life_span_take_until (&(LifeSpan){ rule.start, rule.end }, ":"));

      life_reader_set_decoded_rule (reader, life_span_of (decoded), rule.start);
      reader->edges = edges;
    }

  static const char *const name_keys[] = { "name", "title" };

  for (guint i = 0; i < G_N_ELEMENTS (name_keys); i++)
    {
      LifeSpan name = find_value (text, name_keys[i], &is_quoted);

      if (name.start != NULL && is_quoted)
        {
          g_autofree char *decoded = life_json_string_decode (name);

          life_notes_add (&reader->notes, LIFE_NOTE_NAME, life_span_of (decoded));
        }
    }
}

static gboolean
is_worth_keeping (LifeSpan line)
{
  if (life_span_starts_with (line, "```") || life_span_is (line, "[code]") ||
      life_span_is (line, "[/code]"))
    return FALSE;

  for (const char *at = line.start; at < line.end; at = g_utf8_next_char (at))
    if (g_unichar_isalnum (g_utf8_get_char (at)))
      return TRUE;
  return FALSE;
}

/* Outside JSON, as in the path of a file, a backslash is only itself. */
static void
keep_as_notes (LifeReader *reader, LifeSpan text, gboolean is_json)
{
  while (!life_span_is_empty (text))
    {
      LifeSpan line = life_span_trim (life_span_take_line (&text));

      if (!is_worth_keeping (line))
        continue;

      g_autofree char *decoded =
        is_json || life_span_find (line, "\":") != NULL ? life_json_string_decode (line) : NULL;

      life_notes_add (&reader->notes, LIFE_NOTE_COMMENT,
                      decoded != NULL ? life_span_of (decoded) : line);
    }
}

static void
read_format (const LifeFinding *self, LifeReader *reader)
{
  g_autofree char *copy = self->is_quoted ? life_quotation_erase (reader->text) : NULL;

  if (copy != NULL)
    life_reader_read_part_of_copy (reader, self->format, self->span, copy);
  else
    life_reader_read_part (reader, self->format, self->span);
}

static void
read_rule_of_link (LifeReader *reader, LifeSpan text)
{
  LifeRule rule;
  guint n_states;

  /* Such a code has layers, and its first alone is not the pattern. */
  if (life_rule_parse_span (text, &rule, &n_states, NULL) &&
      life_rule_has (rule, LIFE_FEATURE_GENERATIONS))
    life_reader_fail (
      reader, text.start, LIFE_ERROR_UNSUPPORTED,
      _ ("The apgcodes of Generations rules are not supported. Copy the object’s RLE instead"));
  life_reader_set_rule (reader, text);
}

static void
read_link (const LifeFinding *self, LifeReader *reader)
{
  if (!life_span_is_empty (self->rule))
    read_rule_of_link (reader, self->rule);
  life_reader_read_part (reader, self->format, self->code);
  life_notes_add (&reader->notes, LIFE_NOTE_COMMENT, self->span);
}

static gboolean
is_another_board (const LifeFinding *next, const LifeFinding *first)
{
  if (next->kind == LIFE_FOUND_LINK)
    return first->kind == LIFE_FOUND_LINK;

  /* A single row is more likely the bottom of a frame. */
  return next->kind == LIFE_FOUND_FORMAT || (next->rows != NULL && next->rows->len > 1);
}

static const LifeFormat *
read_found (const LifeFinding *self, LifeReader *reader)
{
  if (self->kind == LIFE_FOUND_FORMAT)
    {
      read_format (self, reader);
      return self->format;
    }
  if (self->kind == LIFE_FOUND_LINK)
    {
      read_link (self, reader);
      return self->format;
    }
  if (self->kind == LIFE_FOUND_POINTS)
    {
      read_points (self, reader);
      return life_format_find ("life106");
    }
  read_rows (self, reader);
  return life_format_find (is_plaintext (self) ? "cells" : "matrix");
}

const LifeFormat *
life_finding_read (const LifeFinding *self, LifeReader *reader)
{
  if (self->kind == LIFE_FOUND_SCRIPT)
    {
      life_reader_fail (reader, self->span.start, LIFE_ERROR_UNSUPPORTED,
                        /* Translators: %s is Lua or Python. */
                        _ ("This is a %s script, and scripts are not supported. "
                           "Run it, and open the pattern that it makes"),
                        self->language);
      return NULL;
    }

  LifeSpan before = { reader->text.start, self->span.start },
           after = { self->span.end, reader->text.end };
  g_auto (LifeFinding) next = life_find_board (after, NULL);
  gboolean is_json = life_span_peek (life_span_trim (before)) == '{';

  if (is_another_board (&next, self))
    {
      life_reader_add_notice (reader, _ ("The text holds more than one board. The first was read"));
      reader->has_more_boards = TRUE;
      after.end = next.span.start;
    }

  keep_as_notes (reader, before, is_json);

  const LifeFormat *format = read_found (self, reader);

  if (self->format == NULL)
    {
      read_keys (reader, after);
      read_keys (reader, before);
    }
  keep_as_notes (reader, after, is_json);
  reader->has_extras = TRUE;
  return format;
}

const char *
life_finding_get_label (const LifeFinding *self)
{
  if (self->format != NULL)
    return _ (self->format->label);
  /* Translators: these two complete "read as …". */
  return self->kind == LIFE_FOUND_POINTS ? _ ("a list of coordinates") : _ ("a grid of two signs");
}
