#include "engine/formats/finder/life-finder.h"

#define DEPTH_MAX 32
#define COMMENT_BYTES_MAX 256 /* keeps the search for its end linear */
#define OPENERS "[{("
#define CLOSERS "]})"
#define SEPARATORS ",; \t\n"

/* A bracket that is open. */
typedef struct
{
  const char *opener;
  GArray *lists;   /* the innermost brackets right within it */
  GArray *strings; /* those of more than one character right within it */
  gboolean is_nested;
} Bracket;

typedef struct
{
  LifeSpan text;
  LifeSpan rest;
  Bracket brackets[DEPTH_MAX]; /* the first stands for the whole text */
  guint depth;
  LifeFinding finding;
} LiteralSearch;

static void
open_bracket (LiteralSearch *self, const char *opener)
{
  Bracket *bracket = &self->brackets[self->depth++];

  if (bracket->lists == NULL)
    {
      bracket->lists = g_array_new (FALSE, FALSE, sizeof (LifeSpan));
      bracket->strings = g_array_new (FALSE, FALSE, sizeof (LifeSpan));
    }
  *bracket = (Bracket){ opener, g_array_set_size (bracket->lists, 0),
                        g_array_set_size (bracket->strings, 0) };
}

/* Such as {"row": 1, "column": 2}. */
static void
learn_order (LifeFinding *points, LifeSpan names)
{
  life_span_take_while (&names, OPENERS " \n\t\"'");

  char initial = g_ascii_tolower (life_span_peek (names));

  points->names_order = life_char_is_in (initial, "rcxy");
  points->has_row_first = life_char_is_in (initial, "ry");
}

static gboolean
try_points (LiteralSearch *self, GArray *rows, LifeSpan span)
{
  LifeFinding points = { LIFE_FOUND_POINTS, span, .rows = rows };

  if (rows->len == 0 ||
      !life_finding_has_points (&points, life_finding_get_row (&points, 0).start[0] != '[') ||
      !life_finding_stands_out (&points, self->text))
    return FALSE;

  self->finding = points;
  self->finding.rows = g_array_ref (rows);
  learn_order (&self->finding, life_finding_get_row (&points, 0));
  return TRUE;
}

static gboolean
try_grid (LiteralSearch *self, GArray *rows, LifeSpan span)
{
  LifeFinding grid = { LIFE_FOUND_GRID, span, .rows = rows, .is_literal = TRUE };
  guint n_good = 0;

  for (guint i = 0; i < rows->len; i++)
    if (life_finding_learn_signs (&grid, life_finding_get_row (&grid, i)))
      n_good++;

  /* A few bad rows are mistakes, which reading will point to. */
  if (n_good == 0 || 2 * n_good < rows->len || !life_finding_is_plausible (&grid) ||
      !life_finding_stands_out (&grid, self->text))
    return FALSE;

  self->finding = grid;
  self->finding.rows = g_array_ref (rows);
  return TRUE;
}

/* Such as "0.0" and "1.0", which would pass for rows of three signs. */
static gboolean
are_values (GArray *strings)
{
  for (guint i = 0; i < strings->len; i++)
    if (life_sign_get_value (g_array_index (strings, LifeSpan, i)) < 0)
      return FALSE;
  return TRUE;
}

/* MATLAB parts the rows of one list with semicolons, but F# the cells of each row. */
static gboolean
try_semicolons (LiteralSearch *self, LifeSpan inside, LifeSpan span)
{
  g_autoptr (GArray) rows = g_array_new (FALSE, FALSE, sizeof (LifeSpan));

  if (!life_span_has (inside, ';') || life_span_has_only (inside, ".; ") ||
      !life_span_has_only (inside, "0123456789.,; \t\nTtrueFfals"))
    return FALSE;

  while (life_span_take_while (&inside, "; \t\n"), !life_span_is_empty (inside))
    {
      LifeSpan row = life_span_take_until (&inside, ";");

      g_array_append_val (rows, row);
    }

  gboolean is_alone = self->brackets[0].lists->len == 0 && !life_span_has (self->rest, '[');

  if (are_values (rows) && (!is_alone || life_span_has (span, '.')))
    return FALSE;
  return try_grid (self, rows, span);
}

static gboolean
take_number (LifeSpan *text)
{
  life_span_take_while (text, SEPARATORS);

  LifeSpan word = life_span_take_word (text, CLOSERS SEPARATORS);
  gint64 number;

  return life_sign_get_value (word) >= 0 ||
         (life_span_take_number (&word, &number) && life_span_is_empty (word));
}

/* A row that lacks a bracket leaves its values between the other rows. */
static const char *
find_loose_values (GArray *lists, LifeSpan inside)
{
  for (guint i = 0; i <= lists->len; i++)
    {
      LifeSpan gap = { i > 0 ? g_array_index (lists, LifeSpan, i - 1).end : inside.start,
                       i < lists->len ? g_array_index (lists, LifeSpan, i).start : inside.end };

      life_span_take_while (&gap, SEPARATORS);

      const char *start = gap.start;
      gboolean starts_with_number = take_number (&gap);

      if (starts_with_number && take_number (&gap))
        return start;
    }
  return NULL;
}

static gboolean
is_balanced (LifeSpan text, LifeSpan list)
{
  gint64 depth = 0;

  for (const char *at = text.start; at < text.end; at++)
    depth += (*at == *list.start) - (*at == list.end[-1]);
  return depth == 0;
}

/* One bracket too many leaves a row just before or after the list. */
static const char *
find_loose_row (LiteralSearch *self, LifeSpan list)
{
  GArray *earlier = self->brackets[self->depth - 1].lists;
  LifeSpan row = self->rest;

  life_span_take_while (&row, SEPARATORS);
  if (earlier->len > 0)
    {
      LifeSpan last = g_array_index (earlier, LifeSpan, earlier->len - 1);

      if (life_span_has_only ((LifeSpan){ last.end, list.start }, SEPARATORS))
        row = last;
    }

  const char *start = row.start;

  return life_span_take_char (&row, *list.start) && take_number (&row) &&
             !is_balanced (self->text, list)
           ? start
           : NULL;
}

/* Whether the list is a size or an index, as in "int board[4][3]", or holds nothing. */
static gboolean
is_subscript (LiteralSearch *self, const char *opener, LifeSpan inside)
{
  if (*opener != '[' || !life_span_has_only (inside, "0123456789"))
    return FALSE;
  return life_span_is_empty (inside) ||
         (opener > self->text.start && (g_ascii_isalnum (opener[-1]) || opener[-1] == ']'));
}

static gboolean
close_bracket (LiteralSearch *self, const char *closer)
{
  Bracket *bracket = &self->brackets[--self->depth], *outer = bracket - 1;
  LifeSpan span = { bracket->opener, closer + 1 }, inside = { bracket->opener + 1, closer };

  if (bracket->is_nested)
    {
      outer->is_nested = TRUE;

      /* One list among other things is an argument, or the value of a key. */
      if (bracket->lists->len == 1 && (*bracket->opener == '(' || life_span_has (inside, ':')))
        return FALSE;
      if (!try_points (self, bracket->lists, span) && !try_grid (self, bracket->lists, span))
        return FALSE;
      if (*bracket->opener != '(')
        self->finding.loose = find_loose_values (bracket->lists, inside);
      if (self->finding.loose == NULL)
        self->finding.loose = find_loose_row (self, span);
      return TRUE;
    }
  if ((bracket->strings->len > 1 && !are_values (bracket->strings) &&
       try_grid (self, bracket->strings, span)) ||
      (self->depth == 1 && try_semicolons (self, inside, span)))
    return TRUE;

  if (!is_subscript (self, bracket->opener, inside))
    {
      outer->is_nested = TRUE;
      g_array_append_val (outer->lists, span);
    }
  return FALSE;
}

/* An apostrophe in a word, or one that its line does not close, opens no string. */
static void
pass_string (LiteralSearch *self, const char *quote)
{
  LifeSpan ahead = self->rest;
  LifeSpan inside = life_span_take_until (&ahead, *quote == '"' ? "\"\n" : "'\n");

  if (self->depth == 1 || g_ascii_isalnum (quote[-1]) || !life_span_take_char (&ahead, *quote))
    return;

  self->rest = ahead;
  if (!life_span_is_empty (inside) && life_row_count_signs (inside) > 1 &&
      life_sign_get_meaning (inside) == LIFE_SIGN_NONE)
    g_array_append_vals (self->brackets[self->depth - 1].strings, &inside, 1);
}

/* A lone # may be a cell, but one before a word is a comment. */
static void
pass_comment (LiteralSearch *self, const char *start)
{
  LifeSpan words = life_span_skip_blanks (self->rest);
  LifeSpan near = { start, start + MIN (self->rest.end - start, COMMENT_BYTES_MAX) };
  const char *end = life_span_take (&near, "/*") ? life_span_find (near, "*/") : NULL;

  if (end != NULL)
    self->rest.start = end + 2;
  else if (*start == '/' ? life_span_peek (self->rest) == '/'
                         : words.start > self->rest.start &&
                             life_span_length (life_span_take_until (&words, " \t\n,]})")) > 2)
    life_span_take_line (&self->rest);
}

static gboolean
take_mark (LiteralSearch *self)
{
  const char *at = self->rest.start++;

  if (life_char_is_in (*at, OPENERS))
    {
      /* No board lies so deep, so what is open by then was never meant to be closed. */
      self->depth = self->depth < DEPTH_MAX ? self->depth : 1;
      open_bracket (self, at);
    }
  else if (life_char_is_in (*at, CLOSERS))
    return self->depth > 1 && close_bracket (self, at);
  else if (life_char_is_in (*at, "\"'"))
    pass_string (self, at);
  else if (self->depth > 1)
    pass_comment (self, at);
  return FALSE;
}

/* Such as "(0, 1) (1, 2) (2, 0)", perhaps after "(row, column)". */
static void
try_loose_points (LiteralSearch *self)
{
  GArray *lists = self->brackets[0].lists;
  LifePoint pair;

  if (lists->len < 2)
    return;

  LifeSpan names = g_array_index (lists, LifeSpan, 0);
  gboolean has_names = !life_row_get_pair (names, &pair) && life_span_has (names, ',');

  if (has_names)
    g_array_remove_index (lists, 0);
  if (try_points (self, lists,
                  (LifeSpan){ g_array_index (lists, LifeSpan, 0).start,
                              g_array_index (lists, LifeSpan, lists->len - 1).end }) &&
      has_names)
    learn_order (&self->finding, names);
}

LifeFinding
life_find_literal (LifeSpan text)
{
  LiteralSearch search = { text, text };

  open_bracket (&search, text.start);
  do
    life_span_take_until (&search.rest, OPENERS CLOSERS "\"'#/");
  while (!life_span_is_empty (search.rest) && !take_mark (&search));

  if (search.finding.kind == LIFE_FOUND_NOTHING)
    try_loose_points (&search);

  for (Bracket *bracket = search.brackets; bracket < search.brackets + DEPTH_MAX; bracket++)
    {
      g_clear_pointer (&bracket->lists, g_array_unref);
      g_clear_pointer (&bracket->strings, g_array_unref);
    }
  return search.finding;
}

gboolean
life_literal_ends_text (LifeSpan after)
{
  while (life_span_take_while (&after, CLOSERS SEPARATORS),
         life_char_is_in (life_span_peek (after), "#/") || life_span_starts_with (after, "dtype"))
    life_span_take_line (&after);
  return life_span_is_empty (after);
}

/* Passes over such as "board = vec!", and tells whether lists of numbers follow. */
static gboolean
pass_to_numbers (LifeSpan *text)
{
  const char *equals = memchr (text->start, '=', life_span_length (*text));

  text->start = equals != NULL ? equals + 1 : text->start;
  while (life_span_take_while (text, " \t\n"), life_span_peek (*text) == '#')
    life_span_take_line (text);

  gboolean has_words = !life_span_is_empty (life_span_take_until (text, OPENERS));
  LifeSpan first = *text, openers = life_span_take_while (&first, OPENERS " \t\n\"'vec!");

  /* After words, one bracket is prose. */
  life_span_take_character (&openers);
  life_span_take_until (&openers, OPENERS);
  return !(has_words && life_span_is_empty (openers)) &&
         (life_char_is_in (life_span_peek (first), "0123456789-" CLOSERS) ||
          life_sign_get_value (life_span_take_word (&first, CLOSERS ",")) >= 0);
}

LifeFinding
life_find_lists (LifeSpan text)
{
  if (!pass_to_numbers (&text))
    return (LifeFinding){ 0 };

  LifeFinding grid = life_finding_new_of_values (LIFE_FOUND_GRID, text);
  const char *opener = NULL; /* of the row that is open */
  gint64 depth = 0;

  grid.is_literal = TRUE;
  for (; grid.rows->len <= LIFE_SIDE_MAX && !life_span_is_empty (text);
       depth > 0 ? life_span_take_until (&text, OPENERS CLOSERS)
                 : life_span_take_while (&text, ", \t\n"))
    {
      gboolean opens = life_char_is_in (*text.start, OPENERS);

      if (!opens && depth == 0)
        break;
      if (!opens && opener != NULL)
        g_array_append_vals (grid.rows, &(LifeSpan){ opener, text.start + 1 }, 1);
      opener = opens ? text.start : NULL;
      depth += opens ? 1 : -1;
      grid.span.end = ++text.start;
    }

  if (depth > 0)
    grid.unclosed = opener != NULL ? opener : grid.span.start;
  else if (!life_literal_ends_text (text))
    life_finding_clear (&grid);
  return grid;
}
