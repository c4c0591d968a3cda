#include "engine/editor/life-island.h"

#include "engine/analysis/life-cells.h"
#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/board/life-board-builder.h"
#include "engine/board/life-board-edit.h"
#include "engine/board/life-board-read.h"

typedef struct
{
  GArray *cells;
  LifeBoardBuilder *builder;
} Island;

static gboolean
note_first (const LifeCellRun *run, gpointer cell)
{
  *(LifePoint *) cell = (LifePoint){ run->x, run->y };
  return FALSE;
}

gboolean
life_island_find_cell (LifeBoard *board, LifeRect area, LifePoint *cell)
{
  return !life_board_foreach_run (board, area, note_first, cell);
}

static gboolean
add_run (const LifeCellRun *run, gpointer data)
{
  Island *island = data;

  for (LifePoint cell = { run->x, run->y }; cell.x < run->x + run->length; cell.x++)
    g_array_append_val (island->cells, cell);
  life_board_builder_add_run (island->builder, run->x, run->y, run->length, run->state);
  return island->cells->len <= LIFE_ISLAND_CELLS_MAX;
}

LifeBoard *
life_island_take (
  LifeBoard *board, LifePoint cell, gint64 range, LifeProgress *progress, GError **error)
{
  g_autoptr (GArray) cells = life_cells_new ();
  g_autoptr (LifeBoardBuilder) builder = life_board_builder_new (board);
  g_autoptr (LifeBoard) rest = life_board_ref (board);

  g_array_append_val (cells, cell);
  for (guint i = 0; i < cells->len; i++)
    {
      LifePoint from = *life_cells_at (cells, i);
      LifeRect around = life_rect_grow (life_rect_between (from, from), range);
      guint n_known = cells->len;

      if (life_progress_is_cancelled (progress, error))
        return NULL;
      if (!life_board_foreach_run (rest, around, add_run, &(Island){ cells, builder }))
        {
          g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                               _ ("Too many cells hang together here. Drag to select them"));
          return NULL;
        }
      if (cells->len > n_known)
        {
          g_autoptr (LifeBoard) before = rest;

          rest = life_board_erase (before, around);
        }
    }
  return life_board_builder_finish (builder, life_board_get_rule (board), life_edges_unbounded (),
                                    0, error);
}
