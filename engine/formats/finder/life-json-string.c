#include "engine/formats/finder/life-json-string.h"

#define REPLACEMENT_CHARACTER 0xfffd

LifeSpan
life_json_string_take (LifeSpan *text)
{
  const char *start = text->start;

  while (life_span_take_until (text, "\"\\\n"), life_span_take_char (text, '\\'))
    if (life_char_is_in (life_span_peek (*text), "\"\\"))
      text->start++;
  return (LifeSpan){ start, text->start };
}

/* A backslash, a u and four hexadecimal digits. */
static gboolean
take_unit (LifeSpan *text, gunichar2 *unit)
{
  LifeSpan rest = *text;

  if (!life_span_take_char (&rest, '\\') || !life_span_take_char (&rest, 'u'))
    return FALSE;

  *unit = 0;
  for (int i = 0; i < 4; i++)
    {
      if (!g_ascii_isxdigit (life_span_peek (rest)))
        return FALSE;
      *unit = *unit * 16 + g_ascii_xdigit_value (*rest.start++);
    }
  *text = rest;
  return TRUE;
}

/* The character that starts with unit. Beyond U+FFFF it has a second one, which is taken. */
static gunichar
complete (gunichar2 unit, LifeSpan *text)
{
  LifeSpan rest = *text;
  gunichar2 low;

  if ((unit & 0xfc00) == 0xd800 && take_unit (&rest, &low) && (low & 0xfc00) == 0xdc00)
    {
      *text = rest;
      return 0x10000 + ((unit & 0x3ff) << 10 | (low & 0x3ff));
    }
  return unit != 0 && g_unichar_validate (unit) ? unit : REPLACEMENT_CHARACTER;
}

static char
take_byte (LifeSpan *text)
{
  static const char letters[] = "\"\\/bfnrt", meanings[] = "\"\\/\b\f\n\r\t";
  char byte = *text->start++;

  if (byte != '\\' || !life_char_is_in (life_span_peek (*text), letters))
    return byte;
  return meanings[strchr (letters, *text->start++) - letters];
}

char *
life_json_string_decode (LifeSpan inside)
{
  GString *text = g_string_new (NULL);

  for (gunichar2 unit; !life_span_is_empty (inside);)
    if (take_unit (&inside, &unit))
      g_string_append_unichar (text, complete (unit, &inside));
    else
      g_string_append_c (text, take_byte (&inside));
  return g_string_free (text, FALSE);
}
