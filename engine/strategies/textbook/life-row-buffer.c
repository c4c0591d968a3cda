/* Row Buffer: a row's old values matter only until the row below it is done, so two are kept. */

#include "engine/base/life-i18n.h"
#include "engine/strategies/textbook/life-array-run.h"
#include "engine/strategies/textbook/life-pass.h"

static inline guint8 *
get_row (guint8 *rows, const LifeCellArray *array, int row)
{
  return rows + (gsize) row * array->columns;
}

static inline void
begin_row (const LifeCellArray *array, int row)
{
  if (row == 0 && array->wraps)
    memcpy (get_row (array->copy, array, LIFE_N_KEPT_ROWS), array->cells, array->columns);
  memcpy (get_row (array->copy, array, row % LIFE_N_KEPT_ROWS), get_row (array->cells, array, row),
          array->columns);
}

/* Where the old values of a row are while present is being written. NULL beyond a dead edge. */
static inline const guint8 *
find_old_row (const LifeCellArray *array, int row, int present)
{
  if (row < 0 || row == array->rows)
    {
      if (!array->wraps)
        return NULL;
      row = row < 0 ? array->rows - 1 : 0;
    }
  if (row > present)
    return get_row (array->cells, array, row);
  return get_row (array->copy, array,
                  row >= present - 1 ? row % LIFE_N_KEPT_ROWS : LIFE_N_KEPT_ROWS);
}

LIFE_INLINE void
update_cell (const LifeCellArray *array, LifeCell cell, LifeObserver *observer)
{
  const guint8 *present = get_row (array->copy, array, cell.row % LIFE_N_KEPT_ROWS);
  guint neighbors = 0;

  if (cell.column == 0)
    begin_row (array, cell.row);

  for (int down = 0; down < 3; down++)
    {
      const guint8 *row = find_old_row (array, cell.row + down - 1, cell.row);

      for (int across = 0; row != NULL && across < 3; across++)
        {
          int column = cell.column + across - 1, place = 3 * down + across;
          gboolean is_outside = column < 0 || column == array->columns;

          if (place == LIFE_PLACE_MIDDLE || (is_outside && !array->wraps))
            continue;
          if (is_outside)
            column = column < 0 ? array->columns - 1 : 0;
          neighbors += row[column];
        }
    }
  life_pass_decide (array, cell, present[cell.column], neighbors, observer);
}

LIFE_DEFINE_PASS (update, update_cell)

const LifeAlgorithm life_algorithm_row_buffer = {
  .update = update,
  .keeps_rows = TRUE,
  .stored = { [LIFE_FATE_BORN] = 1, [LIFE_FATE_SURVIVES] = 1 },
};

static LifeRun *
load (LifeBoard *board, LifeBudget budget, LifeProgress *progress, GError **error)
{
  return life_array_run_new (&life_strategy_row_buffer, &life_algorithm_row_buffer, board, budget,
                             error);
}

const LifeStrategy life_strategy_row_buffer = {
  .id = "row-buffer",
  .label = N_ ("Row Buffer"),
  .can_run = life_array_run_fits,
  .load = load,
  .advance = life_array_run_advance,
  .get_board = life_array_run_get_board,
  .free = life_array_run_free,
};
