#include "engine/base/life-prose.h"

#include "engine/base/life-span.h"

/* A line that had room for the next word within this many characters was ended on purpose. */
#define WRAPPED_LENGTH_MIN 50

#define ELLIPSIS "…"

static gboolean
take_link_start (LifeSpan *text)
{
  return life_span_take (text, "http://") || life_span_take (text, "https://") ||
         life_span_take (text, "www.");
}

static glong
count_characters (LifeSpan text)
{
  return g_utf8_strlen (text.start, (gssize) life_span_length (text));
}

static gboolean
is_table_row (LifeSpan line)
{
  return life_span_find (line, "   ") != NULL || life_span_has (line, '\t');
}

static gboolean
is_picture_row (LifeSpan line)
{
  return life_span_has_only (line, ".oO*#-=+|_ ");
}

/* Such as "- ", "2. " or "Author: ". */
static gboolean
starts_item (LifeSpan word)
{
  LifeSpan after_number = word;

  life_span_take_while (&after_number, "0123456789");
  return life_span_is (word, "-") || life_span_is (word, "*") || life_span_is (word, "•") ||
         life_span_is (after_number, ")") ||
         (life_span_is (after_number, ".") && life_span_length (word) <= 3) ||
         (g_ascii_isupper (*word.start) && word.end[-1] == ':') || take_link_start (&word);
}

static gboolean
ends_open (LifeSpan line)
{
  const char *blank = memrchr (line.start, ' ', life_span_length (line));

  return blank != NULL && !life_char_is_in (line.end[-1], ".!?:") &&
         !take_link_start (&(LifeSpan){ blank + 1, line.end });
}

/* Both are trimmed, and not empty. */
static gboolean
runs_on (LifeSpan line, LifeSpan next)
{
  LifeSpan rest = next, word = life_span_take_until (&rest, " ");

  return count_characters (line) + count_characters (word) >= WRAPPED_LENGTH_MIN &&
         ends_open (line) && !starts_item (word) && !is_table_row (line) && !is_table_row (next) &&
         !is_picture_row (line) && !is_picture_row (next);
}

char *
life_prose_reflow (const char *text)
{
  GString *flowed = g_string_new (NULL);
  LifeSpan rest = life_span_of (text), before = { text, text };

  while (!life_span_is_empty (rest))
    {
      LifeSpan line = life_span_trim (life_span_take_line (&rest));

      if (flowed->len > 0 && !life_span_is_empty (line))
        g_string_append (flowed, life_span_is_empty (before) ? "\n\n"
                                 : runs_on (before, line)    ? " "
                                                             : "\n");
      g_string_append_len (flowed, line.start, (gssize) life_span_length (line));
      before = line;
    }
  return g_string_free (flowed, FALSE);
}

static gboolean
is_in_address (const char *at)
{
  gunichar c = g_utf8_get_char (at);

  if (c < 0x80)
    return g_ascii_isgraph (c) && !life_char_is_in (*at, "<>\"");
  return g_unichar_isalnum (c) || g_unichar_ismark (c) ||
         g_unichar_type (c) == G_UNICODE_DASH_PUNCTUATION;
}

/* A bracket that the address has not opened, and a stop after it, belong to the sentence. */
static const char *
find_address_end (const char *start)
{
  const char *end = start;

  for (int depth = 0; is_in_address (end); end = g_utf8_next_char (end))
    {
      depth += life_char_is_in (*end, "([{") - life_char_is_in (*end, ")]}");
      if (depth < 0)
        break;
    }
  if (g_str_has_prefix (end, ELLIPSIS))
    return start;
  while (end > start && life_char_is_in (end[-1], ".,;:!?'"))
    end--;
  return end;
}

/* The link that text starts with, which may be empty. */
static LifeSpan
find_link (LifeSpan text)
{
  LifeSpan host = text;

  if (!take_link_start (&host) || !g_unichar_isalnum (g_utf8_get_char (host.start)))
    return (LifeSpan){ text.start, text.start };
  return (LifeSpan){ text.start, find_address_end (text.start) };
}

static char *
escape (LifeSpan text)
{
  return g_markup_escape_text (text.start, (gssize) life_span_length (text));
}

char *
life_prose_mark_links (const char *text)
{
  GString *markup = g_string_new (NULL);
  LifeSpan plain = life_span_of (text);

  for (const char *at = text; *at != '\0';)
    {
      LifeSpan link = find_link ((LifeSpan){ at, plain.end });

      if (life_span_is_empty (link) || (at > text && g_ascii_isalnum (at[-1])))
        {
          at = g_utf8_next_char (at);
          continue;
        }

      g_autofree char *before = escape ((LifeSpan){ plain.start, at });
      g_autofree char *address = escape (link);

      g_string_append_printf (markup, "%s<a href=\"%s%s\">%s</a>", before,
                              life_span_starts_with (link, "www.") ? "http://" : "", address,
                              address);
      at = plain.start = link.end;
    }

  g_autofree char *rest = escape (plain);

  return g_string_free (g_string_append (markup, rest), FALSE);
}
