#include "engine/formats/finder/life-finder.h"

/* A line that starts with first and has second. */
typedef struct
{
  const char *language;
  const char *first;
  const char *second;
  gboolean drives_a_simulator;
} Statement;

/* The first that fits counts. */
static const Statement statements[] = {
  { "Lua", "local ", "golly()", TRUE },
  { "Lua", "g = ", "golly()", TRUE },
  { "Python", "import ", "golly", TRUE },
  { "Python", "import ", "glife", TRUE },
  { "Python", "import ", "lifelib", TRUE },
  { "Python", "from golly", " import ", TRUE },
  { "Python", "from glife", " import ", TRUE },
  { "Python", "from lifelib", " import ", TRUE },
  { "Lua", "local ", "=" },
  { "Lua", "function ", "(" },
  { "Python", "import ", " " },
  { "Python", "from ", " import " },
  { "Python", "def ", "(" },
};

static const Statement *
find_statement (LifeSpan line)
{
  for (const Statement *known = statements; known < statements + G_N_ELEMENTS (statements); known++)
    if (life_span_peek (line) == *known->first && life_span_starts_with (line, known->first) &&
        life_span_find (line, known->second) != NULL)
      return known;
  return NULL;
}

/* Whether text ends inside a string of several lines. */
static gboolean
has_open_string (LifeSpan text)
{
  static const char *const quotes[][2] = { { "[[", "]]" },
                                           { "\"\"\"", "\"\"\"" },
                                           { "'''", "'''" } };

  for (guint i = 0; i < G_N_ELEMENTS (quotes); i++)
    {
      gboolean is_open = FALSE;
      LifeSpan rest = text;

      for (const char *at; (at = life_span_find (rest, quotes[i][is_open])) != NULL;
           is_open = !is_open)
        rest.start = at + strlen (quotes[i][is_open]);
      if (is_open)
        return TRUE;
    }
  return FALSE;
}

LifeFinding
life_find_script (LifeSpan text, const LifeFinding *board)
{
  if (board->kind != LIFE_FOUND_NOTHING)
    text.end = board->span.start;

  gboolean is_in_string = board->kind == LIFE_FOUND_FORMAT && has_open_string (text);

  while (!life_span_is_empty (text))
    {
      LifeSpan line = life_span_trim (life_span_take_line (&text));
      const Statement *statement = find_statement (line);

      if (statement != NULL && (statement->drives_a_simulator || is_in_string))
        return (LifeFinding){ LIFE_FOUND_SCRIPT, line, .language = statement->language };
    }
  return (LifeFinding){ 0 };
}
