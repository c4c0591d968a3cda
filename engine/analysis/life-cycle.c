/* A cycle closes within n generations exactly when generation n repeats an earlier one. So the
 * search leaps to n, at the strategy's full speed, and then runs from the start again looking for
 * that one board. n grows from round to round. No history is kept, and no hash stands in for cells.
 */

#include "engine/analysis/life-cycle.h"

#include "engine/board/life-board-edit.h"

#define HORIZON_GROWTH 4

/* Marks may be boundary cells, which stay where they are. */
static gboolean
has_marks (LifeBoard *board)
{
  return life_rule_has (life_board_get_rule (board), LIFE_FEATURE_HISTORY);
}

/* How far the cells have moved, if b repeats a. */
static LifePoint
find_offset (LifeBoard *a, LifeBoard *b)
{
  LifeRect from = life_board_get_extent (a), to = life_board_get_extent (b);

  return has_marks (a) ? (LifePoint){ 0 } : (LifePoint){ to.x - from.x, to.y - from.y };
}

static gboolean
repeats (LifeBoard *a, LifeBoard *b)
{
  LifeCount population = life_board_get_population (a);

  if (population == 0 || population != life_board_get_population (b))
    return population == life_board_get_population (b);

  LifePoint offset = find_offset (a, b);
  g_autoptr (LifeBoard) earlier = life_board_without_marks (a);
  g_autoptr (LifeBoard) later = life_board_without_marks (b);
  LifeRect box = life_rect_move (life_board_get_box (earlier), offset.x, offset.y);

  if (!life_rect_equal (box, life_board_get_box (later)))
    return FALSE;

  g_autoptr (LifeBoard) moved = life_board_translate (earlier, offset.x, offset.y);

  return life_board_repeats (moved, later);
}

static guint64
generations_between (LifeBoard *earlier, LifeBoard *later)
{
  return life_board_get_generation (later) - life_board_get_generation (earlier);
}

LifeBoard *
life_search_advance (const LifeSearch *self, LifeBoard *board, guint64 generations, GError **error)
{
  if (life_progress_is_cancelled (self->progress, error))
    return NULL;
  return life_strategy_advance (self->strategy, board, generations, self->budget, self->progress,
                                error);
}

/* A box grows by at most a cell on each side in a generation. So whatever sends out gliders is
 * searched in long leaps. */
static guint64
soonest_match (LifeBoard *board, LifeBoard *target)
{
  LifeRect box = life_board_get_box (board), wanted = life_board_get_box (target);
  gint64 lacking = MAX (wanted.width - box.width, wanted.height - box.height);

  if (has_marks (board) || !life_edges_are_unbounded (life_board_get_edges (board)))
    return 1;
  return MAX ((lacking + 1) / 2, 1);
}

/* The first board after from that repeats target, which the caller knows to come. */
static LifeBoard *
run_until (LifeBoard *from, LifeBoard *target, const LifeSearch *search, GError **error)
{
  g_autoptr (LifeRun) run =
    life_run_new (search->strategy, from, search->budget, search->progress, error);
  g_autoptr (LifeBoard) board = life_board_ref (from);

  while (run != NULL && !life_progress_is_cancelled (search->progress, error) &&
         life_run_advance (run, soonest_match (board, target), search->progress, error))
    {
      life_board_unref (board);
      board = life_run_get_board (run, error);
      if (board == NULL || repeats (board, target))
        return g_steal_pointer (&board);
    }
  return NULL;
}

/* Bisects between a board from before the cycle, or its first, and one that is in it. */
LifeBoard *
life_cycle_find_first (
  LifeBoard *start, LifeBoard *member, guint64 period, const LifeSearch *search, GError **error)
{
  g_autoptr (LifeBoard) inside = life_board_ref (member);
  g_autoptr (LifeBoard) outside = life_board_ref (start);
  guint64 passed = 0; /* 1 once outside is known to come before the cycle */

  while (generations_between (outside, inside) > passed)
    {
      g_autoptr (LifeBoard) middle = life_search_advance (
        search, outside, passed * generations_between (outside, inside) / 2, error);
      g_autoptr (LifeBoard) again =
        middle != NULL ? life_search_advance (search, middle, period, error) : NULL;

      if (again == NULL)
        return NULL;
      life_board_assign (repeats (middle, again) ? &inside : &outside, middle);
      passed = 1;
    }
  return g_steal_pointer (&inside);
}

static gboolean
measure (
  LifeCycle *cycle, LifeBoard *start, LifeBoard *member, const LifeSearch *search, GError **error)
{
  g_autoptr (LifeBoard) again = run_until (member, member, search, error);

  if (again == NULL)
    return FALSE;

  cycle->period = generations_between (member, again);
  cycle->dx = find_offset (member, again).x;
  cycle->dy = find_offset (member, again).y;
  cycle->first = life_cycle_find_first (start, member, cycle->period, search, error);
  return cycle->first != NULL;
}

/* Looks for target among the boards from start on. It is its own match if there is no other. */
static gboolean
search_round (
  LifeCycle *cycle, LifeBoard *start, LifeBoard *target, const LifeSearch *search, GError **error)
{
  /* What has died stays dead, so there is no need to see it twice. */
  if (life_board_get_population (target) == 0)
    return measure (cycle, start, target, search, error);

  g_autoptr (LifeBoard) match =
    repeats (start, target) ? life_board_ref (start) : run_until (start, target, search, error);

  if (match == NULL)
    return FALSE;
  if (generations_between (match, target) > 0)
    return measure (cycle, start, match, search, error);

  cycle->searched = generations_between (start, target);
  return TRUE;
}

gboolean
life_cycle_find (LifeCycle *cycle, LifeBoard *board, const LifeSearch *search, GError **error)
{
  guint64 limit =
    MIN (search->generations, LIFE_GENERATION_MAX - life_board_get_generation (board));
  g_autoptr (LifeBoard) target = life_board_ref (board);

  if (life_board_get_population (board) == 0)
    {
      *cycle = (LifeCycle){ life_board_ref (board), .period = 1 };
      return TRUE;
    }

  while (cycle->first == NULL && cycle->searched < limit)
    {
      guint64 horizon = CLAMP (cycle->searched * HORIZON_GROWTH, 1, limit);
      g_autoptr (LifeBoard) previous = target;

      target = life_search_advance (search, previous,
                                    horizon - generations_between (board, previous), error);
      if (target == NULL || !search_round (cycle, board, target, search, error))
        return FALSE;
      life_progress_set_fraction (search->progress, (double) horizon / (double) limit);
    }
  return TRUE;
}

void
life_cycle_clear (LifeCycle *self)
{
  g_clear_pointer (&self->first, life_board_unref);
}
