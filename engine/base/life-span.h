#pragma once

#include "engine/base/life-rect.h"

#include <string.h>

/* Numbers are read no further than this. It reaches from any cell to beyond the plane, and two
 * of them still add up without overflow. */
#define LIFE_NUMBER_MAX (3 * LIFE_COORDINATE_MAX)

/* A stretch of text that somebody else owns. The take functions move start past what they find,
 * and leave it alone when they return FALSE. */
typedef struct
{
  const char *start;
  const char *end;
} LifeSpan;

static inline LifeSpan
life_span_of (const char *text)
{
  return (LifeSpan){ text, text + strlen (text) };
}

static inline gsize
life_span_length (LifeSpan self)
{
  return self.end - self.start;
}

static inline gboolean
life_span_is_empty (LifeSpan self)
{
  return self.start == self.end;
}

/* NUL at the end. */
static inline char
life_span_peek (LifeSpan self)
{
  return (char) (self.start < self.end ? *self.start : '\0');
}

static inline gboolean
life_span_take_char (LifeSpan *self, char c)
{
  gboolean found = self->start < self->end && *self->start == c;

  self->start += found;
  return found;
}

static inline gboolean
life_span_has (LifeSpan self, char c)
{
  return memchr (self.start, c, life_span_length (self)) != NULL;
}

static inline gboolean
life_char_is_in (char c, const char *set)
{
  while (*set != '\0' && *set != c)
    set++;
  return *set != '\0';
}

/* Blanks are spaces, tabs and the no-break spaces of web pages. */
LifeSpan life_span_skip_blanks (LifeSpan self);
LifeSpan life_span_trim_end (LifeSpan self);
LifeSpan life_span_trim (LifeSpan self);

gboolean life_span_has_only (LifeSpan self, const char *set);

/* Where word first stands, or NULL. */
const char *life_span_find (LifeSpan self, const char *word);

/* These four ignore case. The last takes word from the end. */
gboolean life_span_take (LifeSpan *self, const char *word);
gboolean life_span_starts_with (LifeSpan self, const char *word);
gboolean life_span_is (LifeSpan self, const char *word);
gboolean life_span_drop (LifeSpan *self, const char *word);

LifeSpan life_span_take_while (LifeSpan *self, const char *set);
LifeSpan life_span_take_until (LifeSpan *self, const char *set);

/* Takes up to a blank, or to one of set. */
LifeSpan life_span_take_word (LifeSpan *self, const char *set);

/* One character, however many bytes it has. */
LifeSpan life_span_take_character (LifeSpan *self);

/* Takes the line's end too, but leaves it out of the result. */
LifeSpan life_span_take_line (LifeSpan *self);

gboolean life_span_take_number (LifeSpan *self, gint64 *number);

/* Two numbers that may be signed, with blanks or a comma between them. */
gboolean life_span_take_point (LifeSpan *self, LifePoint *point);

/* The same, with nothing else around them. */
gboolean life_span_is_point (LifeSpan self, LifePoint *point);

/* Fit for a message: short, on one line, and valid. */
char *life_span_excerpt (LifeSpan self);
