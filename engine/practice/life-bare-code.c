#include "engine/practice/life-bare-code.h"

#define TEMPLATE_DEPTH_MAX 16

static gboolean
is_any (const char *language, const char *one, const char *other)
{
  return language == NULL || g_str_equal (language, one) || g_strcmp0 (language, other) == 0;
}

/* These give the place after what starts there, or NULL if that never ends. */

static const char *
skip_quoted (const char *at, const char *quote, gboolean spans_lines)
{
  for (at += strlen (quote); *at != '\0' && (spans_lines || *at != '\n'); at++)
    if (g_str_has_prefix (at, quote))
      return at + strlen (quote);
    else if (*at == '\\' && at[1] != '\0')
      at++;
  return NULL;
}

static const char *
skip_template (const char *at, guint depth)
{
  guint n_open = 0;

  for (at++; at != NULL && *at != '\0' && depth < TEMPLATE_DEPTH_MAX;)
    if (*at == '`' && n_open == 0)
      return at + 1;
    else if (*at == '`')
      at = skip_template (at, depth + 1);
    else if (n_open > 0 && (*at == '"' || *at == '\''))
      at = skip_quoted (at, (char[]){ *at, '\0' }, FALSE);
    else
      {
        n_open -= n_open > 0 && *at == '}';
        n_open += n_open > 0 ? *at == '{' : *at == '$' && at[1] == '{';
        at += (*at == '\\' && at[1] != '\0') || (n_open == 1 && *at == '$' && at[1] == '{') ? 2 : 1;
      }
  return NULL;
}

/* As R"x(…)x", from its quote on. */
static const char *
skip_raw_string (const char *at)
{
  g_autofree char *end = g_strdup_printf (")%.*s\"", (int) strcspn (at + 1, "(\n"), at + 1);
  const char *found = strstr (at, end);

  return found != NULL ? found + strlen (end) : NULL;
}

/* In 1'000 a quote only parts digits. */
static gboolean
is_in_number (const char *source, const char *at)
{
  const char *start = at;

  while (start > source && g_ascii_isalnum (start[-1]))
    start--;
  return start < at && g_ascii_isdigit (*start);
}

/* last is the last character of code before it. Gives at itself if nothing starts there. */
static const char *
skip_literal (const char *source, const char *at, char last, const char *language)
{
  if (g_str_has_prefix (at, "\"\"\"") && is_any (language, "python", "java"))
    return skip_quoted (at, "\"\"\"", TRUE);
  if (g_str_has_prefix (at, "'''") && is_any (language, "python", NULL))
    return skip_quoted (at, "'''", TRUE);
  if (*at == '"' && at > source && at[-1] == 'R' && g_strcmp0 (language, "cpp") == 0)
    return skip_raw_string (at);
  if (*at == '"' || (*at == '\'' && !is_in_number (source, at)))
    return skip_quoted (at, (char[]){ *at, '\0' }, FALSE);
  if (*at == '`' && is_any (language, "javascript", NULL))
    return skip_template (at, 0);
  if (*at == '/' && g_strcmp0 (language, "javascript") == 0 && strchr ("(,=:[!&|?{;", last) != NULL)
    return skip_quoted (at, "/", FALSE);
  return at;
}

static const char *
skip_comment (const char *at, const char *language)
{
  gboolean is_python = g_strcmp0 (language, "python") == 0;

  if (*at == '#' ? is_python || (language == NULL && !g_str_has_prefix (at, "#include"))
                 : !is_python && g_str_has_prefix (at, "//"))
    return at + strcspn (at, "\n");
  if (is_python || !g_str_has_prefix (at, "/*"))
    return at;

  const char *end = strstr (at + 2, "*/");

  return end != NULL ? end + 2 : NULL;
}

char *
life_bare_code (const char *source, const char *language)
{
  g_autofree char *code = g_strdup (source);
  char last = ';';

  for (const char *at = source; *at != '\0';)
    {
      const char *end = skip_comment (at, language);
      gboolean is_literal = end == at;

      if (is_literal)
        end = skip_literal (source, at, last, language);
      if (end == NULL && language != NULL)
        return NULL;
      if (is_literal && !g_ascii_isspace (*at))
        last = *at;
      if (end == NULL || end == at)
        end = at + 1;
      /* A literal keeps its first character, to show that it is there. */
      for (at += is_literal; at < end; at++)
        code[at - source] = *at == '\n' ? '\n' : ' ';
    }
  return g_steal_pointer (&code);
}
