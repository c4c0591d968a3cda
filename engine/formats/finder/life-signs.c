#include "engine/formats/finder/life-signs.h"

#define OPENERS "[{("
#define CLOSERS "]})"
#define VARIATION_SELECTOR "\ufe0f"

static const char *const bars[] = { "|", "│", "║", "┃", NULL };
static const char *const quotes[] = { "\"", "'", "“", "”", "‘", "’", NULL };

static const char dead_characters[] = "._-0 ~·∙⋅◦˙□◻◽▫☐○◯⬜⚪░";
static const char either_characters[] = "Oo⬛⚫";
static const char live_characters[] = "1#*@Xx+%&$█■◼◾▪▓●•⬤☒☑★";
static const char *const dead_words[] = { "false", "dead", "off",    "no",    "none",
                                          "null",  "nil",  "falsch", "falso", NULL };
static const char *const live_words[] = { "true", "alive", "live",      "on",
                                          "yes",  "wahr",  "verdadero", NULL };

static gboolean
take_any (LifeSpan *text, const char *const *words)
{
  while (*words != NULL && !life_span_take (text, *words))
    words++;
  return *words != NULL;
}

static gboolean
drop_any (LifeSpan *text, const char *const *words)
{
  while (*words != NULL && !life_span_drop (text, *words))
    words++;
  return *words != NULL;
}

static gboolean
is_any (LifeSpan text, const char *const *words)
{
  while (*words != NULL && !life_span_is (text, *words))
    words++;
  return *words != NULL;
}

static LifeSpan
skip_space (LifeSpan text)
{
  do
    text = life_span_skip_blanks (text);
  while (life_span_take_char (&text, '\n'));
  return text;
}

static LifeSpan
trim (LifeSpan text)
{
  while (life_span_drop (&text, "\n") || life_span_drop (&text, " ") ||
         life_span_drop (&text, "\t") || life_span_drop (&text, "\u00a0"))
    continue;
  return skip_space (text);
}

static LifeSpan
strip_quotes (LifeSpan text)
{
  LifeSpan inside = text;

  return take_any (&inside, quotes) && drop_any (&inside, quotes) ? inside : text;
}

LifeSpan
life_row_strip_border (LifeSpan row)
{
  LifeSpan inside = trim (row);

  return take_any (&inside, bars) && drop_any (&inside, bars) ? inside : row;
}

static LifeSpan
strip_brackets (LifeSpan row)
{
  row = trim (row);
  while (life_char_is_in (life_span_peek (row), OPENERS))
    row = trim ((LifeSpan){ row.start + 1, row.end });
  while (!life_span_is_empty (row) && life_char_is_in (row.end[-1], CLOSERS ",;"))
    row = trim ((LifeSpan){ row.start, row.end - 1 });
  return row;
}

static const char *
find_delimiter (LifeSpan row)
{
  static const char *const others[] = { ";", ",", "\t", NULL };
  const char *const *lists[] = { bars, others };

  for (guint i = 0; i < G_N_ELEMENTS (lists); i++)
    for (const char *const *delimiter = lists[i]; *delimiter != NULL; delimiter++)
      if (life_span_find (row, *delimiter) != NULL)
        return *delimiter;
  return NULL;
}

static gboolean
is_word (LifeSpan text)
{
  return is_any (text, dead_words) || is_any (text, live_words);
}

LifeSigns
life_signs_new (LifeSpan row)
{
  LifeSpan inside = life_row_strip_border (row);
  LifeSigns self = { .rest = inside.start != row.start ? inside : strip_brackets (row) };
  LifeSpan bare = strip_quotes (trim (self.rest)), others = bare;

  self.delimiter = find_delimiter (self.rest);
  self.is_over = self.delimiter == NULL && life_span_is_empty (bare);
  if (self.delimiter != NULL)
    return self;

  /* One quoted string is a row, but in "'a' 'b'" each sign has quotes of its own. */
  if (life_span_has (bare, '\'') || life_span_has (bare, '"'))
    others = bare = trim (self.rest);
  life_span_take_word (&others, "\n");
  self.rest = bare;

  /* In brackets, 1.0 is one cell. */
  if (life_span_is_empty (others) && !is_word (bare) &&
      !(life_char_is_in (life_span_peek (trim (row)), OPENERS) && life_sign_get_value (bare) >= 0))
    self.delimiter = "";
  return self;
}

/* A comma may be a decimal point, and tabs before a row may be indentation. */
const char *
life_row_find_field_delimiter (LifeSpan row)
{
  LifeSpan text = trim (row);
  gboolean is_value = life_sign_get_value (strip_quotes (text)) >= 0;

  if (life_span_has (text, ';'))
    return ";";
  if (life_span_has (text, ',') && (!life_span_has (text, '\t') || life_span_find (text, ",\t")))
    return ",";
  if (life_span_has (is_value ? row : text, '\t'))
    return "\t";

  LifeSpan word = life_span_take_word (&text, "");

  return !is_value && life_span_is_empty (text) && g_ascii_isdigit (life_span_peek (word)) ? ""
                                                                                           : NULL;
}

LifeSigns
life_signs_new_fields (LifeSpan row, const char *delimiter)
{
  LifeSigns self = { row, delimiter };

  if (!life_signs_are_delimited (&self))
    self.rest = trim (row);
  self.is_over = life_span_is_empty (self.rest);
  return self;
}

void
life_signs_pack (LifeSigns *self)
{
  self->delimiter = "";
  self->is_over = life_span_is_empty (self->rest);
}

static LifeSpan
take_field (LifeSigns *self)
{
  if (self->delimiter == NULL)
    {
      LifeSpan word = life_span_take_word (&self->rest, "\n");

      self->rest = skip_space (self->rest);
      self->is_over = life_span_is_empty (self->rest);
      return word;
    }

  /* A delimiter between quotes parts nothing. */
  LifeSpan rest = self->rest;

  while (life_span_take_char (&rest, ' '))
    continue;
  if (life_span_take_char (&rest, '"') && life_span_has (rest, '"'))
    life_span_take_until (&rest, "\"");

  const char *end = rest.start;

  while (end < rest.end &&
         (*end != *self->delimiter ||
          (self->delimiter[1] != '\0' &&
           !life_span_starts_with ((LifeSpan){ end, rest.end }, self->delimiter))))
    end++;

  LifeSpan field = { self->rest.start, end };

  self->is_over = end == rest.end;
  self->rest.start = self->is_over ? end : g_utf8_next_char (end);

  /* So that the next sign may be taken as a bit. */
  while (life_span_take_char (&self->rest, ' ') || life_span_take_char (&self->rest, '\n'))
    continue;
  return field;
}

/* A 0 or a 1, with a quote on either side if width is 3. */
static gboolean
is_bit (const char *at, gint64 width)
{
  return (at[width / 2] | 1) == '1' && (width == 1 || (at[0] == '"' && at[2] == '"'));
}

gint64
life_signs_take_bits (LifeSigns *self, LifePlotter *plotter, gint64 *n_ones)
{
  const char *at = self->rest.start, *end = self->rest.end;
  char mark = *(self->delimiter != NULL ? self->delimiter : " ");
  gint64 width = mark != '\0' && life_span_peek (self->rest) == '"' ? 3 : 1, count = 0, sum = 0;

  if (end - at < width + 2 || !is_bit (at, width))
    return 0;

  gint64 gap = mark == '\0' ? 0 : at[width + 1] == ' ' ? 2 : 1, stride = width + gap;

  /* NumPy prints "0. 1." */
  if (self->delimiter == NULL && stride == 3 && at[1] == '.')
    mark = '.';

  for (; end - at >= stride + width && count <= LIFE_SIDE_MAX && is_bit (at + stride, width) &&
         (gap < 1 || at[width] == mark) && (gap < 2 || at[width + 1] == ' ');
       at += stride, count++)
    {
      sum += at[width / 2] & 1;
      if (plotter != NULL)
        life_plotter_draw (plotter, at[width / 2] & 1, 1);
    }
  self->rest.start = at;
  if (n_ones != NULL)
    *n_ones += sum;
  return count;
}

gboolean
life_signs_next (LifeSigns *self, LifeSpan *sign)
{
  if (self->is_over)
    return FALSE;

  if (life_signs_are_packed (self))
    {
      *sign = life_span_take_character (&self->rest);
      if (life_span_peek (self->rest) == VARIATION_SELECTOR[0])
        life_span_take (&self->rest, VARIATION_SELECTOR);
      self->is_over = life_span_is_empty (self->rest);
      return TRUE;
    }

  /* Most cells of a sparse sheet are empty. */
  *sign = (LifeSpan){ self->rest.start, self->rest.start };
  if (self->delimiter != NULL && self->delimiter[1] == '\0' &&
      life_span_take_char (&self->rest, *self->delimiter))
    return TRUE;

  *sign = take_field (self);
  if (!life_span_is_empty (*sign) && !(g_ascii_isalnum (*sign->start) &&
                                       (g_ascii_isalnum (sign->end[-1]) || sign->end[-1] == '.')))
    {
      *sign = trim (strip_quotes (trim (*sign)));
      life_span_drop (sign, VARIATION_SELECTOR);
    }

  /* Such as 1.0 and 0.0e+00. */
  if (life_span_length (*sign) > 1 && g_ascii_isdigit (*sign->start) &&
      life_sign_get_value (*sign) >= 0)
    sign->end = sign->start + 1;
  return TRUE;
}

gboolean
life_row_looks_like_bits (LifeSpan row)
{
  return life_span_has_only (row, "01OolI,; \t") && !life_span_has_only (row, ",; \t");
}

gboolean
life_row_is_bare (LifeSpan row)
{
  LifeSigns signs = life_signs_new (row);

  return signs.rest.start == trim (row).start && !life_signs_are_delimited (&signs);
}

LifeSpan
life_row_get_inside (LifeSpan row)
{
  return life_signs_new (row).rest;
}

gboolean
life_row_is_ruling (LifeSpan row)
{
  LifeSpan text = trim (row), inside = life_row_strip_border (text);
  gboolean has_stroke = FALSE;

  /* Between two bars and with no others, dashes are dead cells. */
  if (inside.start != text.start && find_delimiter (inside) == NULL && !life_span_has (inside, ':'))
    return FALSE;

  for (const char *at = text.start; at < text.end; at = g_utf8_next_char (at))
    {
      gboolean is_box_drawing = g_utf8_get_char (at) >= 0x2500 && g_utf8_get_char (at) < 0x2580;

      if (!is_box_drawing && !life_char_is_in (*at, "-=+:| \t"))
        return FALSE;
      has_stroke |=
        life_span_starts_with ((LifeSpan){ at, text.end }, "─") ||
        life_span_starts_with ((LifeSpan){ at, text.end }, "═") ||
        (life_char_is_in (*at, "-=") && at > text.start && life_char_is_in (at[-1], "-=+:"));
    }
  return has_stroke;
}

/* A browser's console prints a row as "(3) [0, 1, 0]". */
static LifeSpan
skip_length (LifeSpan cells)
{
  LifeSpan rest = cells;
  gint64 length;

  return life_span_take_char (&rest, '(') && life_span_take_number (&rest, &length) &&
             life_span_take_char (&rest, ')') && !life_span_is_empty (trim (rest))
           ? rest
           : cells;
}

gboolean
life_row_take_label (LifeSpan *row, gint64 *number, gboolean *is_marked)
{
  LifeSpan inside = life_row_strip_border (*row), rest = trim (inside);
  const char *start = rest.start;

  if (!life_span_take_char (&rest, '[') &&
      (life_span_take (&rest, "row") || life_span_take (&rest, "r")))
    rest = life_span_skip_blanks (rest);

  const char *digits = rest.start;

  if (!life_span_take_number (&rest, number) || (*start == '[' && !life_span_take (&rest, ",]")))
    return FALSE;
  *is_marked = life_span_take_char (&rest, ':') || digits > start;

  /* In a table, the bar after the label becomes the row's border. */
  LifeSpan cells = life_span_skip_blanks (rest), after_bar = cells;

  if (take_any (&after_bar, bars))
    *row = inside.start != row->start ||
               life_row_strip_border ((LifeSpan){ cells.start, row->end }).start != cells.start
             ? (LifeSpan){ cells.start, row->end }
             : after_bar;
  else if (life_span_take_char (&cells, ',') || life_span_take_char (&cells, ';') ||
           cells.start > rest.start)
    *row = skip_length (cells);
  else
    return FALSE;
  return TRUE;
}

static gboolean
take_integer (LifeSpan *text, gint64 *number)
{
  LifeSpan before = life_span_take_until (text, "0123456789");

  if (!life_span_take_number (text, number) || life_span_peek (*text) == '.')
    return FALSE;
  if (life_span_drop (&before, "-") || life_span_drop (&before, "−"))
    *number = -*number;
  return TRUE;
}

gboolean
life_row_get_pair (LifeSpan row, LifePoint *pair)
{
  if (!take_integer (&row, &pair->x) || !take_integer (&row, &pair->y))
    return FALSE;
  life_span_take_until (&row, "0123456789");
  return life_span_is_empty (row);
}

static gboolean
is_among (LifeSpan sign, const char *characters)
{
  return memmem (characters, strlen (characters), sign.start, life_span_length (sign)) != NULL;
}

LifeSignMeaning
life_sign_get_meaning (LifeSpan sign)
{
  LifeSpan rest = sign;

  life_span_take_character (&rest);
  if (!life_span_is_empty (rest))
    return is_any (sign, dead_words)   ? LIFE_SIGN_DEAD
           : is_any (sign, live_words) ? LIFE_SIGN_ALIVE
                                       : LIFE_SIGN_NONE;

  if (is_among (sign, dead_characters))
    return LIFE_SIGN_DEAD;
  if (is_among (sign, live_characters))
    return LIFE_SIGN_ALIVE;
  if (is_among (sign, either_characters))
    return LIFE_SIGN_EITHER;
  if (g_ascii_isdigit (*sign.start) || life_char_is_in (*sign.start, OPENERS CLOSERS "`") ||
      !g_unichar_isgraph (g_utf8_get_char (sign.start)))
    return LIFE_SIGN_NONE;
  return LIFE_SIGN_UNKNOWN;
}

int
life_sign_get_value (LifeSpan sign)
{
  int value = life_span_peek (sign) - '0';

  if (life_span_length (sign) < 2)
    return value == 0 || value == 1 ? value : -1;
  if (value != 0 && value != 1)
    return life_span_is (sign, "true") ? 1 : life_span_is (sign, "false") ? 0 : -1;

  sign.start++;
  if (life_span_take_char (&sign, '.') || life_span_take_char (&sign, ','))
    while (life_span_take_char (&sign, '0'))
      continue;
  return life_span_is_empty (sign) ||
             (life_span_take (&sign, "e+0") && life_span_has_only (sign, "0"))
           ? value
           : -1;
}

gboolean
life_sign_can_draw (LifeSpan sign)
{
  return life_sign_get_meaning (sign) >= LIFE_SIGN_EITHER && *sign.start != '1';
}

gboolean
life_sign_equal (LifeSpan a, LifeSpan b)
{
  gsize length = life_span_length (a);

  if (length != life_span_length (b))
    return life_sign_get_value (a) >= 0 && life_sign_get_value (a) == life_sign_get_value (b);
  return length == 1 ? *a.start == *b.start : g_ascii_strncasecmp (a.start, b.start, length) == 0;
}
