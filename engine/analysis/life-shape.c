#include "engine/analysis/life-shape.h"

#include "engine/board/life-board-edit.h"

static LifeBoard *
copy_to_origin (LifeBoard *board)
{
  return life_board_copy_area (board, life_board_get_box (board));
}

gboolean
life_shape_equal (LifeBoard *a, LifeBoard *b)
{
  LifeRect box_a = life_board_get_box (a), box_b = life_board_get_box (b);

  if (life_board_count_cells (a) != life_board_count_cells (b) || box_a.width != box_b.width ||
      box_a.height != box_b.height)
    return FALSE;

  g_autoptr (LifeBoard) shape_a = copy_to_origin (a);
  g_autoptr (LifeBoard) shape_b = copy_to_origin (b);

  return life_board_same_cells (shape_a, shape_b);
}

gboolean
life_shape_congruent (LifeBoard *a, LifeBoard *b)
{
  if (life_board_count_cells (a) != life_board_count_cells (b))
    return FALSE;

  g_autoptr (LifeBoard) shape = copy_to_origin (a);

  for (LifeTransform transform = 0; transform < LIFE_N_TRANSFORMS; transform++)
    {
      g_autoptr (LifeBoard) turned =
        life_board_transform (shape, life_board_get_box (shape), transform);

      if (life_shape_equal (turned, b))
        return TRUE;
    }
  return FALSE;
}
