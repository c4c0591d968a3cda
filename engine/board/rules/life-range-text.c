#include "engine/board/rules/life-range-text.h"

#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/board/rules/life-range-rule.h"

#define HEX_DIGITS "0123456789abcdefABCDEF"

/* What is wrong with a rule. */
typedef enum
{
  FAULT_NONE,
  FAULT_CLASSIC,
  FAULT_EVANS,
  FAULT_HROT,
  FAULT_RANGE,
  FAULT_STATES,
  FAULT_MIDDLE,
  FAULT_DESCENDING,
  FAULT_SHAPE,
  FAULT_CUSTOM_LENGTH,
  FAULT_WEIGHTS_LENGTH,
  FAULT_STATE_WEIGHTS,
  FAULT_COUNT,
  FAULT_B0_WITH_STATES,
} RangeFault;

typedef struct
{
  LifeSpan rest;
  LifeRangeLaw law;
  gboolean is_classic;
  gint64 range;
  LifeSpan shape; /* as written, from its letter on */
  gint64 wanted;  /* the number that a fault names */
} Parser;

static RangeFault
add_interval (GArray *sums, LifeInterval interval)
{
  g_array_append_val (sums, interval);
  return interval.low <= interval.high ? FAULT_NONE : FAULT_DESCENDING;
}

static gboolean
take_field (Parser *self, const char *prefix, gint64 *number)
{
  return life_span_take (&self->rest, prefix) && life_span_take_number (&self->rest, number);
}

static RangeFault
set_intervals (Parser *self, LifeInterval births, LifeInterval survivals)
{
  RangeFault fault = add_interval (self->law.births, births);

  return fault != FAULT_NONE ? fault : add_interval (self->law.survivals, survivals);
}

static RangeFault
parse_evans (Parser *self)
{
  LifeInterval births, survivals;

  self->is_classic = self->law.counts_itself = TRUE;
  if (!take_field (self, "", &self->range) || !take_field (self, ",", &births.low) ||
      !take_field (self, ",", &births.high) || !take_field (self, ",", &survivals.low) ||
      !take_field (self, ",", &survivals.high) || !life_span_is_empty (self->rest))
    return FAULT_EVANS;
  return set_intervals (self, births, survivals);
}

static RangeFault
parse_classic (Parser *self)
{
  LifeInterval births, survivals;
  gint64 middle;

  if (!take_field (self, ",m", &middle) || !take_field (self, ",s", &survivals.low) ||
      !take_field (self, "..", &survivals.high) || !take_field (self, ",b", &births.low) ||
      !take_field (self, "..", &births.high) || !life_span_take (&self->rest, ",n"))
    return FAULT_CLASSIC;

  self->shape = self->rest;
  self->law.counts_itself = middle == 1;
  return middle > 1 ? FAULT_MIDDLE : set_intervals (self, births, survivals);
}

/* Takes the comma after the list too, and fails without one unless the text ends there. */
static RangeFault
take_list (Parser *self, const char *letter, GArray *sums)
{
  LifeInterval interval;
  gboolean is_parted = FALSE;

  if (!life_span_take (&self->rest, letter))
    return FAULT_HROT;

  while (life_span_take_number (&self->rest, &interval.low))
    {
      interval.high = interval.low;
      if (life_span_peek (self->rest) == '-' && !take_field (self, "-", &interval.high))
        return FAULT_HROT;
      if (add_interval (sums, interval) != FAULT_NONE)
        return FAULT_DESCENDING;
      is_parted = life_span_take_char (&self->rest, ',');
    }
  if (sums->len == 0)
    is_parted = life_span_take_char (&self->rest, ',');
  life_sums_tidy (sums);
  return is_parted != life_span_is_empty (self->rest) ? FAULT_NONE : FAULT_HROT;
}

static RangeFault
parse_hrot (Parser *self)
{
  RangeFault fault = take_list (self, ",s", self->law.survivals);

  if (fault == FAULT_NONE)
    fault = take_list (self, "b", self->law.births);
  if (fault != FAULT_NONE || life_span_is_empty (self->rest))
    return fault;
  if (!life_span_take (&self->rest, "n"))
    return FAULT_HROT;
  self->shape = self->rest;
  return FAULT_NONE;
}

static RangeFault
parse_fields (Parser *self)
{
  gint64 n_states;

  self->is_classic = life_span_has (self->rest, '.') || life_span_find (self->rest, ",M") != NULL ||
                     life_span_find (self->rest, ",m") != NULL;
  if (!take_field (self, "r", &self->range) || !take_field (self, ",c", &n_states))
    return self->is_classic ? FAULT_CLASSIC : FAULT_HROT;
  if (n_states > LIFE_STATES_MAX)
    return FAULT_STATES;

  self->law.n_states = MAX (n_states, 2);
  return self->is_classic ? parse_classic (self) : parse_hrot (self);
}

static gsize
count_square (const LifeRangeShape *shape)
{
  gsize side = 2 * shape->range + 1;

  return side * side;
}

/* A bit for each cell but the middle one. */
static RangeFault
take_custom (Parser *self, LifeSpan *text)
{
  LifeSpan digits = life_span_take_while (text, HEX_DIGITS);
  gsize n_bits = count_square (&self->law.shape) - 1;

  self->wanted = (gint64) n_bits / 4;
  if (life_span_length (digits) != n_bits / 4)
    return FAULT_CUSTOM_LENGTH;

  self->law.shape.weights = g_malloc0 (n_bits + 1);
  for (gsize bit = 0; bit < n_bits; bit++)
    self->law.shape.weights[bit + (bit >= n_bits / 2)] =
      (gint8) (g_ascii_xdigit_value (digits.start[bit / 4]) >> (3 - bit % 4) & 1);
  return FAULT_NONE;
}

static RangeFault
take_state_weights (Parser *self, LifeSpan *text)
{
  LifeSpan digits = life_span_take_while (text, HEX_DIGITS);

  self->wanted = self->law.n_states;
  if (life_span_length (digits) != self->law.n_states)
    return FAULT_STATE_WEIGHTS;

  for (guint state = 0; state < self->law.n_states; state++)
    self->law.state_weights[state] = g_ascii_xdigit_value (digits.start[state]);
  return FAULT_NONE;
}

/* One or two digits for each cell, whose top bit is a sign. */
static RangeFault
take_weights (Parser *self, LifeSpan *text)
{
  LifeSpan digits = life_span_take_while (text, HEX_DIGITS);
  gsize n_cells = count_square (&self->law.shape);
  gboolean are_pairs = life_span_length (digits) == 2 * n_cells;
  int sign = are_pairs ? 0x80 : 0x8;

  self->wanted = (gint64) n_cells;
  if (life_span_length (digits) != n_cells && !are_pairs)
    return FAULT_WEIGHTS_LENGTH;

  self->law.shape.weights = g_malloc (n_cells);
  for (gsize i = 0; i < n_cells; i++)
    {
      int bits = g_ascii_xdigit_value (*digits.start++);

      if (are_pairs)
        bits = 16 * bits + g_ascii_xdigit_value (*digits.start++);
      self->law.shape.weights[i] = (gint8) (bits >= sign ? sign - bits : bits);
    }
  return life_span_take_char (text, ',') ? take_state_weights (self, text) : FAULT_NONE;
}

static RangeFault
parse_shape (Parser *self)
{
  LifeRangeShape *shape = &self->law.shape;
  LifeSpan text = self->shape;
  RangeFault fault = FAULT_NONE;

  shape->letter = g_ascii_toupper (life_span_peek (text));
  if (!life_char_is_in (shape->letter, LIFE_RANGE_SHAPE_LETTERS "@W"))
    return FAULT_SHAPE;

  self->wanted = life_range_shape_get_max_range (shape->letter);
  if (self->range < 1 || self->range > self->wanted)
    return FAULT_RANGE;

  text.start++;
  shape->range = (int) self->range;
  if (life_char_is_in (shape->letter, "@W"))
    fault = shape->letter == '@' ? take_custom (self, &text) : take_weights (self, &text);
  if (fault != FAULT_NONE)
    return fault;

  gboolean is_listed = shape->weights != NULL;

  if (is_listed ? life_span_take (&text, "h") : life_char_is_in (shape->letter, "HA3"))
    shape->grid = LIFE_FEATURE_HEXAGONAL;
  else if (is_listed ? life_span_take (&text, "l") : shape->letter == 'L')
    shape->grid = LIFE_FEATURE_TRIANGULAR;
  return life_span_is_empty (text) ? FAULT_NONE : FAULT_SHAPE;
}

static char *
spell (const Parser *self)
{
  const LifeRangeLaw *law = &self->law;
  g_autofree char *shape =
    g_ascii_strup (self->shape.start, (gssize) life_span_length (self->shape));
  guint n_states = law->n_states > 2 ? law->n_states : 0;

  if (self->is_classic)
    {
      LifeInterval s = life_sums_get (law->survivals, 0), b = life_sums_get (law->births, 0);

      return g_strdup_printf ("R%d,C%u,M%d,S%d..%d,B%d..%d,N%s", law->shape.range, n_states,
                              law->counts_itself, (int) s.low, (int) s.high, (int) b.low,
                              (int) b.high, shape);
    }

  g_autofree char *survivals = life_sums_to_string (law->survivals, "-", ",");
  g_autofree char *births = life_sums_to_string (law->births, "-", ",");
  gboolean is_moore = law->shape.letter == 'M';

  return g_strdup_printf ("R%d,C%u,S%s,B%s%s%s", law->shape.range, n_states, survivals, births,
                          is_moore ? "" : ",N", is_moore ? "" : shape);
}

static gint64
find_highest (const GArray *sums)
{
  return sums->len > 0 ? life_sums_get (sums, sums->len - 1).high : 0;
}

/* Whatever it leaves in rule is the caller's, also after a fault. */
static RangeFault
parse (Parser *self, LifeRule **rule)
{
  RangeFault fault =
    g_ascii_isdigit (life_span_peek (self->rest)) ? parse_evans (self) : parse_fields (self);

  if (fault == FAULT_NONE)
    fault = parse_shape (self);
  if (fault != FAULT_NONE)
    return fault;

  gint64 highest = MAX (find_highest (self->law.births), find_highest (self->law.survivals));

  self->law.spelling = spell (self);
  *rule = life_range_rule_new (&self->law);
  self->wanted = life_range_rule_get_max_count (*rule);
  if (highest > self->wanted)
    return FAULT_COUNT;
  return life_rule_has (*rule, LIFE_FEATURE_B0) && life_rule_has_states (*rule)
           ? FAULT_B0_WITH_STATES
           : FAULT_NONE;
}

static char *
describe (RangeFault fault, const char *rule, long long wanted)
{
  switch (fault)
    {
    case FAULT_CLASSIC:
      return g_strdup_printf (
        _ ("The rule “%s” must have the six fields of R5,C0,M1,S34..58,B34..45,NM"), rule);
    case FAULT_EVANS:
      return g_strdup_printf (_ ("The rule “%s” must have five numbers, like 5,34,45,34,58: the "
                                 "range, and the limits for birth and for survival"),
                              rule);
    case FAULT_HROT:
      return g_strdup_printf (
        _ ("The rule “%s” must have the fields of R2,C0,S4-7,9,B5-6, and may end in one like NC"),
        rule);
    case FAULT_RANGE:
      return g_strdup_printf (_ ("The rule “%s” must have a range of 1 to %lld"), rule, wanted);
    case FAULT_STATES:
      return g_strdup_printf (_ ("The rule “%s” must have 2 to 256 states"), rule);
    case FAULT_MIDDLE:
      return g_strdup_printf (_ ("The rule “%s” must have M1 if a cell counts itself, and else M0"),
                              rule);
    case FAULT_DESCENDING:
      return g_strdup_printf (_ ("The rule “%s” has counts that run from high to low"), rule);
    case FAULT_SHAPE:
      return g_strdup_printf (_ ("The rule “%s” has an unknown neighborhood. N takes one of "
                                 "M N C 2 B D + X * # H A 3 L G, or @ or W with hex digits"),
                              rule);
    case FAULT_CUSTOM_LENGTH:
      return g_strdup_printf (_ ("The rule “%s” must have %lld hex digits after its @"), rule,
                              wanted);
    case FAULT_WEIGHTS_LENGTH:
      return g_strdup_printf (_ ("The rule “%s” must have %lld or %lld hex digits after its W"),
                              rule, wanted, 2 * wanted);
    case FAULT_STATE_WEIGHTS:
      return g_strdup_printf (
        _ ("The rule “%s” must weigh each of its %lld states with one hex digit"), rule, wanted);
    case FAULT_COUNT:
      return g_strdup_printf (_ ("The rule “%s” counts past %lld, the most for its neighborhood"),
                              rule, wanted);
    default:
      return g_strdup_printf (
        _ ("“%s” is a Larger than Life rule with B0 and dying cells, and those are not supported"),
        rule);
    }
}

/* "R5," and "5,3" are how no name of a file begins. */
static gboolean
is_of_family (LifeSpan text)
{
  gboolean has_letter = life_span_take (&text, "r");
  gint64 range;

  return life_span_take_number (&text, &range) && life_span_take_char (&text, ',') &&
         (has_letter || life_span_has_only (text, "0123456789,"));
}

LifeRule *
life_range_rule_parse (LifeSpan text, GError **error)
{
  if (!is_of_family (text))
    return NULL;

  Parser self = { text, .shape = life_span_of ("M"),
                  .law = { .n_states = 2,
                           .state_weights[LIFE_STATE_ALIVE] = 1,
                           .births = life_sums_new (),
                           .survivals = life_sums_new () } };
  g_autoptr (LifeRule) rule = NULL;
  RangeFault fault = parse (&self, &rule);

  life_range_law_clear (&self.law);
  if (fault == FAULT_NONE)
    return g_steal_pointer (&rule);

  g_autofree char *excerpt = life_span_excerpt (text);
  g_autofree char *message = describe (fault, excerpt, self.wanted);

  g_set_error_literal (
    error, LIFE_ERROR,
    fault == FAULT_B0_WITH_STATES ? LIFE_ERROR_UNSUPPORTED : LIFE_ERROR_MALFORMED, message);
  return NULL;
}
