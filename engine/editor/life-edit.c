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
    case LIFE_EDIT_LINE:
      return life_board_draw_line (board, self->from, self->target, TRUE);
    }
  g_return_val_if_reached (life_board_ref (board));
}

gboolean
life_edit_is_quick (const LifeEdit *self, LifeBoard *board)
{
  LifeCount cells = life_board_get_population (board);

  if (self->kind == LIFE_EDIT_FILL)
    cells += (LifeCount) self->area.width * self->area.height;
  else if (self->kind == LIFE_EDIT_PLACE)
    cells += life_board_get_population (self->cells);
  else if (self->kind == LIFE_EDIT_LINE)
    cells += life_cell_distance (self->from, self->target);
  return cells <= QUICK_CELLS;
}

const char *
life_edit_get_label (const LifeEdit *self)
{
  return self->kind == LIFE_EDIT_FILL ? _ ("Filling with random cells") : _ ("Editing the board");
}
