#include "engine/base/life-count.h"

#include <langinfo.h>

#define NUMBER_MAX (G_GUINT64_CONSTANT (1) << 60)

static char *
join_digits (LifeCount count, const char *separator)
{
  GString *text = g_string_new (NULL);

  for (guint digits = 0; digits == 0 || count > 0; digits++, count /= 10)
    {
      if (digits > 0 && digits % 3 == 0)
        g_string_prepend (text, separator);
      g_string_prepend_c (text, (char) ('0' + (int) (count % 10)));
    }
  return g_string_free (text, FALSE);
}

char *
life_count_to_string (LifeCount count)
{
  return join_digits (count, "");
}

char *
life_count_format (LifeCount count)
{
  g_autofree char *separator = g_locale_to_utf8 (nl_langinfo (THOUSEP), -1, NULL, NULL, NULL);

  /* The C locale has no separator, and long numbers are unreadable without one. */
  return join_digits (count, separator != NULL && *separator != '\0' ? separator : ",");
}

static gboolean
parse_digits (const char *text, guint64 *number)
{
  g_autoptr (GString) digits = g_string_new (NULL);

  for (; *text != '\0'; text++)
    if (g_ascii_isdigit (*text))
      g_string_append_c (digits, *text);
  return g_ascii_string_to_unsigned (digits->str, 10, 0, NUMBER_MAX, number, NULL);
}

gboolean
life_count_parse (const char *text, gint64 *number)
{
  /* A separator counts only between groups of three, so that "1.5" is not taken for 15. */
  g_autoptr (GRegex) form = g_regex_new ("^\\s*([-−]?)(\\d+|\\d{1,3}(?:[,.'_\\s\\x{a0}\\x{202f}]"
                                         "\\d{3})+)(?:\\s*([e^])\\s*(\\d{1,2}))?\\s*$",
                                         G_REGEX_CASELESS, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  guint64 digits, exponent = 0;

  if (!g_regex_match (form, text, 0, &match))
    return FALSE;

  g_auto (GStrv) parts = g_match_info_fetch_all (match);
  gboolean is_power = parts[3] != NULL && *parts[3] == '^';

  /* Before an exponent, a point or comma would be a decimal one. */
  if (parts[3] != NULL && strpbrk (parts[2], ".,") != NULL)
    return FALSE;
  if (!parse_digits (parts[2], &digits) ||
      (parts[3] != NULL && !parse_digits (parts[4], &exponent)))
    return FALSE;

  LifeCount value = is_power ? 1 : digits;

  for (; exponent > 0 && value <= NUMBER_MAX; exponent--)
    value *= is_power ? digits : 10;
  *number = *parts[1] != '\0' ? -(gint64) value : (gint64) value;
  return value <= NUMBER_MAX;
}

/* No language looks at more than the last digits. */
char *
life_count_format_briefly (LifeCount count, guint max_digits)
{
  g_autofree char *digits = life_count_to_string (count);

  if (strlen (digits) <= max_digits)
    return life_count_format (count);

  GString *text = g_string_new (NULL);

  g_string_printf (text, "%.3g", (double) count);
  g_string_replace (text, "e+0", "e", 1);
  g_string_replace (text, "e+", "e", 1);
  return g_string_free (text, FALSE);
}

gulong
life_count_get_plural (LifeCount count)
{
  return (gulong) (count > 1000000 ? count % 1000000 + 1000000 : count);
}
