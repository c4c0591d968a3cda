#include "engine/walkthrough/trace/life-scope.h"

#include "engine/board/life-board-read.h"

#define CELL_EXCERPT_SIDE 5
#define BOARD_EXCERPT_SIDE 9
#define EMPTY_PLANE ((LifeRect){ -2, -2, 5, 5 })

static gboolean
fits (LifeRect area)
{
  return area.width <= LIFE_SCOPE_SIDE_MAX && area.height <= LIFE_SCOPE_SIDE_MAX;
}

LifeScope
life_scope_of_area (LifeBoard *board, LifeRect area)
{
  LifeRect bounds = life_edges_get_bounds (life_board_get_edges (board));

  area = life_rect_center (area, CLAMP (area.width, 1, MIN (bounds.width, LIFE_SCOPE_SIDE_MAX)),
                           CLAMP (area.height, 1, MIN (bounds.height, LIFE_SCOPE_SIDE_MAX)));
  area.x = CLAMP (area.x, bounds.x, bounds.x + bounds.width - area.width);
  area.y = CLAMP (area.y, bounds.y, bounds.y + bounds.height - area.height);
  return (LifeScope){ area, TRUE };
}

static LifeScope
excerpt_around (LifeBoard *board, LifePoint cell, int side)
{
  return life_scope_of_area (board, life_rect_grow ((LifeRect){ cell.x, cell.y, 1, 1 }, side / 2));
}

LifeScope
life_scope_around_cell (LifeBoard *board, LifePoint cell)
{
  return excerpt_around (board, cell, CELL_EXCERPT_SIDE);
}

static gboolean
take_corner (LifePoint corner, const LifeNode *leaf, gpointer data)
{
  *(LifePoint *) data = corner;
  return FALSE;
}

static gboolean
take_cell (const LifeCellRun *run, gpointer data)
{
  *(LifePoint *) data = (LifePoint){ run->x, run->y };
  return FALSE;
}

/* From the middle of the pattern if there is life there. Visits one leaf, however many there are.
 */
static LifePoint
find_live_cell (LifeBoard *board)
{
  LifeRect box = life_board_get_box (board);
  LifePoint found = { box.x, box.y };

  if (life_board_foreach_leaf (board, life_rect_center (box, LIFE_LEAF_SIZE, LIFE_LEAF_SIZE),
                               take_corner, &found))
    life_board_foreach_leaf (board, box, take_corner, &found);

  life_board_foreach_run (board, (LifeRect){ found.x, found.y, LIFE_LEAF_SIZE, LIFE_LEAF_SIZE },
                          take_cell, &found);
  return found;
}

LifeScope
life_scope_for_board (LifeBoard *board)
{
  LifeEdges edges = life_board_get_edges (board);
  LifeRect box = life_board_get_box (board);
  LifeRect pattern = life_rect_is_empty (box) ? EMPTY_PLANE : life_rect_grow (box, 1);
  LifeRect whole = life_edges_are_finite (edges) ? life_edges_get_bounds (edges) : pattern;

  if (fits (whole) && life_rect_contains (LIFE_RECT_EVERYWHERE, whole))
    return (LifeScope){ whole, FALSE };
  if (fits (pattern))
    return life_scope_of_area (board, pattern);
  return excerpt_around (board, find_live_cell (board), BOARD_EXCERPT_SIDE);
}
