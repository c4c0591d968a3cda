#include "engine/board/life-symmetry-group.h"

#include "engine/board/life-board-builder.h"
#include "engine/board/life-board-edit.h"

LifeRect
life_symmetry_group_fit (LifeSymmetryGroup self, LifeRect area)
{
  gint64 side = MIN (area.width, area.height);

  return self >> LIFE_TRANSFORM_TRANSPOSE != 0 ? life_rect_center (area, side, side) : area;
}

/* The cells of area that are on its diagonal, or above it. */
static LifeBoard *
make_triangle (LifeBoard *board, LifeRect area, LifeProgress *progress, GError **error)
{
  g_autoptr (LifeBoardBuilder) builder = life_board_builder_new (NULL);

  for (gint64 y = 0; y < area.height; y++)
    {
      if (life_progress_is_cancelled (progress, error))
        return NULL;
      for (gint64 x = y; x < area.width; x++)
        if (life_board_get_cell (board, area.x + x, area.y + y))
          life_board_builder_add_bits (builder, area.x + x, area.y + y, 1);
    }
  return life_board_builder_finish (builder, life_board_get_rule (board), life_edges_unbounded (),
                                    0, error);
}

static LifeBoard *
take_part (
  LifeSymmetryGroup self, LifeBoard *board, LifeRect area, LifeProgress *progress, GError **error)
{
  LifeRect top = { area.x, area.y, area.width, (area.height + 1) / 2 };
  LifeRect corner = { area.x, area.y, (area.width + 1) / 2, top.height };

  if (self == LIFE_GROUP_DIAGONAL || self == LIFE_GROUP_FOUR_MIRRORS)
    return make_triangle (board, self == LIFE_GROUP_DIAGONAL ? area : corner, progress, error);
  if (self == LIFE_GROUP_MIRROR || self == LIFE_GROUP_TWO_MIRRORS)
    return life_board_crop (board, self == LIFE_GROUP_MIRROR ? top : corner);

  /* A turn takes one half of a middle row or column to the other. */
  g_autoptr (LifeBoard) part = life_board_crop (board, self == LIFE_GROUP_HALF_TURN ? top : corner);
  LifeRect twice = self == LIFE_GROUP_HALF_TURN
                     ? (LifeRect){ area.x, area.y + area.height / 2, area.width / 2, 1 }
                     : (LifeRect){ area.x + area.width / 2, area.y, 1, area.height / 2 };

  return life_board_erase (part, twice);
}

LifeBoard *
life_symmetry_group_apply (
  LifeSymmetryGroup self, LifeBoard *board, LifeRect area, LifeProgress *progress, GError **error)
{
  if (self == LIFE_GROUP_NONE)
    return life_board_ref (board);

  g_autoptr (LifeBoard) part = take_part (self, board, area, progress, error);
  LifeBoard *whole = part != NULL ? life_board_erase (board, area) : NULL;

  for (LifeTransform transform = 0; whole != NULL && transform < LIFE_N_TRANSFORMS; transform++)
    if (self >> transform & 1)
      {
        g_autoptr (LifeBoard) image = life_board_transform (part, area, transform);
        g_autoptr (LifeBoard) before = whole;

        whole = life_board_overlay (before, image, 0, 0);
      }
  return whole;
}
