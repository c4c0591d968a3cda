/* Von Neumann's automaton, in which arrows carry pulses, and pulses into the ground build cells.
 * Directions are counted from the east, counterclockwise. */

#include "engine/board/rules/life-von-neumann.h"

#include "engine/base/life-i18n.h"

enum
{
  GROUND = 0,
  ORDINARY = 9, /* four directions of a quiet arrow, and then four of an excited one */
  SPECIAL = 17,
  EXCITED = 4,
  CONFLUENT = 25,
  PENDING = 1,
  FIRING = 2,
  CROSSING = 29, /* firing sideways, up and down, or both */
  N_STATES = 32,
};

/* What lies around a cell. All but sides are masks of the directions in which it lies. */
typedef struct
{
  guint middle;
  guint sides[4];
  guint arrows;
  guint ordinary; /* these and the next two point at the cell */
  guint special;
  guint pulses;
  guint firing; /* confluents and crossings that fire toward it */
} Vicinity;

static const guint8 directions[LIFE_N_PLACES] = { [5] = 0, [1] = 1, [3] = 2, [7] = 3 };

static gboolean
is_arrow (guint state)
{
  return state >= ORDINARY && state < CONFLUENT;
}

static gboolean
is_special (guint arrow)
{
  return arrow >= SPECIAL;
}

static gboolean
is_excited (guint arrow)
{
  return ((arrow - ORDINARY) & EXCITED) != 0;
}

static guint
get_direction (guint arrow)
{
  return (arrow - ORDINARY) % 4;
}

static gboolean
points_in (guint state, guint side)
{
  return is_arrow (state) && get_direction (state) == (side + 2) % 4;
}

static gboolean
fires_along (guint state, guint side)
{
  if (state >= CROSSING)
    return ((state - CROSSING + 1) >> side % 2 & 1) != 0;
  return state >= CONFLUENT + FIRING;
}

static Vicinity
survey (const GArray *summary)
{
  Vicinity self = { g_array_index (summary, guint32, 0) };

  for (guint side = 0; side < 4; side++)
    {
      guint state = self.sides[side] = g_array_index (summary, guint32, 1 + side);

      self.arrows |= is_arrow (state) << side;
      self.ordinary |= (points_in (state, side) && !is_special (state)) << side;
      self.special |= (points_in (state, side) && is_special (state)) << side;
      self.pulses |= (points_in (state, side) && is_excited (state)) << side;
      self.firing |= fires_along (state, side) << side;
    }
  return self;
}

static guint
build (guint state, gboolean has_pulse)
{
  static const guint8 stages[ORDINARY][2] = { { 0, 1 },   { 2, 3 },   { 4, 5 },
                                              { 6, 7 },   { 8, 11 },  { 12, 17 },
                                              { 18, 19 }, { 20, 25 }, { 9, 10 } };

  return stages[state][has_pulse];
}

static gboolean
is_destroyed (const Vicinity *self)
{
  gboolean is_hit_by_ordinary = is_arrow (self->middle) && is_special (self->middle);

  return (self->pulses & (is_hit_by_ordinary ? self->ordinary : self->special)) != 0;
}

static gboolean
is_fed (const Vicinity *self)
{
  guint own_kind = is_special (self->middle) ? self->special : self->ordinary;

  return (((self->pulses & own_kind) | self->firing) & ~(1U << get_direction (self->middle))) != 0;
}

static gboolean
will_be_pending (const Vicinity *self)
{
  return self->ordinary != 0 && (self->ordinary & ~self->pulses) == 0;
}

static guint
next_jvn (const Vicinity *self)
{
  guint middle = self->middle;

  if (middle < ORDINARY)
    return build (middle, self->pulses != 0);
  if (is_destroyed (self))
    return GROUND;
  if (is_arrow (middle))
    return middle - (is_excited (middle) ? EXCITED : 0) + (is_fed (self) ? EXCITED : 0);
  return CONFLUENT + (middle < CROSSING && (middle - CONFLUENT) & PENDING ? FIRING : 0) +
         (will_be_pending (self) ? PENDING : 0);
}

/* A bit for each axis that has one of these directions. */
static guint
get_axes (guint sides)
{
  return (sides | sides >> 2) & 3;
}

static guint
cross (const Vicinity *self)
{
  guint axes = get_axes (self->pulses & self->ordinary);

  return axes != 0 ? CROSSING + axes - 1 : CONFLUENT;
}

static guint
next_nobili (const Vicinity *self)
{
  if (self->middle < CONFLUENT || is_destroyed (self))
    return next_jvn (self);

  guint outputs = self->arrows & ~self->ordinary & ~self->special;

  if (get_axes (self->ordinary) == 3 && get_axes (outputs) == 3)
    return cross (self);
  if (!will_be_pending (self) && outputs == 0)
    return self->middle < CROSSING ? self->middle : CONFLUENT;
  return next_jvn (self);
}

static guint
build_hutton (const Vicinity *self)
{
  static const guint8 idle[ORDINARY] = { 0, 2, 4, 6, 8, 7, 17, 15, 8 };
  guint turn = 0;

  if (self->pulses == 0)
    return idle[self->middle];
  while (!(self->pulses >> (turn + 2) % 4 & 1))
    turn++;

  gboolean has_ordinary = (self->pulses & self->ordinary) != 0;
  guint next = build (self->middle, has_ordinary);

  if (self->middle == GROUND && !has_ordinary)
    return ORDINARY + turn;
  if (self->middle == 5 && has_ordinary && self->special >> (turn + 2) % 4 & 1)
    return CONFLUENT + turn;
  return is_arrow (next) ? next - get_direction (next) + (get_direction (next) + turn) % 4 : next;
}

static guint
next_hutton_ordinary (const Vicinity *self, guint front)
{
  gboolean was_excited = is_excited (self->middle);

  if (is_destroyed (self))
    return GROUND;
  if (is_fed (self) && (front == 8 || (front >= SPECIAL && front < SPECIAL + EXCITED) ||
                        front == (was_excited ? 4 : 5)))
    return GROUND;
  if (was_excited && front == 7)
    return is_fed (self) ? 1 : GROUND;
  if (was_excited && !is_fed (self) && front <= 3)
    return self->middle + SPECIAL - ORDINARY;
  return next_jvn (self);
}

static guint
next_hutton_special (const Vicinity *self, guint front)
{
  gboolean has_pulse = (self->pulses & self->ordinary) != 0;
  guint ordinary = self->middle - (SPECIAL - ORDINARY);

  if (is_excited (self->middle) && front == GROUND)
    return self->middle - (self->pulses & self->special ? 0 : EXCITED);
  if (!is_excited (self->middle) || front >= ORDINARY || self->ordinary == 0)
    return next_jvn (self);
  if (front <= 4)
    return has_pulse ? ordinary : self->middle;
  return has_pulse ? GROUND : ordinary - EXCITED;
}

static guint
next_hutton (const Vicinity *self)
{
  if (self->middle < ORDINARY)
    return build_hutton (self);
  if (is_arrow (self->middle))
    return (is_special (self->middle) ? next_hutton_special : next_hutton_ordinary) (
      self, self->sides[get_direction (self->middle)]);

  gboolean is_crossing =
    self->middle >= CROSSING || (self->middle == CONFLUENT && self->arrows == 15 &&
                                 __builtin_popcount (self->ordinary | self->special) == 2);

  return is_crossing && !is_destroyed (self) ? cross (self) : next_jvn (self);
}

/* A summary is the middle cell and the four beside it. */
static void
see (const GArray *before, guint place, guint state, GArray *after, gpointer kind)
{
  guint32 words[5] = { state };

  if (before->len > 0)
    {
      memcpy (words, before->data, sizeof words);
      words[1 + directions[place]] = state;
    }
  g_array_append_vals (after, words, G_N_ELEMENTS (words));
}

static guint
decide (const GArray *summary, gpointer kind)
{
  static guint (*const rules[]) (const Vicinity *vicinity) = { next_jvn, next_nobili, next_hutton };
  Vicinity vicinity = survey (summary);

  return rules[GPOINTER_TO_UINT (kind)](&vicinity);
}

/* Few things matter about a neighbor, but for the front of one of Hutton's arrows. */
static guint
represent (const GArray *before, guint place, guint state, gpointer kind)
{
  if (before->len == 0)
    return state;

  guint middle = g_array_index (before, guint32, 0), side = directions[place];

  if (GPOINTER_TO_UINT (kind) == LIFE_HUTTON_32 && is_arrow (middle) &&
      get_direction (middle) == side)
    return state < CONFLUENT ? state : CONFLUENT;
  if (points_in (state, side))
    return state;
  if (is_arrow (middle))
    return fires_along (state, side) ? CONFLUENT + FIRING : GROUND;
  return is_arrow (state) && middle >= CONFLUENT ? ORDINARY + (side == 2) : GROUND;
}

static LifeStateLook
choose_look (const LifeTableRule *rule, guint state)
{
  static const LifeStateLook arrows[] = {
    { NC_ ("state of a cell", "ordinary arrow"), LIFE_RGB (0x5a7bf0) },
    { NC_ ("state of a cell", "ordinary arrow, excited"), LIFE_RGB (0x3ddc6a) },
    { NC_ ("state of a cell", "special arrow"), LIFE_RGB (0xf0504a) },
    { NC_ ("state of a cell", "special arrow, excited"), LIFE_RGB (0xd06bf0) },
  };
  static const LifeStateLook junctions[] = {
    { NC_ ("state of a cell", "confluent"), LIFE_RGB (0x12b886), LIFE_ICON_DIAMOND },
    { NC_ ("state of a cell", "confluent, pending"), LIFE_RGB (0xff9a30), LIFE_ICON_DIAMOND },
    { NC_ ("state of a cell", "confluent, firing"), LIFE_RGB (0xfff08a), LIFE_ICON_DIAMOND },
    { NC_ ("state of a cell", "confluent, pending and firing"), LIFE_RGB (0x3ee6f0),
      LIFE_ICON_DIAMOND },
    { NC_ ("state of a cell", "crossing, firing sideways"), LIFE_RGB (0x30c0d0) },
    { NC_ ("state of a cell", "crossing, firing up and down"), LIFE_RGB (0x289cb0) },
    { NC_ ("state of a cell", "crossing, firing both ways"), LIFE_RGB (0x207c90) },
  };

  if (state == GROUND)
    return (LifeStateLook){ NC_ ("state of a cell", "ground"), LIFE_RGB (0x26262b) };
  if (state < ORDINARY)
    return (LifeStateLook){ NC_ ("state of a cell", "under construction"),
                            life_rgb_mix (0xff3b20, 0xffe030, (state - 1) / 7.0),
                            LIFE_ICON_CIRCLE };
  if (state >= CONFLUENT)
    return junctions[state - CONFLUENT];

  LifeStateLook look = arrows[(state - ORDINARY) / 4];

  look.icon = rule->arrows[get_direction (state)];
  return look;
}

LifeRule *
life_von_neumann_new (LifeVonNeumannKind kind)
{
  static const char *const names[] = { "JvN29", "Nobili32", "Hutton32" };
  static const LifeIcon arrows[] = { LIFE_ICON_EAST, LIFE_ICON_NORTH, LIFE_ICON_WEST,
                                     LIFE_ICON_SOUTH };
  guint n_states = kind == LIFE_JVN_29 ? CROSSING : N_STATES;
  LifeTableRule *self = life_table_rule_new (names[kind], n_states, LIFE_FEATURE_VON_NEUMANN);

  self->fold = (LifeRuleFold){ n_states,  LIFE_CELLS_VON_NEUMANN, see, decide,
                               represent, GUINT_TO_POINTER (kind) };
  self->first_arrow = ORDINARY;
  self->end_of_arrows = CONFLUENT;
  self->crossings[0] = CROSSING;
  self->crossings[1] = CROSSING + 1;
  memcpy (self->arrows, arrows, sizeof arrows);
  for (guint state = 0; state < n_states; state++)
    self->looks[state] = choose_look (self, state);
  return &self->parent;
}
