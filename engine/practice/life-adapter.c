/* The drivers for C and C++ cannot look for a function, so they get these macros:
 *
 *   LIFE_ROWS, LIFE_CELLS   1 for that shape, or else 0
 *   LIFE_CANDIDATES         for each function with a usual name, the likeliest first, either
 *                           LIFE_FUNCTION (name, may_return, stride) or
 *                           LIFE_METHOD (class, name, may_return)
 *
 * They take the first whose type fits. stride is the fixed length of an array's rows, or 0. */

#include "engine/practice/life-adapter.h"

#include "engine/practice/life-bare-code.h"
#include "engine/practice/life-function.h"
#include "engine/practice/life-outline.h"

/* Offsets stay. The three languages write comments and literals alike. */
static char *
strip (const GString *source)
{
  char *code = life_bare_code (source->str, "cpp");

  return code != NULL ? code : life_bare_code (source->str, NULL);
}

/* The first group of the first match, or NULL. */
static char *
find_text (const char *pattern, const char *code)
{
  g_autoptr (GRegex) regex = g_regex_new (pattern, G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;

  return g_regex_match (regex, code, 0, &match) ? g_match_info_fetch (match, 1) : NULL;
}

static gboolean
matches (const char *pattern, const char *code)
{
  return g_regex_match_simple (pattern, code, G_REGEX_MULTILINE | G_REGEX_RAW, 0);
}

/* The second bound of an array, unless that is another parameter. */
static char *
find_stride (const char *parameters)
{
  g_autofree char *bound = find_text ("\\]\\s*\\[\\s*(\\w+)\\s*\\]", parameters);
  g_autofree char *declared = g_strconcat ("\\b", bound, "\\s*,", NULL);

  return g_strdup (bound == NULL || matches (declared, parameters) ? "0" : bound);
}

static void
append_candidate (GString *option, const LifeDefinition *function, gboolean may_return)
{
  g_autofree char *stride = find_stride (function->parameters);

  if (function->is_method)
    g_string_append_printf (option, "LIFE_METHOD(%s,%s,%d) ", function->scope, function->name,
                            may_return);
  else
    g_string_append_printf (option, "LIFE_FUNCTION(%s%s%s,%d,%s) ", function->scope,
                            *function->scope != '\0' ? "::" : "", function->name, may_return,
                            stride);
}

void
life_adapt_c (const LifeAdaptation *self)
{
  g_autofree char *code = strip (self->source);
  g_autoptr (GPtrArray) functions = life_outline_list (code);
  g_auto (GStrv) names = life_function_list_names (self->shape);
  g_autoptr (GString) option = g_string_new (NULL);

  g_string_printf (option, "-DLIFE_ROWS=%d", self->shape == LIFE_SHAPE_ROWS);
  g_strv_builder_add (self->options, option->str);
  g_string_printf (option, "-DLIFE_CELLS=%d", self->shape == LIFE_SHAPE_CELLS);
  g_strv_builder_add (self->options, option->str);

  g_string_assign (option, "-DLIFE_CANDIDATES=");
  for (char **name = names; *name != NULL; name++)
    for (guint i = 0; i < functions->len; i++)
      {
        const LifeDefinition *function = functions->pdata[i];
        g_autofree char *simple = life_function_simplify (function->name);

        if (g_str_equal (simple, *name))
          append_candidate (option, function, life_function_may_return (simple));
      }
  g_strv_builder_add (self->options, option->str);
}

static gboolean
has_function (const char *code, gboolean is_method)
{
  g_autoptr (GPtrArray) functions = life_outline_list (code);

  for (guint i = 0; i < functions->len; i++)
    if (((const LifeDefinition *) functions->pdata[i])->is_method == is_method)
      return TRUE;
  return FALSE;
}

/* How many braces are open after so many bytes. */
static int
count_open_braces (const char *code, gsize length)
{
  int count = 0;

  for (gsize i = 0; i < length; i++)
    count += (code[i] == '{') - (code[i] == '}');
  return count;
}

static gboolean
is_first_named_in_body (const char *code, const char *name)
{
  g_autofree char *pattern = g_strconcat ("(?s)\\A(.*?)\\b", name, "\\s*\\(", NULL);
  g_autofree char *before = find_text (pattern, code);

  return before != NULL && count_open_braces (before, strlen (before)) > 0;
}

/* Methods that were copied without their class may call each other in any order. */
static gboolean
needs_class (const char *code)
{
  g_autoptr (GPtrArray) functions = life_outline_list (code);

  if (matches ("^\\s*(#|using\\s|namespace\\b|class\\s|struct\\s+Solution\\b|int\\s+main\\b)",
               code))
    return FALSE;
  for (guint i = 0; i < functions->len; i++)
    {
      const LifeDefinition *function = functions->pdata[i];

      if (!function->is_method && is_first_named_in_body (code, function->name))
        return TRUE;
    }
  return matches ("^\\s*(public|private)\\s*:|\\bthis\\b", code) && !has_function (code, TRUE);
}

void
life_adapt_cpp (const LifeAdaptation *self)
{
  g_autofree char *code = strip (self->source);

  if (needs_class (code))
    g_string_append (g_string_prepend (self->source, "struct Solution { "), "\n};\n");
  /* A whole program's own names, such as count, may clash with those of std. */
  if (matches ("(?s)#\\s*include.*\\bint\\s+main\\b", code) && strstr (code, "std::") != NULL)
    g_strv_builder_add (self->options, "-DLIFE_IS_PROGRAM");
  life_adapt_c (self);
}

/* Where the package and the imports end. */
static gssize
find_java_body (const char *code)
{
  g_autofree char *head = find_text ("\\A((?:\\s*+(?:package|import)\\s[^;]*+;)*+)", code);

  return head != NULL ? (gssize) strlen (head) : 0;
}

void
life_adapt_java (const LifeAdaptation *self)
{
  g_autofree char *code = strip (self->source);
  g_autofree char *package = find_text ("\\A(\\s*package\\s[^;]*;)", code);
  /* It skips what stands in braces. */
  g_autofree char *public_class =
    find_text ("\\bpublic\\s+(?:\\w+\\s+)*?(?:class|interface|enum|record)\\s+(\\w+)|"
               "(\\{(?:[^{}]++|(?2))*+\\})(*SKIP)(*FAIL)",
               code);

  /* One brace too many also puts methods outside their class. */
  if (has_function (code, FALSE) &&
      (count_open_braces (code, strlen (code)) == 0 || !has_function (code, TRUE)))
    {
      g_string_insert (self->source, find_java_body (code), "class Solution { ");
      g_string_append (self->source, "\n}\n");
    }
  for (gsize i = 0; package != NULL && package[i] != '\0'; i++)
    self->source->str[i] = package[i] == '\n' ? '\n' : ' ';

  /* Swing's Timer would clash with the one that is supplied. */
  if (matches ("import\\s+javax\\.swing\\.\\*", code) && !matches ("java\\.util\\.Timer", code))
    g_string_prepend (self->source, "import javax.swing.Timer; ");
  g_string_prepend (self->source,
                    "import java.util.*; import java.util.function.*; import java.util.stream.*; ");

  g_free (*self->file);
  *self->file = g_strconcat (public_class != NULL ? public_class : "Solution", ".java", NULL);
  g_strv_builder_add (self->options, *self->file);
}
