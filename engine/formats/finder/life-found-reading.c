#include "engine/formats/finder/life-found-reading.h"

#include "engine/base/life-i18n.h"
#include "engine/board/rules/life-rule-text.h"
#include "engine/formats/finder/life-finder.h"
#include "engine/formats/finder/life-found-rows.h"
#include "engine/formats/finder/life-json-string.h"
#include "engine/formats/finder/life-quotation.h"

/* Keys are looked for in so much of what surrounds a board, on each side. */
#define KEYED_BYTES_MAX 65536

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

  /* In prose, a rule may be anything. One with a slash is meant for the board. */
  if (rule.start != NULL &&
      (is_quoted || life_span_has (rule, '/') || life_rule_is_built_in (rule)))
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
keep_as_notes (const LifeFinding *self, LifeReader *reader, LifeSpan text, gboolean is_json)
{
  while (!life_span_is_empty (text))
    {
      LifeSpan line = life_span_trim (life_span_take_line (&text));

      if (self->kind == LIFE_FOUND_SHEET ? life_span_is_empty (line) : !is_worth_keeping (line))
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
  g_autoptr (LifeRule) rule = life_rule_parse_span (text, NULL);

  /* Such a code has layers, and its first alone is not the pattern. */
  if (rule != NULL && life_rule_get_state_kind (rule) == LIFE_STATES_AGES)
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
  life_finding_read_rows (self, reader);
  if (self->kind == LIFE_FOUND_SHEET && life_finding_is_csv (self))
    return life_format_find ("csv");
  return life_format_find (life_finding_is_plaintext (self) ? "cells" : "matrix");
}

/* Such as "board = [[0,1]];", whose code says nothing about the pattern. */
static gboolean
is_one_statement (const LifeFinding *self, LifeSpan before, LifeSpan after)
{
  return life_finding_has_values (self) && self->is_literal && !life_span_has (before, ',') &&
         (life_span_is_empty (before) || !g_ascii_isalnum (before.end[-1])) &&
         life_literal_ends_text (after);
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
  if (self->loose != NULL)
    {
      life_reader_fail (reader, self->loose, LIFE_ERROR_MALFORMED,
                        _ ("A bracket near these values is missing, or one too many"));
      return NULL;
    }

  LifeSpan before = { reader->text.start, self->span.start },
           after = { self->span.end, reader->text.end };
  g_auto (LifeFinding) next = life_find_next_board (after, NULL);
  gboolean is_json = life_span_peek (life_span_trim (before)) == '{';

  if (is_another_board (&next, self))
    {
      life_reader_add_notice (reader, _ ("The text holds more than one board. The first was read"));
      reader->has_more_boards = TRUE;
      after.end = next.span.start;
    }

  gboolean has_notes = reader->has_more_boards || !is_one_statement (self, before, after);

  if (has_notes)
    keep_as_notes (self, reader, before, is_json);

  const LifeFormat *format = read_found (self, reader);

  life_finding_check_strays (self, reader, before, after);
  if (self->format == NULL)
    {
      read_keys (reader, after);
      read_keys (reader, before);
    }
  if (has_notes)
    keep_as_notes (self, reader, after, is_json);
  reader->has_extras |= self->kind == LIFE_FOUND_LINK || self->is_padded ||
                        !life_span_has_only (before, " \t\n") ||
                        !life_span_has_only (after, " \t\n");
  return format;
}

const char *
life_finding_get_label (const LifeFinding *self)
{
  if (self->format != NULL)
    return _ (self->format->label);
  if (life_finding_has_values (self))
    return _ (life_format_find (life_finding_is_csv (self) ? "csv" : "matrix")->label);
  /* Translators: these two complete "read as …". */
  return self->kind == LIFE_FOUND_POINTS ? _ ("a list of coordinates") : _ ("a grid of two signs");
}
