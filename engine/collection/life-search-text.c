#include "engine/collection/life-search-text.h"

#include <string.h>

#define SEPARATORS " -_"

char *
life_search_fold (const char *text)
{
  if (g_str_is_ascii (text))
    return g_ascii_strdown (text, -1);

  g_autofree char *folded = g_utf8_casefold (text, -1);
  g_autofree char *decomposed = g_utf8_normalize (folded, -1, G_NORMALIZE_ALL);
  GString *bare = g_string_new (NULL);

  for (const char *at = decomposed; *at != '\0'; at = g_utf8_next_char (at))
    if (!g_unichar_ismark (g_utf8_get_char (at)))
      g_string_append_unichar (bare, g_utf8_get_char (at));
  g_string_replace (bare, "’", "'", 0);
  return g_string_free (bare, FALSE);
}

gboolean
life_search_matches (const char *search, const char *text)
{
  gsize text_length = strlen (text);

  for (const char *word = search; *word != '\0'; word += strspn (word, " "))
    {
      gsize length = strcspn (word, " ");

      if (memmem (text, text_length, word, length) == NULL)
        return FALSE;
      word += length;
    }
  return TRUE;
}

guint
life_search_rank (const char *search, const char *name)
{
  for (;; search++, name++)
    {
      search += strspn (search, SEPARATORS);
      name += strspn (name, SEPARATORS);
      if (*search == '\0')
        return *name == '\0' ? 0 : 1;
      if (*search != *name)
        return 2;
    }
}
