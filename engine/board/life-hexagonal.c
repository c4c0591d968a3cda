#include "engine/board/life-hexagonal.h"

#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/board/life-board-builder.h"
#include "engine/board/life-board-edit.h"
#include "engine/board/life-board-read.h"

#define CELLS_MAX 250000

typedef struct
{
  LifeBoardBuilder *builder;
  LifeTransform transform;
} HexagonalTurn;

static LifePoint
turn (LifeTransform transform, gint64 x, gint64 y)
{
  switch (transform)
    {
    case LIFE_TRANSFORM_ROTATE_RIGHT:
      return (LifePoint){ x - y, x };
    case LIFE_TRANSFORM_ROTATE_LEFT:
      return (LifePoint){ y, y - x };
    case LIFE_TRANSFORM_FLIP_X:
      return (LifePoint){ y - x, y };
    case LIFE_TRANSFORM_FLIP_Y:
      return (LifePoint){ x - y, -y };
    default:
      g_return_val_if_reached (((LifePoint){ x, y }));
    }
}

static gboolean
turn_run (const LifeCellRun *run, gpointer data)
{
  const HexagonalTurn *self = data;

  for (gint64 x = run->x; x < run->x + run->length; x++)
    {
      LifePoint to = turn (self->transform, x, run->y);

      if (!life_board_builder_add_run (self->builder, to.x, to.y, 1, run->state))
        return FALSE;
    }
  return TRUE;
}

static LifeBoard *
move_to_origin (LifeBoard *board)
{
  return life_board_copy_area (board, life_board_get_box (board));
}

LifeBoard *
life_hexagonal_transform (LifeBoard *board, LifeTransform transform, GError **error)
{
  if (life_board_count_cells (board) > CELLS_MAX)
    {
      g_set_error_literal (
        error, LIFE_ERROR, LIFE_ERROR_LIMIT,
        _ ("Under a hexagonal rule, at most 250,000 cells can be turned or flipped"));
      return NULL;
    }

  g_autoptr (LifeBoard) cells = move_to_origin (board);
  g_autoptr (LifeBoardBuilder) builder = life_board_builder_new (NULL);

  life_board_foreach_run (cells, life_board_get_box (cells), turn_run,
                          &(HexagonalTurn){ builder, transform });

  g_autoptr (LifeBoard) turned = life_board_builder_finish (builder, life_board_get_rule (board),
                                                            life_edges_unbounded (), 0, error);

  return turned != NULL ? move_to_origin (turned) : NULL;
}
