#include "engine/base/life-span.h"

#define NO_BREAK_SPACE "\u00a0"
#define EXCERPT_BYTES_MAX 100
#define SHORT_STRETCH 16

LifeSpan
life_span_skip_blanks (LifeSpan self)
{
  while (life_span_take_char (&self, ' ') || life_span_take_char (&self, '\t') ||
         (life_span_peek (self) == NO_BREAK_SPACE[0] && life_span_take (&self, NO_BREAK_SPACE)))
    continue;
  return self;
}

LifeSpan
life_span_trim_end (LifeSpan self)
{
  while (self.end > self.start && (self.end[-1] == ' ' || self.end[-1] == '\t'))
    self.end--;
  return self;
}

LifeSpan
life_span_trim (LifeSpan self)
{
  return life_span_trim_end (life_span_skip_blanks (self));
}

gboolean
life_span_starts_with (LifeSpan self, const char *word)
{
  gsize length = strlen (word);

  return life_span_length (self) >= length && g_ascii_strncasecmp (self.start, word, length) == 0;
}

gboolean
life_span_take (LifeSpan *self, const char *word)
{
  if (!life_span_starts_with (*self, word))
    return FALSE;
  self->start += strlen (word);
  return TRUE;
}

gboolean
life_span_is (LifeSpan self, const char *word)
{
  return life_span_take (&self, word) && life_span_is_empty (self);
}

gboolean
life_span_drop (LifeSpan *self, const char *word)
{
  gsize length = strlen (word);

  if (life_span_length (*self) < length ||
      g_ascii_strncasecmp (self->end - length, word, length) != 0)
    return FALSE;
  self->end -= length;
  return TRUE;
}

const char *
life_span_find (LifeSpan self, const char *word)
{
  /* This is many times quicker where even the first byte is nowhere. */
  const char *first = memchr (self.start, *word, life_span_length (self));

  return first != NULL ? memmem (first, self.end - first, word, strlen (word)) : NULL;
}

/* A table of the set is worth making only for a long stretch. */
static LifeSpan
take_matching (LifeSpan *self, const char *set, gboolean in_set)
{
  const char *start = self->start, *at = start;

  while (at < self->end && at - start < SHORT_STRETCH && life_char_is_in (*at, set) == in_set)
    at++;
  if (at - start == SHORT_STRETCH)
    {
      guint8 is_member[G_MAXUINT8 + 1] = { FALSE };

      for (; *set != '\0'; set++)
        is_member[(guint8) *set] = TRUE;
      while (at < self->end && is_member[(guint8) *at] == in_set)
        at++;
    }
  self->start = at;
  return (LifeSpan){ start, at };
}

LifeSpan
life_span_take_while (LifeSpan *self, const char *set)
{
  return take_matching (self, set, TRUE);
}

LifeSpan
life_span_take_until (LifeSpan *self, const char *set)
{
  return take_matching (self, set, FALSE);
}

gboolean
life_span_has_only (LifeSpan self, const char *set)
{
  return take_matching (&self, set, TRUE).end == self.end;
}

LifeSpan
life_span_take_word (LifeSpan *self, const char *set)
{
  const char *start = self->start;

  while (!life_span_is_empty (*self) && !life_char_is_in (*self->start, set) &&
         (g_ascii_isgraph (*self->start) || life_span_skip_blanks (*self).start == self->start))
    self->start++;
  return (LifeSpan){ start, self->start };
}

LifeSpan
life_span_take_character (LifeSpan *self)
{
  const char *start = self->start;

  if (start < self->end)
    self->start = MIN (g_utf8_next_char (start), self->end);
  return (LifeSpan){ start, self->start };
}

LifeSpan
life_span_take_line (LifeSpan *self)
{
  const char *newline = memchr (self->start, '\n', life_span_length (*self));
  LifeSpan line = { self->start, newline != NULL ? newline : self->end };

  self->start = newline != NULL ? newline + 1 : self->end;
  return line;
}

gboolean
life_span_take_number (LifeSpan *self, gint64 *number)
{
  if (!g_ascii_isdigit (life_span_peek (*self)))
    return FALSE;

  for (*number = 0; g_ascii_isdigit (life_span_peek (*self)); self->start++)
    *number =
      *number < LIFE_NUMBER_MAX / 10 ? *number * 10 + (*self->start - '0') : LIFE_NUMBER_MAX;
  return TRUE;
}

static gboolean
take_signed (LifeSpan *self, gint64 *number)
{
  gboolean negative = !life_span_take_char (self, '+') && life_span_take_char (self, '-');

  if (!life_span_take_number (self, number))
    return FALSE;
  *number = negative ? -*number : *number;
  return TRUE;
}

gboolean
life_span_take_point (LifeSpan *self, LifePoint *point)
{
  LifeSpan rest = life_span_skip_blanks (*self);
  LifePoint found;

  if (!take_signed (&rest, &found.x) || life_span_is_empty (life_span_take_while (&rest, " \t,")) ||
      !take_signed (&rest, &found.y))
    return FALSE;
  *self = rest;
  *point = found;
  return TRUE;
}

gboolean
life_span_is_point (LifeSpan self, LifePoint *point)
{
  LifePoint found;

  if (!life_span_take_point (&self, &found) || !life_span_is_empty (life_span_trim (self)))
    return FALSE;
  *point = found;
  return TRUE;
}

char *
life_span_excerpt (LifeSpan self)
{
  LifeSpan head = { self.start, self.start + MIN (life_span_length (self), EXCERPT_BYTES_MAX) };

  while (head.end < self.end && head.end > head.start && (*head.end & 0xc0) == 0x80)
    head.end--;

  g_autofree char *text = g_utf8_make_valid (head.start, (gssize) life_span_length (head));
  GString *excerpt = g_string_new (NULL);

  for (const char *at = text; *at != '\0'; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      if (g_unichar_isprint (c) || c == '\t')
        g_string_append_unichar (excerpt, c == '\t' ? ' ' : c);
      else
        g_string_append_printf (excerpt, "⟨U+%04X⟩", c);
    }
  if (head.end < self.end)
    g_string_append (excerpt, "…");
  return g_string_free (excerpt, FALSE);
}
