#include "engine/analysis/life-identity-words.h"

#include "engine/analysis/life-velocity.h"
#include "engine/base/life-i18n.h"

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

static char *
explain_search (guint64 searched)
{
  g_autofree char *count = life_count_format (searched);

  return g_strdup_printf (
    P_ ("Looked %s generation ahead", "Looked %s generations ahead", searched), count);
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
