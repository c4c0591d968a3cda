#include "engine/base/life-abridge.h"

#include <string.h>

#define NAME_CHARACTERS_MAX 120

/* To place a tab, Pango goes through all that came before it in the line. */
#define TAB_SIZE 8

static gboolean
is_control (gunichar c)
{
  GUnicodeType type = g_unichar_type (c);

  return type == G_UNICODE_CONTROL || type == G_UNICODE_LINE_SEPARATOR ||
         type == G_UNICODE_PARAGRAPH_SEPARATOR;
}

static void
append_plainly (GString *shown, const char *start, const char *end)
{
  for (const char *at = start; at < end; at = g_utf8_next_char (at))
    {
      gunichar c = g_utf8_get_char (at);

      g_string_append_unichar (shown, c != '\n' && is_control (c) ? ' ' : c);
    }
}

static const char *
skip_characters (const char *text, guint count)
{
  for (; count > 0 && *text != '\0'; count--)
    text = g_utf8_next_char (text);
  return text;
}

char *
life_abridge (const char *text, guint max_characters, guint max_lines)
{
  GString *shown = g_string_new (NULL);
  const char *end = text + strlen (text);
  guint tail = max_characters / 3, lines = 1;

  if (skip_characters (text, max_characters) == end)
    append_plainly (shown, text, end);
  else
    {
      append_plainly (shown, text, skip_characters (text, max_characters - tail - 1));
      g_string_append (shown, "…");
      append_plainly (shown, g_utf8_offset_to_pointer (end, -(glong) tail), end);
    }

  for (const char *at = shown->str; *at != '\0'; at++)
    lines += *at == '\n';
  if (lines > max_lines)
    g_strdelimit (shown->str, "\n", ' ');
  return g_string_free (shown, FALSE);
}

char *
life_abridge_name (const char *name)
{
  return life_abridge (name, NAME_CHARACTERS_MAX, 1);
}

/* Where the part of text that fits ends. */
static const char *
fill (LifeRoom self, const char *text)
{
  const char *at = text;

  for (gsize length = 0, line_length = 0; *at != '\0'; at = g_utf8_next_char (at))
    {
      gsize size = *at == '\t' ? TAB_SIZE : (gsize) (g_utf8_next_char (at) - at);

      length += size;
      line_length = *at == '\n' ? 0 : line_length + size;
      if (length > self.length || line_length > self.line_length)
        break;
    }
  return at;
}

gboolean
life_room_holds (LifeRoom self, const char *text)
{
  return *fill (self, text) == '\0';
}

/* Half of the room is left for typing. */
static const char *
find_fold (LifeRoom self, const char *text)
{
  LifeRoom half = { self.length / 2, self.line_length / 2 };

  return fill (life_room_holds (self, text) ? self : half, text);
}

char *
life_room_fold (LifeRoom self, const char *text)
{
  const char *rest = find_fold (self, text);
  GString *folded = g_string_new_len (text, rest - text);

  return g_string_free (g_string_append (folded, *rest != '\0' ? LIFE_FOLD_SIGN : ""), FALSE);
}

char *
life_room_unfold (LifeRoom self, const char *text, const char *edited)
{
  const char *rest = find_fold (self, text), *sign = g_strrstr (edited, LIFE_FOLD_SIGN);

  if (*rest == '\0' || sign == NULL)
    return g_strdup (edited);

  g_autofree char *before = g_strndup (edited, sign - edited);

  return g_strconcat (before, rest, sign + strlen (LIFE_FOLD_SIGN), NULL);
}
