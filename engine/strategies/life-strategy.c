#include "engine/strategies/life-strategy.h"

#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/base/life-memory.h"

gboolean
life_strategy_can_run (const LifeStrategy *self, LifeBoard *board, GError **error)
{
  return life_features_check (self->features, _ (self->label), board, error) &&
         (self->can_run == NULL || self->can_run (board, error));
}

/* Asking reads a file, which would take longer than a small run. */
static guint
count_processors (void)
{
  static gsize count;

  if (g_once_init_enter (&count))
    g_once_init_leave (&count, g_get_num_processors ());
  return count;
}

LifeRun *
life_run_new (const LifeStrategy *strategy,
              LifeBoard *board,
              LifeBudget budget,
              LifeProgress *progress,
              GError **error)
{
  if (!life_strategy_can_run (strategy, board, error))
    return NULL;

  if (budget.memory == 0)
    budget.memory = life_memory_get_default_budget ();
  if (budget.threads == 0)
    budget.threads = count_processors ();

  LifeRun *self = strategy->load (board, budget, progress, error);

  if (self != NULL)
    {
      self->strategy = strategy;
      self->working = self->working != NULL ? self->working : strategy;
      self->generation = life_board_get_generation (board);
    }
  return self;
}

gboolean
life_run_advance (LifeRun *self, guint64 generations, LifeProgress *progress, GError **error)
{
  guint64 allowed = MIN (generations, LIFE_GENERATION_MAX - self->generation);

  if (allowed > 0 && !self->strategy->advance (self, allowed, progress, error))
    return FALSE;
  if (allowed == generations)
    return TRUE;

  g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                       _ ("A run cannot go past generation 2^60"));
  return FALSE;
}

LifeBoard *
life_run_get_board (LifeRun *self, GError **error)
{
  return self->strategy->get_board (self, error);
}

void
life_run_free (LifeRun *self)
{
  self->strategy->free (self);
}

LifeBoard *
life_strategy_advance (const LifeStrategy *self,
                       LifeBoard *board,
                       guint64 generations,
                       LifeBudget budget,
                       LifeProgress *progress,
                       GError **error)
{
  if (generations == 0)
    return life_board_ref (board);

  g_autoptr (LifeRun) run = life_run_new (self, board, budget, progress, error);

  if (run == NULL || !life_run_advance (run, generations, progress, error))
    return NULL;
  return life_run_get_board (run, error);
}

gboolean
life_strategy_fail_too_far (GError **error)
{
  g_set_error_literal (
    error, LIFE_ERROR, LIFE_ERROR_LIMIT,
    _ ("The pattern has reached the end of the plane, 2^60 cells from the origin"));
  return FALSE;
}

gboolean
life_strategy_fail_out_of_memory (const char *label, gsize budget, GError **error)
{
  g_autofree char *size = g_format_size_full (budget, G_FORMAT_SIZE_IEC_UNITS);

  g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
               /* Translators: the name of a strategy, and an amount such as "4.0 GiB". */
               _ ("%s ran out of memory for this pattern (its budget is %s)"), _ (label), size);
  return FALSE;
}

char *
life_strategy_describe (const LifeStrategy *self, const LifeStrategy *working)
{
  if (working == NULL || working == self)
    return g_strdup (_ (self->label));

  /* Translators: as in "Automatic (HashLife)". */
  return g_strdup_printf (C_ ("strategy", "%s (%s)"), _ (self->label), _ (working->label));
}
