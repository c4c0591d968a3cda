#include "engine/board/rules/life-rule-file.h"

#include "engine/base/life-i18n.h"
#include "engine/board/rules/life-automata.h"
#include "engine/board/rules/life-look-sections.h"
#include "engine/board/rules/life-table-section.h"
#include "engine/board/rules/life-tree-section.h"

gboolean
life_rule_file_take (LifeSpan *text, LifeSpan *name, LifeSpan *body)
{
  LifeSpan rest = { life_section_find (*text, "@RULE").start, text->end };

  if (rest.start == NULL)
    return FALSE;

  LifeSpan heading = life_span_skip_blanks (life_span_take_line (&rest));
  const char *next = life_section_find (rest, "@RULE").start;

  life_span_take_word (&heading, "");
  heading = life_span_skip_blanks (heading);
  *name = life_span_take_word (&heading, "");
  *body = (LifeSpan){ rest.start, next != NULL ? next : rest.end };
  text->start = body->end;
  return TRUE;
}

gboolean
life_rule_file_can_run (LifeSpan body)
{
  return life_section_find (body, "@TABLE").start != NULL ||
         life_section_find (body, "@TREE").start != NULL;
}

static LifeTableRule *
read_table_or_tree (const char *name, LifeSpan body, const char *origin, GError **error)
{
  static const guint8 empty[LIFE_N_PLACES];
  LifeSpan table = life_section_find (body, "@TABLE"), tree = life_section_find (body, "@TREE");
  gboolean is_table = table.start != NULL && (tree.start == NULL || table.start < tree.start);

  if (!life_rule_file_can_run (body))
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_MALFORMED,
                           _ ("The rule has neither a @TABLE nor a @TREE"));
      return NULL;
    }

  LifeSection section = life_section_open (is_table ? table : tree, origin);
  LifeTableRule *rule =
    (is_table ? life_table_section_read : life_tree_section_read) (section, name, error);

  if (rule == NULL ||
      life_rule_next_state (&rule->parent, (LifeSurroundings){ &empty[LIFE_PLACE_MIDDLE], 3 }) == 0)
    return rule;
  life_section_fail (&section, error, LIFE_ERROR_UNSUPPORTED,
                     _ ("The rule brings empty space to life, and a table must leave that empty"));
  life_rule_unref (&rule->parent);
  return NULL;
}

LifeRule *
life_rule_file_read (const char *name, LifeSpan body, const char *origin, GError **error)
{
  if (life_span_length (body) > LIFE_RULE_FILE_BYTES_MAX)
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                           _ ("A rule file may have at most 32 MiB"));
      return NULL;
    }

  LifeTableRule *rule = (LifeTableRule *) life_automaton_parse (life_span_of (name), NULL);

  if (rule == NULL && (rule = read_table_or_tree (name, body, origin, error)) == NULL)
    return NULL;

  life_look_sections_read (rule, body);
  rule->parent.text = g_strchomp (g_strndup (body.start, life_span_length (body)));
  return &rule->parent;
}

char *
life_rule_file_write (LifeRule *rule)
{
  if (life_rule_get_text (rule) == NULL)
    return NULL;

  g_autofree char *name = life_rule_to_string (rule);

  return g_strconcat ("@RULE ", name, "\n", life_rule_get_text (rule), "\n", NULL);
}
