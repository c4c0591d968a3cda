/* Many cells at once, into a board and out of it. */

#include "engine/api/lf-private.h"
#include "engine/base/life-i18n.h"
#include "engine/board/life-board-builder.h"
#include "engine/board/life-board-edit.h"
#include "engine/board/life-board-read.h"

#define BYTES_MAX (1 << 30)
#define CELLS_MAX (1 << 26)

static gboolean
check_state (LifeRule *rule, gint64 state, GError **error)
{
  if (state >= 0 && state < life_rule_get_n_states (rule))
    return TRUE;

  g_autofree char *name = life_rule_to_string (rule);

  lf_fail (error, LF_ERROR_MALFORMED, _ ("The rule %s has no state %lld"), name, (long long) state);
  return FALSE;
}

LfBoard *
lf_board_from_bytes (GBytes *cells, gint64 width, gint64 height, LfRule *rule, GError **error)
{
  g_return_val_if_fail (cells != NULL, NULL);

  gsize size;
  const guint8 *states = g_bytes_get_data (cells, &size);
  guint8 top = 0;
  LifeRect area;

  if (!lf_rect_unwrap (&(LfRect){ 0, 0, width, height }, &area, error))
    return NULL;
  if ((LifeCount) width * height != size)
    return lf_fail (error, LF_ERROR_MALFORMED, _ ("There must be a byte for each cell"));
  for (gsize i = 0; i < size; i++)
    top = MAX (top, states[i]);
  if (!check_state (lf_rule_unwrap (rule), top, error))
    return NULL;

  g_autoptr (LifeBoardBuilder) builder = life_board_builder_new (NULL);

  if (size > 0)
    life_board_builder_add_bytes (builder, area, states, width);
  return lf_board_wrap (
    life_board_builder_finish (builder, lf_rule_unwrap (rule), life_edges_unbounded (), 0, error));
}

GBytes *
lf_board_to_bytes (LfBoard *self, const LfRect *area, GError **error)
{
  g_return_val_if_fail (self != NULL && area != NULL, NULL);

  LifeRect read;

  if (!lf_rect_unwrap (area, &read, error))
    return NULL;
  if (life_rect_is_empty (read))
    return g_bytes_new (NULL, 0);

  LifeCount size = (LifeCount) read.width * read.height;
  guint8 *cells = size <= BYTES_MAX ? g_try_malloc0 (size) : NULL;

  if (cells == NULL)
    return lf_fail (error, LF_ERROR_LIMIT, _ ("The area is too large to read. Take a part of it"));

  life_board_read_bytes (lf_board_unwrap (self), read, cells, read.width);
  return g_bytes_new_take (cells, size);
}

static gboolean
list_run (const LifeCellRun *run, gpointer data)
{
  LfCell **next = data;

  for (gint64 x = run->x; x < run->x + run->length; x++)
    *(*next)++ = (LfCell){ x, run->y, run->state };
  return TRUE;
}

GBytes *
lf_board_dup_cells (LfBoard *self, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  LifeBoard *board = lf_board_unwrap (self);
  LifeCount count = life_board_count_cells (board);
  LfCell *cells = count <= CELLS_MAX ? g_try_new (LfCell, (gsize) count + 1) : NULL, *next = cells;

  if (cells == NULL)
    return lf_fail (error, LF_ERROR_LIMIT, _ ("There are too many cells to list. Crop the board"));

  life_board_foreach_run (board, life_board_get_box (board), list_run, &next);
  return g_bytes_new_take (cells, count * sizeof *cells);
}

static gboolean
check_cell (LifeBoard *board, LfCell cell, GError **error)
{
  if (life_rect_has_cell (life_edges_get_bounds (life_board_get_edges (board)), cell.x, cell.y))
    return check_state (life_board_get_rule (board), cell.state, error);

  lf_fail (error, LF_ERROR_LIMIT, _ ("Cells would lie beyond the board’s edges"));
  return FALSE;
}

LfBoard *
lf_board_with_cells (LfBoard *self, GBytes *cells, GError **error)
{
  g_return_val_if_fail (self != NULL && cells != NULL, NULL);

  gsize size;
  const char *data = g_bytes_get_data (cells, &size);
  g_autoptr (LifeBoard) board = life_board_ref (lf_board_unwrap (self));

  if (size % sizeof (LfCell) != 0)
    return lf_fail (error, LF_ERROR_MALFORMED, _ ("There must be three numbers for each cell"));

  for (gsize at = 0; at < size; at += sizeof (LfCell))
    {
      LfCell cell;

      memcpy (&cell, data + at, sizeof cell);
      if (!check_cell (board, cell, error))
        return NULL;

      g_autoptr (LifeBoard) before = board;

      board = life_board_set_cell (before, cell.x, cell.y, cell.state);
    }
  return lf_board_wrap (g_steal_pointer (&board));
}
