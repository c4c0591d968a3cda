/* What repeats goes back by its period. What does not is cut into islands, ever more finely, and
 * each is tried alone. Unlike a census, this parts ships that will touch in the next generation,
 * which is how a synthesis is published. The result is then run, to see that it is right. */

#include "engine/editor/life-rewind.h"

#include "engine/analysis/life-cycle.h"
#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/board/life-board-edit.h"
#include "engine/editor/life-island.h"
#include "engine/strategies/table/life-strategy-table.h"

/* The longest periods that are looked for. */
#define WHOLE_PERIOD_MAX 4096
#define ISLAND_PERIOD_MAX 256

#define WIDEST_RANGE 8

typedef struct
{
  guint64 generations;
  LifeLookahead lookahead;
  LifeBoard *earlier; /* of the parts so far */
} Rewinding;

static gboolean
refuse (const char *message, GError **error)
{
  g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT, message);
  return FALSE;
}

static gboolean
add_earlier_phase (Rewinding *self, const LifeCycle *cycle, GError **error)
{
  guint64 periods = (self->generations + cycle->period - 1) / cycle->period;
  g_autoptr (LifeBoard) phase = life_lookahead_advance (
    &self->lookahead, cycle->first, periods * cycle->period - self->generations, error);

  if (phase == NULL)
    return FALSE;

  g_autoptr (LifeBoard) others = self->earlier;

  self->earlier = life_board_overlay (others, phase, -(gint64) periods * cycle->dx,
                                      -(gint64) periods * cycle->dy);
  return TRUE;
}

/* Adds the cells to the earlier ones if they repeat, and else to those that are left. */
static gboolean
sort (Rewinding *self, LifeBoard *cells, LifeBoard **left, GError **error)
{
  g_auto (LifeCycle) cycle = { 0 };

  if (!life_cycle_find (&cycle, cells, &self->lookahead, error))
    return FALSE;
  if (cycle.first != NULL && life_board_get_generation (cycle.first) == 0)
    return add_earlier_phase (self, &cycle, error);

  g_autoptr (LifeBoard) others = *left;

  *left = life_board_overlay (others, cells, 0, 0);
  return TRUE;
}

/* Replaces *left with the islands of it that do not repeat. */
static gboolean
sort_islands (Rewinding *self, gint64 range, LifeBoard **left, GError **error)
{
  g_autoptr (LifeBoard) rest = *left;
  LifePoint cell;

  *left = life_board_erase (rest, LIFE_RECT_EVERYWHERE);
  while (life_island_find_cell (rest, life_board_get_box (rest), &cell))
    {
      g_autoptr (LifeBoard) island =
        life_island_take (rest, cell, range, self->lookahead.progress, error);

      if (island == NULL || !sort (self, island, left, error))
        return FALSE;

      g_autoptr (LifeBoard) before = rest;

      rest = life_board_overlay_exclusively (before, island, 0, 0);
    }
  return TRUE;
}

static gboolean
check_result (Rewinding *self, LifeBoard *board, GError **error)
{
  g_autoptr (LifeBoard) later =
    life_lookahead_advance (&self->lookahead, self->earlier, self->generations, error);

  if (later == NULL)
    return FALSE;

  g_autoptr (LifeBoard) got = life_board_without_marks (later);
  g_autoptr (LifeBoard) wanted = life_board_without_marks (board);

  return life_board_same_cells (got, wanted) ||
         refuse (_ ("These objects cannot go back that far, since they would have met"), error);
}

static gboolean
rewind_parts (Rewinding *self, LifeBoard *board, GError **error)
{
  g_autoptr (LifeBoard) left = life_board_ref (self->earlier);

  if (!sort (self, board, &left, error))
    return FALSE;
  if (life_board_count_cells (left) == 0)
    return TRUE;

  self->lookahead.generations = ISLAND_PERIOD_MAX;
  for (gint64 range = WIDEST_RANGE;
       range > 0 && life_board_count_cells (left) < LIFE_ISLAND_CELLS_MAX; range /= 2)
    if (!sort_islands (self, range, &left, error))
      return FALSE;

  if (life_board_get_population (left) > 0)
    return refuse (
      _ (
        "Only still lifes, oscillators and spaceships can go back further than they were advanced"),
      error);
  return check_result (self, board, error);
}

LifeBoard *
life_rewind (LifeBoard *board, guint64 generations, LifeProgress *progress, GError **error)
{
  Rewinding self = { generations,
                     { life_strategy_get_default (), .generations = WHOLE_PERIOD_MAX,
                       .progress = progress },
                     life_board_erase (board, LIFE_RECT_EVERYWHERE) };

  if (!rewind_parts (&self, board, error))
    g_clear_pointer (&self.earlier, life_board_unref);
  return self.earlier;
}
