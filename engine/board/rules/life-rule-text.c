#include "engine/board/rules/life-rule-text.h"

#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/board/rules/life-automata.h"
#include "engine/board/rules/life-binary-text.h"
#include "engine/board/rules/life-range-text.h"
#include "engine/board/rules/life-rule-names.h"

/* Each gives NULL and no error for text that is not of its family. */
static LifeRule *(*const parsers[]) (LifeSpan text, GError **error) = {
  life_automaton_parse,
  life_range_rule_parse,
  life_binary_rule_parse,
};

static char *
remove_blanks (LifeSpan text)
{
  GString *kept = g_string_sized_new (life_span_length (text));

  for (; text = life_span_skip_blanks (text), !life_span_is_empty (text); text.start++)
    g_string_append_c (kept, *text.start);
  return g_string_free (kept, FALSE);
}

static void
refuse (LifeSpan text, GError **error)
{
  g_autofree char *excerpt = life_span_excerpt (life_span_trim (text));

  if (*excerpt == '\0')
    g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_MALFORMED,
                         _ ("The rule is empty: write one like B3/S23"));
  else
    g_set_error (error, LIFE_ERROR, LIFE_ERROR_UNKNOWN_RULE,
                 _ ("“%s” is neither a rule like B3/S23 nor a known name"), excerpt);
}

LifeRule *
life_rule_parse_span (LifeSpan text, GError **error)
{
  g_autofree char *spelling = remove_blanks (text);
  const char *notation = life_rule_find_notation (life_span_of (spelling));
  GError *failure = NULL;
  LifeRule *rule = NULL;

  for (gsize i = 0; i < G_N_ELEMENTS (parsers) && rule == NULL && failure == NULL; i++)
    rule = parsers[i](life_span_of (notation != NULL ? notation : spelling), &failure);
  if (failure != NULL)
    g_propagate_error (error, failure);
  else if (rule == NULL)
    refuse (text, error);
  return rule;
}

LifeRule *
life_rule_parse (const char *text, GError **error)
{
  return life_rule_parse_span (life_span_of (text), error);
}

gboolean
life_rule_is_built_in (LifeSpan text)
{
  g_autoptr (LifeRule) rule = life_rule_parse_span (text, NULL);

  return rule != NULL;
}
