#include "engine/library/life-identity.h"

#include "engine/analysis/life-apgcode.h"
#include "engine/analysis/life-velocity.h"
#include "engine/library/life-recognize.h"

#include <glib/gi18n.h>

/* Past this, nothing on a finite board is small enough to have an apgcode. */
#define FREED_POPULATION_MAX 10000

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

gboolean
life_identify (LifeIdentity *self, LifeBoard *board, const LifeSearch *search, GError **error)
{
  g_autoptr (LifeBoard) unmarked = life_board_without_idle_marks (board);

  board = unmarked;
  self->start = life_board_get_generation (board);
  self->entry = life_recognize (board);
  if (!life_cycle_find (&self->cycle, board, search, error))
    return FALSE;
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
  *self = (LifeIdentity){ 0 };
}

const char *
life_behavior_to_id (LifeBehavior behavior)
{
  static const char *const ids[] = { "unknown", "empty", "still-life", "oscillator", "spaceship" };

  return ids[behavior];
}

static gboolean
settles_later (const LifeIdentity *self)
{
  return self->cycle.first != NULL && life_board_get_generation (self->cycle.first) > self->start;
}

char *
life_identity_summarize (const LifeIdentity *self)
{
  g_autofree char *period = life_count_format (self->cycle.period);

  switch (self->behavior)
    {
    case LIFE_BEHAVIOR_EMPTY:
      return g_strdup (settles_later (self) ? _ ("Dies out") : _ ("No live cells"));
    case LIFE_BEHAVIOR_STILL_LIFE:
      return g_strdup (settles_later (self) ? _ ("Becomes a still life") : _ ("Still life"));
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
  g_autofree char *generation = life_count_format (life_board_get_generation (self->cycle.first));

  if (self->behavior == LIFE_BEHAVIOR_EMPTY)
    return g_strdup_printf (_ ("Empty from generation %s"), generation);
  return g_strdup_printf (_ ("From generation %s"), generation);
}

char *
life_identity_explain (const LifeIdentity *self)
{
  const LifeCycle *cycle = &self->cycle;
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (2, g_free, TRUE);

  if (self->behavior == LIFE_BEHAVIOR_SPACESHIP)
    g_ptr_array_add (lines, life_velocity_describe (cycle->dx, cycle->dy, cycle->period));
  if (settles_later (self))
    g_ptr_array_add (lines, explain_onset (self));
  if (self->behavior == LIFE_BEHAVIOR_UNKNOWN && cycle->searched > 0)
    g_ptr_array_add (lines, explain_search (cycle->searched));
  return g_strjoinv ("\n", (char **) lines->pdata);
}
