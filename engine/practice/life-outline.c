#include "engine/practice/life-outline.h"

#include <string.h>

/* Of a longer text before a brace, only the end is looked at. */
#define HEAD_BYTES_MAX 1000

#define SCOPE_PATTERN "\\b(class|struct|record|enum|interface|namespace)\\s+([\\w:]*\\w)"
#define FUNCTION_PATTERN "\\b((?:\\w+::)*+)(\\w++)\\s*+(\\((?:[^()]++|(?3))*+\\))[^()=]*+$"

typedef struct
{
  char *name; /* NULL within a function or the like */
  gboolean is_class;
} Scope;

static void
free_definition (gpointer data)
{
  LifeDefinition *self = data;

  g_free (self->name);
  g_free (self->parameters);
  g_free (self->scope);
  g_free (self);
}

static void
clear_scope (gpointer scope)
{
  g_free (((Scope *) scope)->name);
}

static char *
join_names (const char *outer, const char *inner)
{
  return g_strconcat (outer, *outer != '\0' && *inner != '\0' ? "::" : "", inner, NULL);
}

static void
add_definition (GPtrArray *definitions, const Scope *scope, const GMatchInfo *match)
{
  g_autofree char *qualifier = g_match_info_fetch (match, 1);
  LifeDefinition *self = g_new (LifeDefinition, 1);

  if (*qualifier != '\0')
    qualifier[strlen (qualifier) - strlen ("::")] = '\0';
  *self =
    (LifeDefinition){ g_match_info_fetch (match, 2), g_match_info_fetch (match, 3),
                      join_names (scope->name, qualifier), scope->is_class || *qualifier != '\0' };

  const char *colon = strrchr (self->scope, ':');

  if (self->is_method && g_str_equal (colon != NULL ? colon + 1 : self->scope, self->name))
    free_definition (self);
  else
    g_ptr_array_add (definitions, self);
}

/* What a brace opens, by the text before it. */
static Scope
read_head (GPtrArray *definitions, const Scope *outer, const char *head, GRegex *const regexes[2])
{
  g_autoptr (GMatchInfo) function = NULL, scope = NULL;
  gboolean is_scope = g_regex_match (regexes[1], head, 0, &scope);
  g_autofree char *kind = is_scope ? g_match_info_fetch (scope, 1) : NULL;
  g_autofree char *name = is_scope ? g_match_info_fetch (scope, 2) : NULL;

  if (g_strcmp0 (kind, "record") != 0 && g_regex_match (regexes[0], head, 0, &function))
    add_definition (definitions, outer, function);
  else if (is_scope)
    return (Scope){ join_names (outer->name, name), !g_str_equal (kind, "namespace") };
  else if (strstr (head, "namespace") != NULL || strstr (head, "extern") != NULL)
    return (Scope){ g_strdup (outer->name) };
  return (Scope){ NULL };
}

GPtrArray *
life_outline_list (const char *code)
{
  g_autoptr (GRegex) function = g_regex_new (FUNCTION_PATTERN, G_REGEX_RAW, 0, NULL);
  g_autoptr (GRegex) scope = g_regex_new (SCOPE_PATTERN, G_REGEX_RAW, 0, NULL);
  g_autoptr (GArray) scopes = g_array_new (FALSE, FALSE, sizeof (Scope));
  GPtrArray *definitions = g_ptr_array_new_with_free_func (free_definition);

  g_array_set_clear_func (scopes, clear_scope);
  g_array_append_vals (scopes, &(Scope){ g_strdup ("") }, 1);
  for (const char *start = code, *end; (end = strpbrk (start, "{};")) != NULL; start = end + 1)
    if (*end == '{')
      {
        const Scope *outer = &g_array_index (scopes, Scope, scopes->len - 1);
        gsize length = MIN (end - start, HEAD_BYTES_MAX);
        g_autofree char *head = g_strndup (end - length, length);
        Scope inner = outer->name != NULL
                        ? read_head (definitions, outer, head, (GRegex *[]){ function, scope })
                        : (Scope){ NULL };

        g_array_append_val (scopes, inner);
      }
    else if (*end == '}' && scopes->len > 1)
      g_array_set_size (scopes, scopes->len - 1);
  return definitions;
}
