#include "engine/analysis/life-workload.h"

#include "engine/analysis/life-settling.h"

/* After this, no further round is begun. Each takes longer than all before it. */
#define SEARCH_TIME (G_TIME_SPAN_SECOND / 3)
#define HORIZON_GROWTH 4

/* A limit ends it too. The strategies will meet that themselves, and tell of it. */
static void
find_cycle_in_time (LifeCycle *cycle, LifeBoard *board, const LifeLookahead *lookahead)
{
  gint64 deadline = g_get_monotonic_time () + SEARCH_TIME;
  LifeLookahead round = *lookahead;

  do
    round.generations = MIN (MAX (cycle->searched * HORIZON_GROWTH, 1), lookahead->generations);
  while (life_cycle_find (cycle, board, &round, NULL) && cycle->searched == round.generations &&
         cycle->searched < lookahead->generations && g_get_monotonic_time () < deadline);
}

/* A period must be computed once, unless nothing changes in it. */
static guint64
count_work (LifeBoard *board, LifeBoard *first, guint64 period, gboolean is_still)
{
  return life_board_get_generation (first) - life_board_get_generation (board) +
         (is_still ? 0 : MIN (period, LIFE_GENERATION_MAX));
}

/* Ash from which gliders fly away never repeats as a whole. */
static void
stop_at_settling (LifeWorkload *self, LifeBoard *board, const LifeLookahead *lookahead)
{
  g_auto (LifeSettling) settling = { 0 };
  LifeLookahead as_far = { lookahead->strategy, lookahead->budget, self->generations,
                           lookahead->progress };

  if (!life_edges_are_unbounded (life_board_get_edges (board)) ||
      (life_board_get_features (board) & ~LIFE_OBJECTS_FEATURES) != 0 ||
      !life_settling_find (&settling, board, &as_far, NULL) || settling.objects == NULL)
    return;

  guint64 work =
    count_work (board, settling.first, life_objects_get_period (settling.objects), FALSE);

  if (work <= self->generations)
    *self = (LifeWorkload){ work, TRUE };
}

gboolean
life_workload_find (LifeWorkload *self,
                    LifeBoard *board,
                    const LifeLookahead *lookahead,
                    GError **error)
{
  g_autoptr (LifeBoard) unmarked = life_board_without_passive_marks (board);
  g_auto (LifeCycle) cycle = { 0 };

  find_cycle_in_time (&cycle, unmarked, lookahead);
  if (cycle.first != NULL)
    {
      gboolean is_still = cycle.period == 1 && cycle.dx == 0 && cycle.dy == 0;

      *self = (LifeWorkload){ count_work (unmarked, cycle.first, cycle.period, is_still), TRUE };
    }
  else
    {
      *self = (LifeWorkload){ MAX (cycle.searched, 1) };
      stop_at_settling (self, unmarked, lookahead);
    }
  return !life_progress_is_cancelled (lookahead->progress, error);
}
