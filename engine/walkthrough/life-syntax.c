#include "engine/walkthrough/life-syntax.h"

/* A group for each kind of token. */
#define PATTERN                                                                                    \
  "((?:^\\s*(?://|# )|(?<=[;{] )//).*)"                                                            \
  "|(#include|\\b(?:and|auto|break|class|const|continue|def|elif|else|for|from|function|if|"       \
  "import|in|int|let|long|namespace|new|not|of|or|public|return|static|struct|typedef|uint64_t|"   \
  "using|var|void|while|yield)\\b)"                                                                \
  "|\\b(\\d+n?|True|False|None|true|false|null|NULL)\\b"

GArray *
life_syntax_find_tokens (const char *line)
{
  static GRegex *regex;
  g_autoptr (GMatchInfo) match = NULL;
  GArray *tokens = g_array_new (FALSE, FALSE, sizeof (LifeToken));

  if (g_once_init_enter (&regex))
    g_once_init_leave (&regex, g_regex_new (PATTERN, 0, 0, NULL));
  for (g_regex_match (regex, line, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      LifeToken token = { g_match_info_get_match_count (match) - 2 };

      g_match_info_fetch_pos (match, 0, &token.start, &token.end);
      g_array_append_val (tokens, token);
    }
  return tokens;
}
