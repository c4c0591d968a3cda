#include "engine/analysis/life-identity.h"

#include "engine/analysis/life-apgcode.h"
#include "engine/analysis/life-settling.h"
#include "engine/base/life-i18n.h"

/* Past this, nothing on a finite board is small enough to have an apgcode. */
#define FREED_POPULATION_MAX 10000

/* The searches for a cycle and for an outcome take turns, each time so much further. */
#define FIRST_HORIZON 256
#define HORIZON_GROWTH 4

static LifeBehavior
classify (const LifeCycle *cycle)
{
  if (life_board_get_population (cycle->first) == 0)
    return LIFE_BEHAVIOR_EMPTY;
  if (cycle->dx != 0 || cycle->dy != 0)
    return LIFE_BEHAVIOR_SPACESHIP;
  return cycle->period == 1 ? LIFE_BEHAVIOR_STILL_LIFE : LIFE_BEHAVIOR_OSCILLATOR;
}

/* An apgcode speaks of the plane, so the cells have one only if they do the same without edges. */
static gboolean
find_apgcode_without_edges (LifeIdentity *self, const LifeLookahead *lookahead, GError **error)
{
  g_autoptr (LifeBoard) freed = life_board_with_edges (self->cycle.first, life_edges_unbounded ());
  g_auto (LifeCycle) cycle = { 0 };
  LifeLookahead one_period = *lookahead;

  if (life_board_get_population (freed) > FREED_POPULATION_MAX)
    return TRUE;

  one_period.generations = self->cycle.period;
  if (!life_cycle_find (&cycle, freed, &one_period, error))
    return FALSE;
  if (cycle.first == NULL || cycle.period != self->cycle.period ||
      classify (&cycle) != self->behavior)
    return TRUE;
  return life_apgcode_find (&cycle, lookahead, &self->apgcode, error);
}

/* An apgcode has two states, and holds in any orientation and from any generation. */
static gboolean
has_apgcodes (LifeRule *rule)
{
  return life_rule_is_binary (rule) && !life_rule_has_states (rule) &&
         life_rule_is_isotropic (rule) && !life_rule_alternates (rule);
}

static LifeOutcome
describe_settling (const LifeSettling *settling)
{
  GArray *objects = settling->objects->objects;
  LifeOutcome outcome = { LIFE_OUTCOME_SETTLES, life_objects_get_period (settling->objects),
                          life_board_get_generation (settling->first), .n_objects = objects->len };

  for (guint i = 0; i < objects->len; i++)
    outcome.n_ships += life_phases_move (g_array_index (objects, LifeObject, i).phases);
  return outcome;
}

static gboolean
find_outcome (LifeIdentity *self, LifeBoard *board, const LifeLookahead *lookahead, GError **error)
{
  g_auto (LifeSettling) settling = { 0 };
  LifeGrowth growth = { 0 };

  if (!life_features_check (LIFE_OBJECTS_FEATURES, _ ("The search for guns"), board, error) ||
      !life_objects_check_size (self->cycle.last, error) ||
      !life_growth_find (&growth, board, self->cycle.last, lookahead, error) ||
      (growth.period == 0 && !life_settling_find (&settling, board, lookahead, error)))
    return FALSE;

  if (growth.period != 0)
    self->outcome =
      (LifeOutcome){ life_growth_moves (&growth) ? LIFE_OUTCOME_PUFFER : LIFE_OUTCOME_GUN,
                     growth.period, growth.generation, growth };
  else if (settling.objects != NULL && !life_objects_move_together (settling.objects))
    self->outcome = describe_settling (&settling);
  return TRUE;
}

/* A limit that only the search for an outcome meets is no failure: a cycle may still come, and a
 * board that is too large may shrink. */
static gboolean
search_round (LifeIdentity *self, LifeBoard *board, const LifeLookahead *lookahead, GError **error)
{
  g_autoptr (GError) limit = NULL;

  if (!life_cycle_find (&self->cycle, board, lookahead, error))
    return FALSE;
  if (self->cycle.first == NULL && life_edges_are_unbounded (life_board_get_edges (board)) &&
      !find_outcome (self, board, lookahead, &limit) &&
      life_progress_is_cancelled (lookahead->progress, error))
    return FALSE;

  g_free (self->limit);
  self->limit = limit != NULL ? g_strdup (limit->message) : NULL;
  return TRUE;
}

/* They are counted back from the last, so that the longest round is not done nearly twice. */
static guint64
find_next_horizon (guint64 passed, guint64 last)
{
  guint64 horizon = last;

  while (horizon / HORIZON_GROWTH >= MAX (passed + 1, FIRST_HORIZON))
    horizon /= HORIZON_GROWTH;
  return horizon;
}

static gboolean
find_future (LifeIdentity *self, LifeBoard *board, const LifeLookahead *lookahead, GError **error)
{
  g_autoptr (LifeProgress) inner = life_progress_new_part (lookahead->progress);
  LifeLookahead round = { lookahead->strategy, lookahead->budget, 0, inner };

  do
    {
      round.generations = find_next_horizon (round.generations, lookahead->generations);
      if (!search_round (self, board, &round, error))
        return FALSE;
      life_progress_set_fraction (lookahead->progress, (double) round.generations /
                                                         (double) MAX (lookahead->generations, 1));
    }
  while (!life_identity_is_known (self) && round.generations < lookahead->generations &&
         self->cycle.searched == round.generations);
  return TRUE;
}

gboolean
life_identify (LifeIdentity *self, LifeBoard *board, const LifeLookahead *lookahead, GError **error)
{
  g_autoptr (LifeBoard) unmarked = life_board_without_passive_marks (board);

  board = unmarked;
  self->start = life_board_get_generation (board);
  if (!find_future (self, board, lookahead, error))
    return FALSE;
  if (self->cycle.first == NULL)
    return TRUE;

  self->behavior = classify (&self->cycle);
  if (self->behavior == LIFE_BEHAVIOR_EMPTY || !has_apgcodes (life_board_get_rule (board)))
    return TRUE;
  if (!life_edges_are_unbounded (life_board_get_edges (board)))
    return find_apgcode_without_edges (self, lookahead, error);
  return life_apgcode_find (&self->cycle, lookahead, &self->apgcode, error);
}

void
life_identity_clear (LifeIdentity *self)
{
  life_cycle_clear (&self->cycle);
  g_free (self->apgcode);
  g_free (self->limit);
  *self = (LifeIdentity){ 0 };
}

gboolean
life_identity_is_known (const LifeIdentity *self)
{
  return self->cycle.first != NULL || self->outcome.kind != LIFE_OUTCOME_NONE;
}

guint64
life_identity_get_onset (const LifeIdentity *self)
{
  return self->cycle.first != NULL ? life_board_get_generation (self->cycle.first)
                                   : self->outcome.generation;
}

guint64
life_identity_get_period (const LifeIdentity *self)
{
  return self->cycle.first != NULL ? self->cycle.period : self->outcome.period;
}

gboolean
life_identity_settles_later (const LifeIdentity *self)
{
  return life_identity_is_known (self) && life_identity_get_onset (self) > self->start;
}
