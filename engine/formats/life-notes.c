#include "engine/formats/life-notes.h"

#include "engine/base/life-i18n.h"

#define NOTES_BYTES_MAX ((gsize) 16 << 20)

/* Golly takes the rest of a far longer line for cells. */
#define LINE_BYTES_MAX 4000

#define OPENING_QUOTE "$'"

static const char *const labels[] = { [LIFE_NOTE_NAME] = "Name:", [LIFE_NOTE_AUTHOR] = "Author:" };

void
life_notes_clear (LifeNotes *self)
{
  for (guint kind = 0; kind < LIFE_N_NOTES; kind++)
    if (self->texts[kind] != NULL)
      g_string_free (g_steal_pointer (&self->texts[kind]), TRUE);
}

static gboolean
strip_quotes (LifeSpan *text, gboolean *continued)
{
  LifeSpan inside = *text;

  if (!life_span_take (&inside, OPENING_QUOTE) || life_span_is_empty (inside))
    return FALSE;

  gboolean backslash = inside.end[-1] == '\\';

  inside.end -= backslash;
  if (life_span_is_empty (inside) || inside.end[-1] != '\'')
    return FALSE;
  *text = (LifeSpan){ inside.start, inside.end - 1 };
  *continued = backslash;
  return TRUE;
}

static char
take_escaped (LifeSpan *text)
{
  const char *at = text->start;

  if (life_span_take (text, "\\n"))
    return '\n';
  if (life_span_length (*text) >= 4 && life_span_starts_with (*text, "\\x") &&
      g_ascii_isxdigit (at[2]) && g_ascii_isxdigit (at[3]))
    {
      int code = g_ascii_xdigit_value (at[2]) * 16 + g_ascii_xdigit_value (at[3]);

      text->start += 4;
      return (char) (code > 0 && code < 0x80 ? code : '?');
    }
  if (life_span_starts_with (*text, "\\\\") || life_span_starts_with (*text, "\\'"))
    text->start++;
  return *text->start++;
}

static void
append_line (LifeNotes *self, LifeNoteKind kind, LifeSpan line)
{
  LifeSpan text = line;

  if (self->texts[kind] == NULL)
    self->texts[kind] = g_string_new (NULL);
  else if (!self->continued[kind])
    g_string_append_c (self->texts[kind], '\n');

  self->continued[kind] = FALSE;
  if (!strip_quotes (&text, &self->continued[kind]))
    g_string_append_len (self->texts[kind], line.start, (gssize) life_span_length (line));
  else
    while (!life_span_is_empty (text))
      g_string_append_c (self->texts[kind], take_escaped (&text));
}

void
life_notes_add (LifeNotes *self, LifeNoteKind kind, LifeSpan text)
{
  text = kind == LIFE_NOTE_COMMENT ? life_span_trim_end (text) : life_span_trim (text);
  self->n_bytes += life_span_length (text) + 1;
  if (self->n_bytes > NOTES_BYTES_MAX || (kind != LIFE_NOTE_COMMENT && life_span_is_empty (text)))
    return;

  gboolean taken = self->texts[kind] != NULL && !self->continued[kind];

  append_line (self, taken ? LIFE_NOTE_COMMENT : kind, text);
}

static LifeNoteKind
take_label (LifeSpan *text)
{
  LifeSpan rest = life_span_skip_blanks (*text);

  for (guint kind = 0; kind < G_N_ELEMENTS (labels); kind++)
    if (life_span_take (&rest, labels[kind]))
      {
        *text = rest;
        return kind;
      }
  return LIFE_NOTE_COMMENT;
}

void
life_notes_add_labeled (LifeNotes *self, LifeSpan text)
{
  LifeNoteKind kind = take_label (&text);

  life_notes_add (self, kind, text);
}

/* After the R of "#R23/36", "#rB36/S23" or "#Rule: 23/36". */
static gboolean
take_tight_rule (LifeSpan *text)
{
  LifeSpan rule = *text;

  if (life_span_take (&rule, "ule"))
    life_span_take_while (&rule, " \t:=");

  LifeSpan rest = rule;
  LifeSpan counts = life_span_take_while (&rest, "0123456789BbSs/");

  if (!life_span_has (counts, '/') || life_span_has (life_span_trim (rest), ' '))
    return FALSE;
  *text = rule;
  return TRUE;
}

char
life_notes_take_tag (LifeSpan *line)
{
  LifeSpan rest = *line;

  if (!life_span_take_char (&rest, '#') || !g_ascii_isalpha (life_span_peek (rest)))
    return '\0';

  char tag = *rest.start++;

  if (g_ascii_tolower (tag) == 'r' && take_tight_rule (&rest))
    tag = 'R';
  else if (!life_span_is_empty (rest) && !life_span_take_char (&rest, ' ') &&
           !life_span_take_char (&rest, '\t'))
    return '\0';
  *line = rest;
  return tag;
}

void
life_notes_add_tagged (LifeNotes *self, LifeSpan line)
{
  LifeSpan text = line;
  char tag = life_notes_take_tag (&text);

  if (!life_char_is_in (tag, "NOCcD"))
    {
      text = (LifeSpan){ line.start + 1, line.end };
      life_span_take_char (&text, ' ');
    }
  life_notes_add (self,
                  tag == 'N'   ? LIFE_NOTE_NAME
                  : tag == 'O' ? LIFE_NOTE_AUTHOR
                               : LIFE_NOTE_COMMENT,
                  text);
}

void
life_notes_give (LifeNotes *self, LifePattern *pattern)
{
  char **fields[] = { &pattern->name, &pattern->author, &pattern->comments };

  for (guint kind = 0; kind < LIFE_N_NOTES; kind++)
    if (self->texts[kind] != NULL)
      *fields[kind] = g_string_free (g_steal_pointer (&self->texts[kind]), FALSE);
  if (self->n_bytes > NOTES_BYTES_MAX)
    g_ptr_array_add (pattern->notices,
                     g_strdup (_ ("Comments beyond the first 16 MiB were dropped")));
}

static gboolean
needs_escape (char c)
{
  return g_ascii_iscntrl (c) && c != '\t';
}

static gboolean
is_plain (LifeSpan text, LifeNoteKind kind, gboolean labeled)
{
  LifeSpan kept = kind == LIFE_NOTE_COMMENT ? life_span_trim_end (text) : life_span_trim (text);
  LifeSpan rest = text;

  for (const char *at = text.start; at < text.end; at++)
    if (needs_escape (*at))
      return FALSE;
  if (life_span_length (kept) != life_span_length (text) ||
      life_span_length (text) > LINE_BYTES_MAX || life_span_starts_with (text, OPENING_QUOTE))
    return FALSE;
  if (kind != LIFE_NOTE_COMMENT)
    return !life_span_is_empty (text);
  return !labeled || take_label (&rest) == LIFE_NOTE_COMMENT;
}

static void
format_quoted (GString *lines, const char *prefix, LifeSpan text)
{
  g_string_append_printf (lines, "%s" OPENING_QUOTE, prefix);
  for (const char *at = text.start, *piece = at; at < text.end; at++)
    {
      if (at - piece >= LINE_BYTES_MAX && (*at & 0xc0) != 0x80)
        {
          g_string_append_printf (lines, "'\\\n%s" OPENING_QUOTE, prefix);
          piece = at;
        }
      if (*at == '\n')
        g_string_append (lines, "\\n");
      else if (needs_escape (*at))
        g_string_append_printf (lines, "\\x%02x", *at);
      else if (*at == '\\' || *at == '\'')
        g_string_append_printf (lines, "\\%c", *at);
      else
        g_string_append_c (lines, *at);
    }
  g_string_append (lines, "'\n");
}

static void
format_line (GString *lines,
             const char *const prefixes[LIFE_N_NOTES],
             LifeNoteKind kind,
             LifeSpan text)
{
  gboolean labeled = strstr (prefixes[LIFE_NOTE_NAME], labels[LIFE_NOTE_NAME]) != NULL;
  LifeSpan prefix = life_span_of (prefixes[kind]);

  if (!is_plain (text, kind, labeled))
    {
      format_quoted (lines, prefixes[kind], text);
      return;
    }
  if (life_span_is_empty (text))
    prefix = life_span_trim_end (prefix);
  g_string_append_len (lines, prefix.start, prefix.end - prefix.start);
  g_string_append_len (lines, text.start, text.end - text.start);
  g_string_append_c (lines, '\n');
}

char *
life_notes_format (const LifePattern *pattern, const char *const prefixes[LIFE_N_NOTES])
{
  GString *lines = g_string_new (NULL);

  if (pattern->name != NULL)
    format_line (lines, prefixes, LIFE_NOTE_NAME, life_span_of (pattern->name));
  if (pattern->author != NULL)
    format_line (lines, prefixes, LIFE_NOTE_AUTHOR, life_span_of (pattern->author));

  for (const char *at = pattern->comments; at != NULL;)
    {
      const char *end = strchrnul (at, '\n');

      format_line (lines, prefixes, LIFE_NOTE_COMMENT, (LifeSpan){ at, end });
      at = *end != '\0' ? end + 1 : NULL;
    }
  return g_string_free (lines, FALSE);
}

char *
life_notes_format_tagged (const LifePattern *pattern)
{
  return life_notes_format (pattern, (const char *const[]){ "#N ", "#O ", "#C " });
}
