#include "engine/board/life-rule-text.h"

#include "engine/base/life-error.h"

#include <glib/gi18n.h>

#define RULE_BYTES_MAX 1024
#define HISTORY_STATES 7
#define SUPER_STATES 26

typedef enum
{
  FAMILY_LIFE_LIKE,
  FAMILY_UNKNOWN,
  FAMILY_NINE_NEIGHBORS,
  FAMILY_B0,
  FAMILY_ISOTROPIC,
  FAMILY_GENERATIONS,
  FAMILY_VON_NEUMANN,
  FAMILY_HEXAGONAL,
  FAMILY_TRIANGULAR,
  FAMILY_MAP,
  FAMILY_ONE_DIMENSIONAL,
  FAMILY_LARGER_THAN_LIFE,
} Family;

/* The births or the survivals of a rule. */
typedef struct
{
  char letter; /* 'b', 's' or none */
  guint counts;
  gboolean isotropic;
} Half;

static const struct
{
  const char *alias;
  const char *name;
} aliases[] = {
  { "Conway", "Life" },
  { "Conway's Life", "Life" },
  { "Game of Life", "Life" },
  { "Conway's Game of Life", "Life" },
  { "Day and Night", "Day & Night" },
  { "Move", "Morley" },
  { "Flakes", "Life without Death" },
  { "LwoD", "Life without Death" },
};

static gboolean
is_same_name (LifeSpan text, const char *name)
{
  for (;; text.start++, name++)
    {
      while (life_span_take (&text, "’") || life_span_take_char (&text, '\'') ||
             !life_span_is_empty (life_span_take_while (&text, "&-_")))
        continue;
      name += strspn (name, " &'");
      if (*name == '\0' || life_span_peek (text) != g_ascii_tolower (*name))
        return *name == '\0' && life_span_is_empty (text);
    }
}

static gboolean
find_named (LifeSpan text, LifeRule *rule)
{
  const char *meant = NULL;

  for (guint i = 0; i < G_N_ELEMENTS (aliases); i++)
    if (is_same_name (text, aliases[i].alias))
      meant = aliases[i].name;

  for (const LifeNamedRule *named = life_named_rules (); named->name != NULL; named++)
    if (is_same_name (text, named->name) || g_strcmp0 (meant, named->name) == 0)
      {
        *rule = named->rule;
        return TRUE;
      }
  return FALSE;
}

static Half
take_half (LifeSpan *text)
{
  Half half = { 0 };

  if (life_char_is_in (life_span_peek (*text), "bs"))
    half.letter = *text->start++;
  while (g_ascii_isdigit (life_span_peek (*text)))
    {
      half.counts |= 1U << (*text->start++ - '0');
      half.isotropic |= !life_span_is_empty (life_span_take_while (text, "-aceijknqrtwyz"));
      life_span_take_char (text, ',');
    }
  return half;
}

/* What follows the counts: a number of states, then a neighborhood. */
static Family
judge_suffix (LifeSpan text)
{
  gint64 n_states = 2;

  if (life_span_take_char (&text, '/'))
    {
      life_span_take_while (&text, "cg");
      if (!life_span_take_number (&text, &n_states))
        return FAMILY_UNKNOWN;
    }
  if (n_states != 2)
    return FAMILY_GENERATIONS;
  if (life_span_is (text, "v"))
    return FAMILY_VON_NEUMANN;
  if (life_span_is (text, "h"))
    return FAMILY_HEXAGONAL;
  if (life_span_is (text, "l") || life_span_is (text, "le") || life_span_is (text, "lv"))
    return FAMILY_TRIANGULAR;
  return life_span_is_empty (text) ? FAMILY_LIFE_LIKE : FAMILY_UNKNOWN;
}

static Family
parse_counts (LifeSpan text, LifeRule *rule)
{
  Half first = take_half (&text);
  gboolean parted = life_span_take_char (&text, '/') || life_span_take_char (&text, '_');
  Half second = take_half (&text);

  if (first.letter == second.letter && (first.letter != '\0' || !parted))
    return FAMILY_UNKNOWN;

  /* Without letters, survival comes first. */
  gboolean birth_first = first.letter == 'b' || second.letter == 's';
  guint birth = (birth_first ? first : second).counts;
  guint survival = (birth_first ? second : first).counts;
  Family family = judge_suffix (text);

  if (family != FAMILY_LIFE_LIKE)
    return family;
  if (first.isotropic || second.isotropic)
    return FAMILY_ISOTROPIC;
  if ((birth | survival) >> 9 != 0)
    return FAMILY_NINE_NEIGHBORS;
  if (birth & 1)
    return FAMILY_B0;

  *rule = life_rule_new (birth, survival);
  return FAMILY_LIFE_LIKE;
}

static gboolean
starts_numbered (LifeSpan text, char letter)
{
  return life_span_take_char (&text, letter) && g_ascii_isdigit (life_span_peek (text));
}

static Family
parse_folded (LifeSpan text, LifeRule *rule)
{
  if (find_named (text, rule))
    return FAMILY_LIFE_LIKE;
  if (life_span_starts_with (text, "map"))
    return FAMILY_MAP;
  if (life_span_is (text, "tlife"))
    return FAMILY_ISOTROPIC;
  if (starts_numbered (text, 'w'))
    return FAMILY_ONE_DIMENSIONAL;
  if (starts_numbered (text, 'r'))
    return FAMILY_LARGER_THAN_LIFE;
  if (starts_numbered (text, 'g'))
    return FAMILY_GENERATIONS;
  return parse_counts (text, rule);
}

static char *
explain (Family family, const char *rule)
{
  switch (family)
    {
    case FAMILY_NINE_NEIGHBORS:
      return g_strdup_printf (_ ("The rule “%s” counts 9 neighbors, but a cell has 8"), rule);
    case FAMILY_B0:
      return g_strdup_printf (_ ("“%s” is a B0 rule, where empty space comes alive, "
                                 "and those are not supported"),
                              rule);
    case FAMILY_ISOTROPIC:
      return g_strdup_printf (_ ("“%s” is an isotropic non-totalistic rule, "
                                 "and those are not supported"),
                              rule);
    case FAMILY_GENERATIONS:
      return g_strdup_printf (_ ("“%s” is a Generations rule, and those are not supported"), rule);
    case FAMILY_VON_NEUMANN:
      return g_strdup_printf (_ ("“%s” is a von Neumann rule, and those are not supported"), rule);
    case FAMILY_HEXAGONAL:
      return g_strdup_printf (_ ("“%s” is a hexagonal rule, and those are not supported"), rule);
    case FAMILY_TRIANGULAR:
      return g_strdup_printf (_ ("“%s” is a triangular rule, and those are not supported"), rule);
    case FAMILY_MAP:
      return g_strdup_printf (_ ("“%s” is a MAP rule, and those are not supported"), rule);
    case FAMILY_ONE_DIMENSIONAL:
      return g_strdup_printf (_ ("“%s” is a one-dimensional rule, and those are not supported"),
                              rule);
    case FAMILY_LARGER_THAN_LIFE:
      return g_strdup_printf (_ ("“%s” is a Larger than Life rule, and those are not supported"),
                              rule);
    default:
      return g_strdup_printf (_ ("“%s” is neither a rule like B3/S23 nor a known name, "
                                 "and rule tables are not supported"),
                              rule);
    }
}

static gboolean
refuse_rule (Family family, LifeSpan text, GError **error)
{
  g_autofree char *excerpt = life_span_excerpt (life_span_trim (text));
  g_autofree char *message = explain (family, excerpt);

  /* What is unknown here may be a rule to another program, or to a later version. */
  g_set_error_literal (error, LIFE_ERROR,
                       family == FAMILY_NINE_NEIGHBORS || *excerpt == '\0' ? LIFE_ERROR_MALFORMED
                                                                           : LIFE_ERROR_UNSUPPORTED,
                       *excerpt != '\0' ? message : _ ("The rule is empty: write one like B3/S23"));
  return FALSE;
}

/* In lower case and without blanks. */
static LifeSpan
fold (LifeSpan text, char buffer[RULE_BYTES_MAX])
{
  char *end = buffer;

  for (; text = life_span_skip_blanks (text), !life_span_is_empty (text); text.start++)
    *end++ = g_ascii_tolower (*text.start);
  return (LifeSpan){ buffer, end };
}

/* Only after something else. */
static gboolean
drop_suffix (LifeSpan *text, const char *suffix)
{
  return !life_span_is (*text, suffix) && life_span_drop (text, suffix);
}

gboolean
life_rule_parse_span (LifeSpan text, LifeRule *rule, guint *n_states, GError **error)
{
  char buffer[RULE_BYTES_MAX] = "";

  if (life_span_length (text) > sizeof buffer)
    return refuse_rule (FAMILY_UNKNOWN, text, error);

  LifeSpan folded = fold (text, buffer);

  *n_states = drop_suffix (&folded, "history") ? HISTORY_STATES
              : drop_suffix (&folded, "super") ? SUPER_STATES
                                               : 2;

  Family family = parse_folded (folded, rule);

  return family == FAMILY_LIFE_LIKE || refuse_rule (family, text, error);
}

gboolean
life_rule_parse (const char *text, LifeRule *rule, GError **error)
{
  guint n_states;

  if (strchr (text, ':') == NULL)
    return life_rule_parse_span (life_span_of (text), rule, &n_states, error);

  g_set_error_literal (
    error, LIFE_ERROR, LIFE_ERROR_MALFORMED,
    _ ("Leave out the colon and the grid after it: the edges are set separately"));
  return FALSE;
}
