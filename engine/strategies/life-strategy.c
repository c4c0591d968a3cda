#include "engine/strategies/life-strategy.h"

#include "engine/base/life-error.h"

#include <glib/gi18n.h>
#include <sys/resource.h>
#include <unistd.h>

#define DEFAULT_MEMORY_MAX ((gsize) 4 << 30)

gboolean
life_strategy_can_run (const LifeStrategy *self, LifeBoard *board, GError **error)
{
  return self->can_run == NULL || self->can_run (board, error);
}

static gsize
get_resource_limit (int resource)
{
  struct rlimit limit;

  return getrlimit (resource, &limit) == 0 ? limit.rlim_cur : G_MAXSIZE;
}

static gsize
get_control_group_limit (void)
{
  g_autofree char *group = NULL;
  gsize lowest = G_MAXSIZE;

  if (!g_file_get_contents ("/proc/self/cgroup", &group, NULL, NULL) ||
      !g_str_has_prefix (group, "0::/"))
    return lowest;

  /* The limit of every group above ours binds too. */
  for (char *end = group + strcspn (group, "\n"); end != NULL; end = strrchr (group, '/'))
    {
      *end = '\0';

      g_autofree char *path = g_strconcat ("/sys/fs/cgroup", group + 3, "/memory.max", NULL);
      g_autofree char *text = NULL;

      if (g_file_get_contents (path, &text, NULL, NULL) && g_ascii_isdigit (*text))
        lowest = MIN (lowest, g_ascii_strtoull (text, NULL, 10));
    }
  return lowest;
}

gsize
life_default_memory_budget (void)
{
  static gsize budget;

  if (g_once_init_enter (&budget))
    {
      gsize machine = (gsize) sysconf (_SC_PHYS_PAGES) * sysconf (_SC_PAGESIZE);
      gsize process = MIN (get_resource_limit (RLIMIT_AS), get_resource_limit (RLIMIT_DATA));

      /* The other half of a limit is for boards, stacks and libraries. */
      process = MIN (process, get_control_group_limit ()) / 2;
      g_once_init_leave (&budget, CLAMP (MIN (machine / 4, process), 1, DEFAULT_MEMORY_MAX));
    }
  return budget;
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
    budget.memory = life_default_memory_budget ();
  if (budget.threads == 0)
    budget.threads = g_get_num_processors ();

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
life_strategy_fail_out_of_memory (const LifeStrategy *self, gsize budget, GError **error)
{
  g_autofree char *size = g_format_size_full (budget, G_FORMAT_SIZE_IEC_UNITS);

  g_set_error (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
               /* Translators: the name of a strategy, and an amount such as "4.0 GiB". */
               _ ("%s ran out of memory for this pattern (its budget is %s)"), _ (self->label),
               size);
  return FALSE;
}
