#include "engine/practice/life-braces.h"

#define TAB_COLUMNS 4

typedef struct
{
  guint line;
  int indent; /* of the line on which its statement starts */
} Brace;

typedef struct
{
  GArray *open;
  guint first_unclosed; /* by the indentation, like the next; 0 if there is none */
  guint first_early;
  guint first_unopened; /* by the count */
} Pairing;

static int
measure_indent (const char *line)
{
  int columns = 0;

  for (; *line == ' ' || *line == '\t'; line++)
    columns += *line == ' ' ? 1 : TAB_COLUMNS - columns % TAB_COLUMNS;
  return columns;
}

static Brace
get_innermost (const Pairing *self)
{
  return self->open->len > 0 ? g_array_index (self->open, Brace, self->open->len - 1)
                             : (Brace){ 0 };
}

/* A block holds only lines that are further in than it is, and ends as far in as it starts. */
static void
compare_indent (Pairing *self, const char *text, guint line, int indent, gboolean follows_brace)
{
  Brace block = get_innermost (self);

  if (block.line == 0 || g_regex_match_simple ("^(#|case\\b|\\w+\\s*:(?!:))", text, G_REGEX_RAW, 0))
    return;
  /* A body that is not indented at all says nothing. */
  if (self->first_unclosed == 0 && !follows_brace &&
      (*text == '}' ? indent < block.indent : indent <= block.indent))
    self->first_unclosed = block.line;
  if (self->first_early == 0 && *text == '}' && indent > block.indent)
    self->first_early = line;
}

static void
pair_braces (Pairing *self, const char *text, Brace here)
{
  for (; *text != '\0'; text++)
    if (*text == '{')
      g_array_append_val (self->open, here);
    else if (*text == '}' && self->open->len > 0)
      g_array_set_size (self->open, self->open->len - 1);
    else if (*text == '}' && self->first_unopened == 0)
      self->first_unopened = here.line;
}

static int
count_open_parentheses (const char *text, int n_open)
{
  for (; *text != '\0'; text++)
    n_open = *text == '{' || *text == '}' ? 0 : MAX (n_open + (*text == '(') - (*text == ')'), 0);
  return n_open;
}

guint
life_braces_find_unpaired (const char *code, gboolean *is_missing)
{
  g_auto (GStrv) lines = g_strsplit (code, "\n", 0);
  g_autoptr (GArray) open = g_array_new (FALSE, FALSE, sizeof (Brace));
  Pairing self = { open };
  int indent = 0, n_parentheses = 0;
  guint last = 0;

  if (g_regex_match_simple ("^[ \\t]*#[ \\t]*(if\\b|el|define.*[{}\\\\])", code,
                            G_REGEX_MULTILINE | G_REGEX_RAW, 0))
    return 0;

  for (guint i = 0; lines[i] != NULL; i++)
    {
      const char *text = lines[i] + strspn (lines[i], " \t");

      if (*text == '\0')
        continue;
      if (n_parentheses == 0)
        {
          indent = measure_indent (lines[i]);
          compare_indent (&self, text, i + 1, indent,
                          *text != '}' && get_innermost (&self).line == last);
        }
      pair_braces (&self, text, (Brace){ i + 1, indent });
      n_parentheses = count_open_parentheses (text, n_parentheses);
      last = i + 1;
    }

  *is_missing = self.first_unopened == 0;
  if (!*is_missing)
    return self.first_early > 0 ? MIN (self.first_early, self.first_unopened) : self.first_unopened;
  if (open->len == 0)
    return 0;
  return self.first_unclosed > 0 ? self.first_unclosed : get_innermost (&self).line;
}
