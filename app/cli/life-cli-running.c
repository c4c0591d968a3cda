#include "app/cli/life-cli-running.h"

#include "app/cli/life-cli-io.h"
#include "engine/api/lf-private.h"

static LfRun *
start_run (const LifeOptions *options, LifeBoard *board, GError **error)
{
  LfRun *run = lf_run_new (lf_board_wrap (board), options->strategy, error);

  if (run != NULL)
    lf_run_set_limits (run, options->budget.threads, options->budget.memory);
  return run;
}

LfRun *
life_cli_load_run (const LifeOptions *options, GError **error)
{
  g_autoptr (LifePattern) pattern =
    life_cli_get_strategy (options, error) != NULL ? life_cli_load (options, error) : NULL;

  return pattern != NULL ? start_run (options, pattern->board, error) : NULL;
}

LifeBoard *
life_cli_advance (const LifeOptions *options, LifeBoard *board, guint64 generations, GError **error)
{
  g_autoptr (LfRun) run = start_run (options, board, error);

  return run != NULL && lf_run_advance (run, generations,
                                        life_progress_get_cancellable (options->progress), error)
           ? lf_board_unwrap (lf_run_dup_board (run, error))
           : NULL;
}
