#include "engine/board/rules/life-binary-text.h"

#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/board/rules/life-rule-names.h"

#define LETTERS "aceijknqrtwyz"
#define HEXAGONAL_LETTERS "omp"
#define BASE_64 "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/"

/* What is wrong with a rule. */
typedef enum
{
  FAULT_NONE,
  FAULT_UNKNOWN,
  FAULT_TRAILING,
  FAULT_TRIANGULAR,
  FAULT_WOLFRAM,
  FAULT_WOLFRAM_WITH_STATES,
  FAULT_LETTERS_OFF_MOORE,
  FAULT_GENERATIONS_WITH_B0,
  FAULT_GENERATIONS_WITH_MARKS,
  FAULT_BLINKING_WITH_STATES,

  /* The rest are no rule to any program. */
  FAULT_NINE_NEIGHBORS,
  FAULT_TOO_MANY_NEIGHBORS,
  FAULT_WRONG_LETTER,
  FAULT_STATES,
  FAULT_MAP_LENGTH,
} RuleFault;

/* The births or the survivals of a rule. */
typedef struct
{
  char letter; /* 'b', 's' or none */
  guint counts;
  guint16 places[10]; /* by count: a bit for each arrangement that does it */
  gboolean has_letters;
  gboolean has_wrong_letter;
} Half;

static const char *const faults[] = {
  [FAULT_TRAILING] = N_ ("“%s” has something after its counts that is not supported. They take the "
                         "letters aceijknqrtwyz, and the rule may end in H, V, History, Super or "
                         "Investigator"),
  [FAULT_TRIANGULAR] = N_ ("“%s” is a triangular rule, and those are not supported"),
  [FAULT_WOLFRAM] = N_ ("“%s” is not among Wolfram’s even rules, W0 to W254"),
  [FAULT_WOLFRAM_WITH_STATES] =
    N_ ("“%s” is a Wolfram rule with more states, and those are not supported"),
  [FAULT_LETTERS_OFF_MOORE] =
    N_ ("“%s” is a hexagonal or von Neumann rule with letters, and those are not supported"),
  [FAULT_GENERATIONS_WITH_B0] =
    N_ ("“%s” is a Generations rule with B0, and those are not supported"),
  [FAULT_GENERATIONS_WITH_MARKS] =
    N_ ("“%s” is a Generations rule with more states, and those are not supported"),
  [FAULT_BLINKING_WITH_STATES] =
    N_ ("“%s” has a background that blinks, which Super and Investigator rules cannot have"),
  [FAULT_NINE_NEIGHBORS] = N_ ("The rule “%s” counts 9 neighbors, but a cell has 8"),
  [FAULT_TOO_MANY_NEIGHBORS] =
    N_ ("The rule “%s” counts more neighbors than a cell has: 6 with H, and 4 with V"),
  [FAULT_WRONG_LETTER] = N_ ("The rule “%s” has a letter that its count lacks. 1 and 7 take ce, 2 "
                             "and 6 aceikn, 3 and 5 aceijknqry, and 4 aceijknqrtwyz"),
  [FAULT_STATES] = N_ ("The rule “%s” must have 2 to 256 states"),
  [FAULT_MAP_LENGTH] = N_ ("“%s” is no MAP rule, which has 86, 22 or 6 characters of base 64"),
};

static char
peek_lower (LifeSpan text)
{
  return g_ascii_tolower (life_span_peek (text));
}

static void
take_count (LifeSpan *text, Half *half)
{
  guint count = *text->start++ - '0';
  const char *letters = life_arrangement_get_letters (MIN (count, LIFE_NEIGHBORS_MAX));
  gboolean is_negated = life_span_take_char (text, '-');
  guint places = 0;

  for (; life_char_is_in (peek_lower (*text), LETTERS HEXAGONAL_LETTERS); text->start++)
    {
      const char *found = strchr (letters, peek_lower (*text));

      half->has_letters = TRUE;
      half->has_wrong_letter |= found == NULL;
      places |= found != NULL ? 1U << (found - letters) : 0;
    }
  half->counts |= 1U << count;
  half->places[count] |= is_negated || places == 0 ? ~places : places;
}

static Half
take_half (LifeSpan *text)
{
  Half half = { 0 };

  if (life_char_is_in (peek_lower (*text), "bs"))
    half.letter = g_ascii_tolower (*text->start++);
  while (g_ascii_isdigit (life_span_peek (*text)))
    {
      take_count (text, &half);
      life_span_take_char (text, ',');
    }
  return half;
}

static LifeFeatures
take_neighborhood (LifeSpan *text)
{
  if (life_span_take (text, "h"))
    return LIFE_FEATURE_HEXAGONAL;
  return life_span_take (text, "v") ? LIFE_FEATURE_VON_NEUMANN : 0;
}

/* Such as "/4" or "/C4". Without one, nothing is taken. */
static gboolean
take_states (LifeSpan *text, gint64 *n_states)
{
  LifeSpan rest = *text;

  if (!life_span_take_char (&rest, '/'))
    return FALSE;
  life_span_take_while (&rest, "cgCG");
  if (!life_span_take_number (&rest, n_states))
    return FALSE;
  *text = rest;
  return TRUE;
}

static RuleFault
add_states (LifeRule **rule, gint64 n_states)
{
  if (n_states < 2 || n_states > LIFE_STATES_MAX)
    return FAULT_STATES;
  if (n_states == 2)
    return FAULT_NONE;
  if (life_rule_has (*rule, LIFE_FEATURE_B0))
    return FAULT_GENERATIONS_WITH_B0;

  g_autoptr (LifeRule) plain = *rule;

  *rule = life_rule_with_states (plain, LIFE_FEATURE_GENERATIONS, n_states);
  return FAULT_NONE;
}

static RuleFault
make_rule (const Half *birth, const Half *survival, LifeFeatures features, LifeRule **rule)
{
  LifeNeighborhood neighbors = life_neighborhood_for_features (features);
  LifeRuleTable table = { 0 };

  if (features != 0 && (birth->has_letters || survival->has_letters))
    return FAULT_LETTERS_OFF_MOORE;
  if ((birth->counts | survival->counts) >> __builtin_popcount (neighbors) > 1)
    return features == 0 ? FAULT_NINE_NEIGHBORS : FAULT_TOO_MANY_NEIGHBORS;
  if (birth->has_wrong_letter || survival->has_wrong_letter)
    return FAULT_WRONG_LETTER;

  for (LifeNeighborhood cells = 0; cells < LIFE_N_NEIGHBORHOODS; cells++)
    {
      const Half *half = cells & LIFE_CELL_MIDDLE ? survival : birth;
      guint places = half->places[__builtin_popcount (cells & neighbors)];

      life_rule_table_set (&table, cells, (places >> life_arrangement_find (cells) & 1) != 0);
    }
  *rule = life_rule_new_for_table (&table, features);
  return FAULT_NONE;
}

static RuleFault
parse_counts (LifeSpan text, LifeRule **rule)
{
  gint64 n_states = 2;

  if (life_span_take (&text, "g") && !life_span_take_number (&text, &n_states))
    return FAULT_UNKNOWN;

  Half first = take_half (&text);
  gboolean parted = life_span_take_char (&text, '/') || life_span_take_char (&text, '_');
  Half second = take_half (&text);
  LifeFeatures features = take_neighborhood (&text);

  take_states (&text, &n_states);
  if (features == 0)
    features = take_neighborhood (&text);
  if (first.letter == second.letter && (first.letter != '\0' || !parted))
    return FAULT_UNKNOWN;
  if (life_span_is (text, "l") || life_span_is (text, "le") || life_span_is (text, "lv"))
    return FAULT_TRIANGULAR;
  if (!life_span_is_empty (text))
    return parted && first.letter != '\0' ? FAULT_TRAILING : FAULT_UNKNOWN;

  /* Without letters, survival comes first. */
  RuleFault fault = first.letter == 'b' || second.letter == 's'
                      ? make_rule (&first, &second, features, rule)
                      : make_rule (&second, &first, features, rule);

  return fault != FAULT_NONE ? fault : add_states (rule, n_states);
}

/* Whether the text names any states decides the order of its bits. */
static LifeRule *
decode_map (LifeSpan digits, LifeFeatures features, gboolean has_states)
{
  g_autofree char *padded =
    g_strdup_printf ("%.*s==", (int) life_span_length (digits), digits.start);
  gsize length;
  const guint8 *bytes = g_base64_decode_inplace (padded, &length);
  LifeRuleTable table = { 0 };
  for (LifeNeighborhood cells = 0; cells < LIFE_N_NEIGHBORHOODS; cells++)
    {
      guint index = life_neighborhood_get_map_index (cells, features, has_states);

      life_rule_table_set (&table, cells, bytes[index / 8] >> (7 - index % 8) & 1);
    }
  return life_rule_new_for_table (&table, features | LIFE_FEATURE_MAP);
}

/* A slash is a digit of base 64 too, so only the length tells where the digits end. */
static RuleFault
parse_map (LifeSpan text, gboolean has_states, LifeRule **rule)
{
  static const LifeFeatures neighborhoods[] = { 0, LIFE_FEATURE_HEXAGONAL,
                                                LIFE_FEATURE_VON_NEUMANN };
  gsize n_digits =
    life_span_length (life_span_take_while (&(LifeSpan){ text.start, text.end }, BASE_64));

  for (guint i = 0; i < G_N_ELEMENTS (neighborhoods); i++)
    {
      guint n_bits = 2U << __builtin_popcount (life_neighborhood_for_features (neighborhoods[i]));
      gsize length = (n_bits + 5) / 6;
      LifeSpan rest = { text.start + MIN (length, n_digits), text.end };
      gint64 n_states = 2;

      life_span_take (&rest, "==");

      gboolean has_ages = take_states (&rest, &n_states);

      if (length <= n_digits && life_span_is_empty (rest))
        {
          *rule = decode_map ((LifeSpan){ text.start, text.start + length }, neighborhoods[i],
                              has_states || has_ages);
          return add_states (rule, n_states);
        }
    }
  return FAULT_MAP_LENGTH;
}

/* Live cells stay, and a dead one is born by the three above it. */
static RuleFault
make_wolfram (gint64 number, LifeRule **rule)
{
  LifeRuleTable table = { 0 };

  if (number > G_MAXUINT8 || number % 2 == 1)
    return FAULT_WOLFRAM;

  for (LifeNeighborhood cells = 0; cells < LIFE_N_NEIGHBORHOODS; cells++)
    life_rule_table_set (&table, cells,
                         cells & LIFE_CELL_MIDDLE || number >> cells / LIFE_CELL_NE & 1);
  *rule = life_rule_new_for_table (&table, LIFE_FEATURE_WOLFRAM);
  return FAULT_NONE;
}

static RuleFault
parse_plain (LifeSpan text, gboolean has_states, LifeRule **rule)
{
  LifeSpan rest = text;
  gint64 number;

  if (life_span_take (&rest, "map"))
    return parse_map (rest, has_states, rule);
  if (life_span_take (&rest, "w") && life_span_take_number (&rest, &number) &&
      life_span_is_empty (rest))
    return has_states ? FAULT_WOLFRAM_WITH_STATES : make_wolfram (number, rule);

  const char *notation = life_rule_find_notation (text);

  return parse_counts (notation != NULL ? life_span_of (notation) : text, rule);
}

/* Only after something else. */
static gboolean
drop_suffix (LifeSpan *text, const char *suffix)
{
  return !life_span_is (*text, suffix) && life_span_drop (text, suffix);
}

/* Whatever it leaves in rule is the caller's, also after a fault. */
static RuleFault
parse (LifeSpan text, LifeRule **rule)
{
  LifeFeatures family = drop_suffix (&text, "history")        ? LIFE_FEATURE_HISTORY
                        : drop_suffix (&text, "super")        ? LIFE_FEATURE_SUPER
                        : drop_suffix (&text, "investigator") ? LIFE_FEATURE_INVESTIGATOR
                                                              : 0;
  RuleFault fault = parse_plain (text, family != 0, rule);

  if (fault != FAULT_NONE || family == 0)
    return fault;
  if (life_rule_has_states (*rule))
    return FAULT_GENERATIONS_WITH_MARKS;
  if (family != LIFE_FEATURE_HISTORY && life_rule_alternates (*rule))
    return FAULT_BLINKING_WITH_STATES;

  g_autoptr (LifeRule) plain = *rule;

  *rule = life_rule_with_states (plain, family, 0);
  return FAULT_NONE;
}

LifeRule *
life_binary_rule_parse (LifeSpan text, GError **error)
{
  g_autoptr (LifeRule) rule = NULL;
  RuleFault fault = parse (text, &rule);

  if (fault <= FAULT_UNKNOWN)
    return g_steal_pointer (&rule);

  g_autofree char *excerpt = life_span_excerpt (text);
  g_autoptr (GString) message = g_string_new (_ (faults[fault]));

  /* What is unknown here may be a rule to another program, or to a later version. */
  g_string_replace (message, "%s", excerpt, 1);
  g_set_error_literal (error, LIFE_ERROR,
                       fault < FAULT_NINE_NEIGHBORS ? LIFE_ERROR_UNSUPPORTED : LIFE_ERROR_MALFORMED,
                       message->str);
  return NULL;
}
