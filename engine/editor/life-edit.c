#include "engine/editor/life-edit.h"

#include <glib/gi18n.h>

/* Even if each has a leaf to itself, this many cells are edited in a few milliseconds. */
#define QUICK_CELLS 4096

gint64
life_cell_distance (LifePoint a, LifePoint b)
{
  return MAX (ABS (a.x - b.x), ABS (a.y - b.y));
}

static LifeBoard *
place (const LifeEdit *self, LifeBoard *board, LifeBoard *cells)
{
  g_autoptr (LifeBoard) erased = life_board_erase (board, self->area);

  return life_board_overlay (erased, cells, self->target.x, self->target.y);
}

static LifeBoard *
transform (const LifeEdit *self, LifeBoard *board)
{
  LifeRect whole = { 0, 0, self->area.width, self->area.height };
  g_autoptr (LifeBoard) cells = life_board_copy_area (board, self->area);
  g_autoptr (LifeBoard) turned = life_board_transform (cells, whole, self->transform);

  return place (self, board, turned);
}

static LifeBoard *
draw_path (const LifeEdit *self, LifeBoard *board)
{
  const LifePoint *points = &g_array_index (self->path, LifePoint, 0);
  LifeBoard *drawn = life_board_ref (board);

  /* The rule may have changed while the edit waited. */
  guint state = self->state < life_rule_get_n_states (life_board_get_rule (board))
                  ? self->state
                  : LIFE_STATE_ALIVE;

  for (guint i = 1; i < self->path->len; i++)
    if (life_cell_distance (points[i - 1], points[i]) <= LIFE_SIDE_MAX)
      {
        g_autoptr (LifeBoard) before = drawn;

        drawn = life_board_draw_line (before, points[i - 1], points[i], state);
      }
  return drawn;
}

static LifeBoard *
set_rule_and_edges (const LifeEdit *self, LifeBoard *board)
{
  g_autoptr (LifeBoard) bounded = life_board_with_edges (board, self->edges);

  return life_board_with_rule (bounded, self->rule);
}

LifeBoard *
life_edit_apply (const LifeEdit *self, LifeBoard *board, LifeProgress *progress, GError **error)
{
  switch (self->kind)
    {
    case LIFE_EDIT_ERASE:
      return life_board_erase (board, self->area);
    case LIFE_EDIT_CROP:
      return life_board_crop (board, self->area);
    case LIFE_EDIT_FILL:
      return life_board_fill_random (board, self->area, self->density, self->seed, progress, error);
    case LIFE_EDIT_TRANSFORM:
      return transform (self, board);
    case LIFE_EDIT_PLACE:
      return place (self, board, self->cells);
    case LIFE_EDIT_PATH:
      return draw_path (self, board);
    case LIFE_EDIT_CLEAR:
      return life_board_new (life_board_get_rule (board), life_board_get_edges (board));
    case LIFE_EDIT_RULE:
      return life_board_with_rule (board, self->rule);
    case LIFE_EDIT_EDGES:
      return life_board_with_edges (board, self->edges);
    case LIFE_EDIT_RULE_AND_EDGES:
      return set_rule_and_edges (self, board);
    }
  g_return_val_if_reached (life_board_ref (board));
}

gboolean
life_edit_is_quick (const LifeEdit *self, LifeBoard *board)
{
  LifeCount cells = life_board_count_cells (board);

  gboolean sets_rule = self->kind == LIFE_EDIT_RULE || self->kind == LIFE_EDIT_RULE_AND_EDGES;

  if (self->kind == LIFE_EDIT_CLEAR || self->kind == LIFE_EDIT_EDGES ||
      (sets_rule && life_board_get_top_state (board) <= LIFE_STATE_ALIVE))
    return TRUE;

  if (self->kind == LIFE_EDIT_FILL)
    cells += (LifeCount) self->area.width * self->area.height;
  else if (self->kind == LIFE_EDIT_PLACE)
    cells += life_board_count_cells (self->cells);
  else if (self->kind == LIFE_EDIT_PATH)
    for (guint i = 1; i < self->path->len; i++)
      cells += life_cell_distance (g_array_index (self->path, LifePoint, i - 1),
                                   g_array_index (self->path, LifePoint, i));
  return cells <= QUICK_CELLS;
}

const char *
life_edit_get_label (const LifeEdit *self)
{
  return self->kind == LIFE_EDIT_FILL ? _ ("Filling with random cells") : _ ("Editing the board");
}
