/* Brute Force: freeze a copy, read the copy, write the board. */

#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/board/life-grid-text.h"
#include "engine/strategies/textbook/life-array-run.h"
#include "engine/strategies/textbook/life-pass.h"

#define READS_MAX (1 << 28)

LIFE_INLINE void
freeze_cell (const LifeCellArray *array, LifeCell cell, LifeObserver *observer)
{
  life_pass_write (array->copy, cell, life_pass_read (array->cells, cell, observer), observer);
}

LIFE_INLINE void
update_cell (const LifeCellArray *array, LifeCell cell, LifeObserver *observer)
{
  life_pass_write_next (array, array->copy, cell, observer);
}

LIFE_INLINE void
restore_cell (const LifeCellArray *array, LifeCell cell, LifeObserver *observer)
{
  array->cells[cell.index] = array->copy[cell.index];
}

LIFE_DEFINE_PASS (freeze, freeze_cell)
LIFE_DEFINE_PASS (update, update_cell)
LIFE_DEFINE_PASS (restore, restore_cell)

const LifeAlgorithm life_algorithm_brute_force = {
  .freeze = freeze,
  .update = update,
  .restore = restore,
  .stored = { [LIFE_FATE_BORN] = 1, [LIFE_FATE_SURVIVES] = 1 },
};

/* A cell of the copy, or what is read in its place beyond an edge. */
static guint
read_state (const LifeCellArray *array, LifePoint cell)
{
  LifeRect area = array->area;

  if (!life_rect_has_cell (area, cell.x, cell.y) &&
      (!life_edges_resolve (array->edges, &cell) || !life_rect_has_cell (area, cell.x, cell.y)))
    return LIFE_STATE_DEAD;
  return array->copy[(cell.y - area.y) * area.width + cell.x - area.x];
}

/* Where a count will not do, the rule is shown all the cells within its reach. */
static void
update_by_asking (const LifeCellArray *array, LifeRect part, LifeObserver *observer)
{
  gint64 reach = life_rule_get_reach (array->rule), side = 2 * reach + 1;
  gboolean is_triangle = life_rule_has (array->rule, LIFE_FEATURE_TRIANGULAR);
  g_autofree guint8 *square = g_malloc (side * side);

  LIFE_FOR_CELLS (cell, part)
    {
      LifePoint middle = { array->area.x + cell.x, array->area.y + cell.y };
      guint8 *next = square;

      LIFE_FOR_CELLS (near, ((LifeRect){ middle.x - reach, middle.y - reach, side, side }))
        *next++ = read_state (array, near);
      array->cells[cell.y * array->columns + cell.x] = life_rule_next_state (
        array->rule,
        (LifeSurroundings){ square + side * side / 2, side,
                            is_triangle && life_edges_is_odd (array->edges, middle.x, middle.y),
                            array->generation });
    }
}

static const LifeAlgorithm by_asking = { .freeze = freeze,
                                         .update = update_by_asking,
                                         .restore = restore };

/* Under a long range, one generation of a small board could take hours. */
static gboolean
check_reads (LifeBoard *board, GError **error)
{
  gint64 reach = life_rule_get_reach (life_board_get_rule (board)), side = 2 * reach + 1;
  LifeRect area = life_edges_frame (life_board_get_edges (board),
                                    life_rect_grow (life_board_get_box (board), reach));

  if (reach == 1 || (LifeCount) area.width * area.height * side * side <= READS_MAX)
    return TRUE;

  g_set_error_literal (
    error, LIFE_ERROR, LIFE_ERROR_LIMIT,
    _ ("Brute Force would read more than 2^28 neighbors for each generation of this board"));
  return FALSE;
}

static gboolean
can_run (LifeBoard *board, GError **error)
{
  return life_board_check_grid (board, error) && life_array_run_fits (board, error) &&
         check_reads (board, error);
}

static LifeRun *
load (LifeBoard *board, LifeBudget budget, LifeProgress *progress, GError **error)
{
  return life_array_run_new (&life_strategy_brute_force,
                             life_board_get_features (board) == 0 ? &life_algorithm_brute_force
                                                                  : &by_asking,
                             board, budget, error);
}

const LifeStrategy life_strategy_brute_force = {
  .id = "brute-force",
  .label = N_ ("Brute Force"),
  .can_run = can_run,
  .load = load,
  .advance = life_array_run_advance,
  .get_board = life_array_run_get_board,
  .free = life_array_run_free,
  .features = LIFE_FEATURES_TWO_STATE | LIFE_FEATURE_GENERATIONS | LIFE_FEATURE_HISTORY |
              LIFE_FEATURE_SUPER | LIFE_FEATURE_INVESTIGATOR | LIFE_FEATURE_TABLE |
              LIFE_FEATURE_RANGE | LIFE_FEATURE_TRIANGULAR | LIFE_FEATURES_GRIDS,
};
