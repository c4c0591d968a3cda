#include "engine/api/lf-private.h"
#include "engine/base/life-i18n.h"
#include "engine/strategies/table/life-strategy-table.h"

#define THREADS_MAX 1024

struct _LfRun
{
  GObject parent_instance;

  const LifeStrategy *strategy;

  GMutex mutex; /* for the rest */
  LifeBudget budget;
  LifeBoard *board; /* as last given or taken */
  LifeRun *run;     /* NULL until it advances */
  gboolean has_new_budget;
};

G_DEFINE_FINAL_TYPE (LfRun, lf_run, G_TYPE_OBJECT)

static void
lf_run_finalize (GObject *object)
{
  LfRun *self = LF_RUN (object);

  g_clear_pointer (&self->run, life_run_free);
  life_board_unref (self->board);
  g_mutex_clear (&self->mutex);

  G_OBJECT_CLASS (lf_run_parent_class)->finalize (object);
}

static void
lf_run_class_init (LfRunClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = lf_run_finalize;
}

/* A binding may make one without lf_run_new(). */
static void
lf_run_init (LfRun *self)
{
  g_mutex_init (&self->mutex);
  self->strategy = life_strategy_get_default ();
  self->board = lf_board_unwrap (lf_board_new (NULL));
}

LfRun *
lf_run_new (LfBoard *board, const char *strategy, GError **error)
{
  g_return_val_if_fail (board != NULL, NULL);

  g_autoptr (LfRun) self = g_object_new (LF_TYPE_RUN, NULL);

  if (strategy != NULL && (self->strategy = life_strategy_find (strategy)) == NULL)
    {
      g_autofree char *known = life_strategies_list ();

      return lf_fail (error, LF_ERROR_MALFORMED, _ ("There is no strategy “%s”. Choose from: %s"),
                      strategy, known);
    }

  life_board_assign (&self->board, lf_board_unwrap (board));
  return g_steal_pointer (&self);
}

void
lf_run_set_limits (LfRun *self, guint threads, guint64 memory)
{
  g_return_if_fail (LF_IS_RUN (self));

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  self->budget = (LifeBudget){ memory, MIN (threads, THREADS_MAX) };
  self->has_new_budget = TRUE;
}

static gboolean
update_board (LfRun *self, GError **error)
{
  if (self->run == NULL || self->run->generation == life_board_get_generation (self->board))
    return TRUE;

  g_autoptr (LifeBoard) board = life_run_get_board (self->run, error);

  if (board != NULL)
    life_board_assign (&self->board, board);
  return board != NULL;
}

static gboolean
load (LfRun *self, LifeProgress *progress, GError **error)
{
  if (self->run != NULL && !self->has_new_budget)
    return TRUE;
  if (!update_board (self, error))
    return FALSE;

  g_clear_pointer (&self->run, life_run_free);
  self->run = life_run_new (self->strategy, self->board, self->budget, progress, error);
  self->has_new_budget = FALSE;
  return self->run != NULL;
}

gboolean
lf_run_advance (LfRun *self, guint64 generations, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (LF_IS_RUN (self), FALSE);

  g_autoptr (LifeProgress) progress = life_progress_obtain (cancellable);
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return generations == 0 || (load (self, progress, error) &&
                              life_run_advance (self->run, generations, progress, error));
}

LfBoard *
lf_run_dup_board (LfRun *self, GError **error)
{
  g_return_val_if_fail (LF_IS_RUN (self), NULL);

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return update_board (self, error) ? lf_board_wrap (life_board_ref (self->board)) : NULL;
}

static LifeLookahead
look_ahead (LfRun *self, guint64 generations, LifeProgress *progress)
{
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&self->mutex);

  return (LifeLookahead){ self->strategy, self->budget, MIN (generations, LIFE_GENERATION_MAX),
                          progress };
}

LfIdentity *
lf_run_identify (LfRun *self, guint64 generations, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (LF_IS_RUN (self), NULL);

  g_autoptr (LifeProgress) progress = life_progress_obtain (cancellable);
  g_autoptr (LfBoard) board = lf_run_dup_board (self, error);
  LifeLookahead lookahead = look_ahead (self, generations, progress);

  return board != NULL ? lf_identity_find (lf_board_unwrap (board), &lookahead, error) : NULL;
}

LfCensus *
lf_run_take_census (LfRun *self, guint64 generations, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (LF_IS_RUN (self), NULL);

  g_autoptr (LifeProgress) progress = life_progress_obtain (cancellable);
  g_autoptr (LfBoard) board = lf_run_dup_board (self, error);
  LifeLookahead lookahead = look_ahead (self, generations, progress);

  return board != NULL ? lf_census_take (lf_board_unwrap (board), &lookahead, error) : NULL;
}
