#include "engine/board/rules/life-extra-states.h"

#include "engine/base/life-i18n.h"

#define N_SUPER_STATES 26
#define N_INVESTIGATOR_STATES 21

/* Sets of states. */
#define ONLY(state) (1U << (state))
#define ODD 0xAAAAAAAAU
#define NO_TRAIL (ODD & ~(ONLY (13) - 1))
#define FADING (ONLY (7) | NO_TRAIL)
#define KILLING (ONLY (2) | ONLY (3) | ONLY (6) | ONLY (7) | ONLY (14) | ONLY (16))
#define BEARING (ONLY (8) | ONLY (9) | ONLY (12) | ONLY (13) | ONLY (14))
#define BLOCKING (ONLY (15) | ONLY (16))

/* The colors stand out on a light ground as on a dark one. The first seven are the theme's. */
static const LifeStateLook mark_looks[N_SUPER_STATES] = {
  { NC_ ("state of a cell", "dead") },
  { NC_ ("state of a cell", "alive") },
  { NC_ ("state of a cell", "once alive") },
  { NC_ ("state of a cell", "marked alive") },
  { NC_ ("state of a cell", "marked dead") },
  { NC_ ("state of a cell", "alive from the start") },
  { NC_ ("state of a cell", "boundary") },
  { NC_ ("state of a cell", "temporary mark, alive"), LIFE_RGB (0xf25cb0) },
  { NC_ ("state of a cell", "temporary mark, dead"), LIFE_RGB (0x8a4f9e) },
  { NC_ ("state of a cell", "second color, alive"), LIFE_RGB (0x29a8e0) },
  { NC_ ("state of a cell", "second color, once alive"), LIFE_RGB (0x7d82b8) },
  { NC_ ("state of a cell", "third color, alive"), LIFE_RGB (0x12bfa8) },
  { NC_ ("state of a cell", "third color, once alive"), LIFE_RGB (0x5f8f73) },
  { NC_ ("state of a cell", "alive without a trail"), LIFE_RGB (0xa89f91) },
  { NC_ ("state of a cell", "label for one generation"), LIFE_RGB (0xf0643c) },
  { NC_ ("state of a cell", "alive without a trail"), LIFE_RGB (0xf0907a) },
  { NC_ ("state of a cell", "label that a touch erases"), LIFE_RGB (0xb07f86) },
  { NC_ ("state of a cell", "alive without a trail"), LIFE_RGB (0xf08c00) },
  { NC_ ("state of a cell", "cycling label"), LIFE_RGB (0xc9a66b) },
  { NC_ ("state of a cell", "alive without a trail"), LIFE_RGB (0x00b7d0) },
  { NC_ ("state of a cell", "cycling label"), LIFE_RGB (0x9ba3ad) },
  { NC_ ("state of a cell", "alive without a trail"), LIFE_RGB (0x7cc200) },
  { NC_ ("state of a cell", "cycling label"), LIFE_RGB (0xd99bb0) },
  { NC_ ("state of a cell", "alive without a trail"), LIFE_RGB (0x10c46a) },
  { NC_ ("state of a cell", "label that a touch reveals"), LIFE_RGB (0x6b6b76) },
  { NC_ ("state of a cell", "alive without a trail"), LIFE_RGB (0xf0287a) },
};

static const LifeStateLook agent_looks[N_INVESTIGATOR_STATES] = {
  { NC_ ("state of a cell", "dead") },
  { NC_ ("state of a cell", "alive") },
  { NC_ ("state of a cell", "kills, counts as alive"), LIFE_RGB (0x29b8d8) },
  { NC_ ("state of a cell", "kills, counts as dead"), LIFE_RGB (0xe01b24) },
  { NC_ ("state of a cell", "always alive"), LIFE_RGB (0xb5b0a8) },
  { NC_ ("state of a cell", "always dead"), LIFE_RGB (0x66666e) },
  { NC_ ("state of a cell", "kills, and blinks"), LIFE_RGB (0xe040e0) },
  { NC_ ("state of a cell", "kills, and blinks"), LIFE_RGB (0x7a4fc0) },
  { NC_ ("state of a cell", "gives birth, counts as alive"), LIFE_RGB (0xe0b800) },
  { NC_ ("state of a cell", "gives birth, counts as dead"), LIFE_RGB (0x8a8a20) },
  { NC_ ("state of a cell", "blinks"), LIFE_RGB (0x7cc200) },
  { NC_ ("state of a cell", "blinks"), LIFE_RGB (0x2f7d45) },
  { NC_ ("state of a cell", "gives birth, and blinks"), LIFE_RGB (0xf08c00) },
  { NC_ ("state of a cell", "gives birth, and blinks"), LIFE_RGB (0x986a44) },
  { NC_ ("state of a cell", "flips its neighbors"), LIFE_RGB (0x5a5af0) },
  { NC_ ("state of a cell", "catalyst"), LIFE_RGB (0x9fb2c4) },
  { NC_ ("state of a cell", "catalyst that kills"), LIFE_RGB (0x85858f) },
  { NC_ ("state of a cell", "alive to dead cells"), LIFE_RGB (0xf095b8) },
  { NC_ ("state of a cell", "alive to live cells"), LIFE_RGB (0xa8588a) },
  { NC_ ("state of a cell", "alive to each in turn"), LIFE_RGB (0x12bfa8) },
  { NC_ ("state of a cell", "alive to each in turn"), LIFE_RGB (0x1f7a78) },
};

void
life_extra_states_add (LifeRule *rule, LifeFeatures family, guint n_states)
{
  rule->features |= family;
  if (family == LIFE_FEATURE_GENERATIONS)
    {
      rule->state_kind = LIFE_STATES_AGES;
      rule->n_states = n_states;
    }
  else if (family == LIFE_FEATURE_INVESTIGATOR)
    {
      rule->state_kind = LIFE_STATES_AGENTS;
      rule->n_states = N_INVESTIGATOR_STATES;
      rule->looks = agent_looks;
    }
  else if (family != 0)
    {
      rule->state_kind = LIFE_STATES_MARKS;
      rule->n_states = family == LIFE_FEATURE_SUPER ? N_SUPER_STATES : LIFE_N_HISTORY_STATES;
      rule->looks = mark_looks;
    }
}

gboolean
life_extra_states_counts (LifeRule *rule, guint middle, guint state)
{
  if (rule->state_kind == LIFE_STATES_AGENTS && state >= 17)
    return (state % 2 == 0) == (middle == LIFE_STATE_ALIVE);
  return life_rule_is_alive (rule, state);
}

/* The state that a cell is born in among live ones of these states. */
static guint
inherit (guint32 parents)
{
  if (parents == 0)
    return LIFE_STATE_ALIVE;

  guint state = 31 - __builtin_clz (parents);
  guint32 youngest = ONLY (state);
  guint32 others = parents & ~youngest;

  if ((others == 0 && youngest >= ONLY (9)) || (others == ONLY (3) && youngest & NO_TRAIL) ||
      (others == ONLY (7) && youngest & (ONLY (9) | ONLY (11))))
    return state;
  return (parents & ~FADING) == 0 ? 13 : LIFE_STATE_ALIVE;
}

/* Once several parents pass on no state of their own, it no longer matters which they are. */
static guint32
merge_parents (guint32 parents)
{
  if (__builtin_popcount (parents) < 2 ||
      (inherit (parents) != LIFE_STATE_ALIVE && (parents & ~FADING) != 0))
    return parents;
  return (parents & ~FADING) == 0 ? FADING : ONLY (LIFE_STATE_ALIVE);
}

/* The labels that a dead cell changes beside, and what it changes to. */
static const struct
{
  guint32 triggers;
  guint8 next;
} labels[N_SUPER_STATES] = {
  [16] = { ODD | ONLY (14), 14 },
  [18] = { ONLY (22), 22 },
  [20] = { ONLY (18), 18 },
  [22] = { ONLY (20), 20 },
  [24] = { ODD | ONLY (14) | ONLY (18), 18 },
};

static guint32
see_mark (guint middle, guint32 seen)
{
  guint32 parents = middle % 2 == 0 ? merge_parents (seen & ODD) : 0;

  return parents | (seen & ~ODD & (ONLY (LIFE_STATE_BOUNDARY) | labels[middle].triggers));
}

static guint32
see_agent (guint middle, guint32 seen)
{
  if (middle != LIFE_STATE_DEAD)
    return middle == LIFE_STATE_ALIVE && seen & KILLING ? ONLY (2) : 0;
  return (seen & BEARING ? ONLY (8) : 0) | (seen & BLOCKING ? ONLY (15) : 0) |
         (seen & ONLY (LIFE_STATE_ALIVE));
}

guint32
life_extra_states_see (LifeRule *rule, guint middle, guint32 seen, guint state)
{
  if (rule->state_kind == LIFE_STATES_MARKS)
    return see_mark (middle, seen | ONLY (state));
  return rule->state_kind == LIFE_STATES_AGENTS ? see_agent (middle, seen | ONLY (state)) : 0;
}

static guint
next_mark (guint state, gboolean lives, guint32 seen)
{
  static const guint8 deaths[N_SUPER_STATES] = {
    [1] = 2, [3] = 4, [5] = 4, [7] = 8, [9] = 10, [11] = 12
  };
  gboolean is_blocked = (seen & ONLY (LIFE_STATE_BOUNDARY)) != 0;

  if (is_blocked && (state == 7 || state == 8 || state >= 13))
    return LIFE_STATE_DEAD;
  if (state % 2 == 1)
    return lives && !is_blocked ? state : deaths[state];
  if (lives && state != LIFE_STATE_BOUNDARY)
    return state == LIFE_STATE_MARKED_DEAD || state == 8 ? state - 1 : inherit (seen & ODD);
  if (state == 14)
    return LIFE_STATE_DEAD;
  return seen & labels[state].triggers ? labels[state].next : state;
}

static guint
next_agent (guint state, gboolean lives, guint32 seen)
{
  static const guint8 blinks[N_INVESTIGATOR_STATES] = {
    [6] = 7, [7] = 6, [10] = 11, [11] = 10, [12] = 13, [13] = 12, [19] = 20, [20] = 19
  };

  if (state > LIFE_STATE_ALIVE)
    return blinks[state] != 0 ? blinks[state] : state;
  if (state == LIFE_STATE_ALIVE)
    return lives && !(seen & KILLING);
  return seen & BEARING || (lives && (!(seen & BLOCKING) || seen & ONLY (LIFE_STATE_ALIVE)));
}

guint
life_extra_states_next (LifeRule *rule, guint middle, gboolean lives, guint32 seen)
{
  if (rule->state_kind == LIFE_STATES_MARKS)
    return next_mark (middle, lives, seen);
  if (rule->state_kind == LIFE_STATES_AGENTS)
    return next_agent (middle, lives, seen);
  if (middle <= LIFE_STATE_ALIVE && lives)
    return LIFE_STATE_ALIVE;
  return middle == LIFE_STATE_DEAD ? middle : (middle + 1) % rule->n_states;
}
