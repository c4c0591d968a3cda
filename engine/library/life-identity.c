#include "engine/library/life-identity.h"

#include "engine/analysis/life-apgcode.h"
#include "engine/analysis/life-settling.h"
#include "engine/analysis/life-velocity.h"
#include "engine/library/life-recognize.h"

#include <glib/gi18n.h>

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
find_apgcode_without_edges (LifeIdentity *self, const LifeSearch *search, GError **error)
{
  g_autoptr (LifeBoard) freed = life_board_with_edges (self->cycle.first, life_edges_unbounded ());
  g_auto (LifeCycle) cycle = { 0 };
  LifeSearch one_period = *search;

  if (life_board_get_population (freed) > FREED_POPULATION_MAX)
    return TRUE;

  one_period.generations = self->cycle.period;
  if (!life_cycle_find (&cycle, freed, &one_period, error))
    return FALSE;
  if (cycle.first == NULL || cycle.period != self->cycle.period ||
      classify (&cycle) != self->behavior)
    return TRUE;
  return life_apgcode_find (&cycle, search, &self->apgcode, error);
}

/* An apgcode has two states, and holds in any orientation and from any generation. */
static gboolean
has_apgcodes (LifeRule rule)
{
  return !life_rule_has (rule, LIFE_FEATURES_STATES) && life_rule_is_isotropic (rule) &&
         !life_rule_alternates (rule);
}

static LifeOutcome
describe_settling (const LifeSettling *settling)
{
  GArray *objects = settling->objects->objects;
  LifeOutcome outcome = { LIFE_OUTCOME_SETTLES, life_objects_get_period (settling->objects),
                          life_board_get_generation (settling->first), .n_objects = objects->len };

  for (guint i = 0; i < objects->len; i++)
    outcome.n_ships += life_film_moves (g_array_index (objects, LifeObject, i).film);
  return outcome;
}

static gboolean
find_outcome (LifeIdentity *self, LifeBoard *board, const LifeSearch *search, GError **error)
{
  g_auto (LifeSettling) settling = { 0 };
  LifeGrowth growth = { 0 };

  if (!life_features_check (LIFE_OBJECTS_FEATURES, _ ("The search for guns, puffers and settling"),
                            board, error) ||
      !life_objects_check_size (self->cycle.last, error) ||
      !life_growth_find (&growth, board, self->cycle.last, search, error) ||
      (growth.period == 0 && !life_settling_find (&settling, board, search, error)))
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
search_round (LifeIdentity *self, LifeBoard *board, const LifeSearch *search, GError **error)
{
  g_autoptr (GError) limit = NULL;

  if (!life_cycle_find (&self->cycle, board, search, error))
    return FALSE;
  if (self->cycle.first == NULL && life_edges_are_unbounded (life_board_get_edges (board)) &&
      !find_outcome (self, board, search, &limit) &&
      life_progress_is_cancelled (search->progress, error))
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
find_future (LifeIdentity *self, LifeBoard *board, const LifeSearch *search, GError **error)
{
  g_autoptr (LifeProgress) inner = life_progress_new_part (search->progress);
  LifeSearch round = { search->strategy, search->budget, 0, inner };

  do
    {
      round.generations = find_next_horizon (round.generations, search->generations);
      if (!search_round (self, board, &round, error))
        return FALSE;
      life_progress_set_fraction (search->progress, (double) round.generations /
                                                      (double) MAX (search->generations, 1));
    }
  while (!life_identity_is_known (self) && round.generations < search->generations &&
         self->cycle.searched == round.generations);
  return TRUE;
}

gboolean
life_identify (LifeIdentity *self, LifeBoard *board, const LifeSearch *search, GError **error)
{
  g_autoptr (LifeBoard) unmarked = life_board_without_idle_marks (board);

  board = unmarked;
  self->start = life_board_get_generation (board);
  self->entry = life_recognize (board);
  if (!find_future (self, board, search, error))
    return FALSE;

  self->names_cycle =
    self->outcome.kind != LIFE_OUTCOME_NONE && self->outcome.kind != LIFE_OUTCOME_SETTLES;
  if (self->cycle.first == NULL)
    return TRUE;

  self->behavior = classify (&self->cycle);
  if (self->behavior == LIFE_BEHAVIOR_EMPTY)
    return TRUE;

  const LifeEntry *outcome = life_recognize (self->cycle.first);

  self->names_cycle = outcome != NULL;
  if (self->names_cycle)
    self->entry = outcome;
  if (!has_apgcodes (life_board_get_rule (board)))
    return TRUE;
  if (!life_edges_are_unbounded (life_board_get_edges (board)))
    return find_apgcode_without_edges (self, search, error);
  return life_apgcode_find (&self->cycle, search, &self->apgcode, error);
}

void
life_identity_clear (LifeIdentity *self)
{
  life_cycle_clear (&self->cycle);
  g_free (self->apgcode);
  g_free (self->limit);
  *self = (LifeIdentity){ 0 };
}

const char *
life_behavior_to_id (LifeBehavior behavior)
{
  static const char *const ids[] = { "unknown", "empty", "still-life", "oscillator", "spaceship" };

  return ids[behavior];
}

const char *
life_outcome_kind_to_id (LifeOutcomeKind kind)
{
  static const char *const ids[] = { NULL, "gun", "puffer", "settles" };

  return ids[kind];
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

static char *
summarize_outcome (const LifeIdentity *self)
{
  const LifeOutcome *outcome = &self->outcome;
  g_autofree char *period = life_count_format (outcome->period);
  g_autofree char *generation = life_count_format (outcome->generation);
  g_autofree char *speed =
    life_velocity_to_string (outcome->growth.offset.x, outcome->growth.offset.y, outcome->period);

  if (outcome->kind == LIFE_OUTCOME_SETTLES)
    return life_identity_settles_later (self)
             ? g_strdup_printf (_ ("Settles at generation %s"), generation)
             : g_strdup (_ ("Has settled"));
  if (outcome->kind == LIFE_OUTCOME_PUFFER)
    /* Translators: a speed such as "c/2", and a number. */
    return g_strdup_printf (_ ("Puffer, %s, period %s"), speed, period);
  return g_strdup_printf (outcome->growth.output.has_other_ships
                            ? _ ("Gun, period %s, emits spaceships")
                            : _ ("Gun, period %s, emits gliders"),
                          period);
}

char *
life_identity_summarize (const LifeIdentity *self)
{
  if (self->outcome.kind != LIFE_OUTCOME_NONE)
    return summarize_outcome (self);

  g_autofree char *period = life_count_format (self->cycle.period);

  switch (self->behavior)
    {
    case LIFE_BEHAVIOR_EMPTY:
      return g_strdup (life_identity_settles_later (self) ? _ ("Dies out") : _ ("No live cells"));
    case LIFE_BEHAVIOR_STILL_LIFE:
      return g_strdup (life_identity_settles_later (self) ? _ ("Becomes a still life")
                                                          : _ ("Still life"));
    case LIFE_BEHAVIOR_OSCILLATOR:
      return g_strdup_printf (_ ("Oscillator, period %s"), period);
    case LIFE_BEHAVIOR_SPACESHIP:
      return g_strdup_printf (_ ("Spaceship, period %s"), period);
    default:
      return g_strdup (_ ("No repeat yet"));
    }
}

/* A start is not what it becomes, so its name must not read as the name of the outcome. */
char *
life_identity_describe_name (const LifeIdentity *self)
{
  if (self->entry == NULL)
    return NULL;
  if (self->names_cycle)
    return g_strdup (_ (self->entry->name));
  /* Translators: %s is the name of a pattern, such as "Acorn". */
  return g_strdup_printf (_ ("Starts as: %s"), _ (self->entry->name));
}

static char *
explain_search (guint64 searched)
{
  g_autofree char *count = life_count_format (searched);

  return g_strdup_printf (
    ngettext ("Looked %s generation ahead", "Looked %s generations ahead", searched), count);
}

static char *
explain_onset (const LifeIdentity *self)
{
  g_autofree char *generation = life_count_format (life_identity_get_onset (self));

  if (self->behavior == LIFE_BEHAVIOR_EMPTY)
    return g_strdup_printf (_ ("Empty from generation %s"), generation);
  return g_strdup_printf (_ ("From generation %s"), generation);
}

static void
explain_outcome (GPtrArray *lines, const LifeOutcome *outcome)
{
  const LifeGrowth *growth = &outcome->growth;

  if (outcome->kind == LIFE_OUTCOME_SETTLES)
    {
      g_autofree char *n_objects = life_count_format (outcome->n_objects);
      g_autofree char *n_ships = life_count_format (outcome->n_ships);

      /* Translators: two numbers. */
      g_ptr_array_add (lines,
                       g_strdup_printf (_ ("Objects: %s, flying away: %s"), n_objects, n_ships));
    }
  if (growth->output_period != growth->period)
    {
      g_autofree char *period = life_count_format (growth->output_period);

      /* Translators: %s is a number. */
      g_ptr_array_add (lines, g_strdup_printf (_ ("What it emits has period %s"), period));
    }
  if (outcome->kind != LIFE_OUTCOME_PUFFER)
    return;

  g_ptr_array_add (lines,
                   life_velocity_describe (growth->offset.x, growth->offset.y, growth->period));
  if (!growth->output.has_debris)
    g_ptr_array_add (lines, g_strdup (_ ("A rake: it leaves only spaceships")));
}

char *
life_identity_explain (const LifeIdentity *self)
{
  const LifeCycle *cycle = &self->cycle;
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (2, g_free, TRUE);

  if (self->behavior == LIFE_BEHAVIOR_SPACESHIP)
    g_ptr_array_add (lines, life_velocity_describe (cycle->dx, cycle->dy, cycle->period));
  explain_outcome (lines, &self->outcome);
  if (life_identity_settles_later (self) && self->outcome.kind != LIFE_OUTCOME_SETTLES)
    g_ptr_array_add (lines, explain_onset (self));
  if (!life_identity_is_known (self) && cycle->searched > 0)
    g_ptr_array_add (lines, explain_search (cycle->searched));
  if (!life_identity_is_known (self) && self->limit != NULL)
    g_ptr_array_add (lines, g_strdup (self->limit));
  return g_strjoinv ("\n", (char **) lines->pdata);
}
