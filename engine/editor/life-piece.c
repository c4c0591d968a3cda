#include "engine/editor/life-piece.h"

#include "engine/analysis/life-cycle.h"
#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/board/life-hexagonal.h"
#include "engine/editor/life-rewind.h"
#include "engine/strategies/table/life-strategy-table.h"

static gboolean
has_triangles (LifeBoard *board)
{
  return life_rule_has (life_board_get_rule (board), LIFE_FEATURE_TRIANGULAR);
}

/* Adds a column or a row, if the corner is a triangle that is upside down. */
static LifeRect
make_corner_even (LifeBoard *board, LifeRect area)
{
  LifeEdges edges = life_board_get_edges (board);

  if (!has_triangles (board) || !life_edges_is_odd (edges, area.x, area.y))
    return area;
  if (area.x > life_edges_get_bounds (edges).x)
    return (LifeRect){ area.x - 1, area.y, area.width + 1, area.height };
  return (LifeRect){ area.x, area.y - 1, area.width, area.height + 1 };
}

LifePiece
life_piece_take (LifeBoard *board, LifeRect area)
{
  LifeRect frame = make_corner_even (board, area);
  g_autoptr (LifeBoard) copy = life_board_copy_area (board, area);
  LifeBoard *cells = life_board_translate (copy, area.x - frame.x, area.y - frame.y);

  return (LifePiece){ cells, frame, life_board_ref (cells), { frame.x, frame.y } };
}

LifePoint
life_piece_get_way (const LifePiece *self)
{
  return (LifePoint){ self->area.x - self->home.x, self->area.y - self->home.y };
}

void
life_piece_forget_way (LifePiece *self)
{
  self->home = (LifePoint){ self->area.x, self->area.y };
  self->generations = 0;
}

LifeRect
life_piece_locate (const LifePiece *self, LifePoint corner)
{
  gboolean would_turn =
    has_triangles (self->cells) && (corner.x - self->area.x + corner.y - self->area.y) & 1;

  return (LifeRect){ corner.x - would_turn, corner.y, self->area.width, self->area.height };
}

void
life_piece_center (LifePiece *self, LifePoint cell, LifeEdges edges)
{
  self->area =
    life_rect_center (life_rect_between (cell, cell), self->area.width, self->area.height);
  self->area.x -=
    has_triangles (self->cells) && life_edges_is_odd (edges, self->area.x, self->area.y);
}

LifePiece
life_piece_copy (const LifePiece *self)
{
  return (LifePiece){ life_board_ref (self->cells), self->area, life_board_ref (self->start),
                      self->home, self->generations };
}

void
life_piece_clear (LifePiece *self)
{
  g_clear_pointer (&self->cells, life_board_unref);
  g_clear_pointer (&self->start, life_board_unref);
  self->area = (LifeRect){ 0 };
}

/* Takes over the boards, which are counted from the present corner, like frame. */
static void
reframe (LifePiece *self, LifeBoard *cells, LifeBoard *start, LifeRect frame)
{
  g_auto (LifePiece) unmoved = { cells, self->area, start };

  life_piece_clear (self);
  *self = (LifePiece){ life_board_translate (cells, -frame.x, -frame.y),
                       life_rect_move (frame, unmoved.area.x, unmoved.area.y),
                       life_board_translate (start, -frame.x, -frame.y) };
}

static LifeRect
get_frame (const LifePiece *self)
{
  return (LifeRect){ 0, 0, self->area.width, self->area.height };
}

static void
transform_square (LifePiece *self, LifeTransform transform)
{
  LifeRect frame = get_frame (self), area = self->area;
  LifeRect both = life_rect_union (frame, life_board_get_box (self->start));

  /* With the same margin on every side, the start comes to lie as it did against the frame. */
  LifeRect around =
    life_rect_grow (frame, MAX (both.width - frame.width, both.height - frame.height));
  LifeBoard *cells = life_board_transform (self->cells, frame, transform);

  /* A triangle must point as it did after a flip sideways, and the other way after the other. */
  if (has_triangles (cells) &&
      (transform & LIFE_TRANSFORM_FLIP_X && frame.width % 2 == 0) !=
        (transform & LIFE_TRANSFORM_FLIP_Y && frame.height % 2 == 1) &&
      !(transform & LIFE_TRANSFORM_TRANSPOSE))
    frame = (LifeRect){ -1, 0, frame.width + 1, frame.height };

  reframe (self, cells,
           life_board_get_generation (cells) == 0
             ? life_board_ref (cells)
             : life_board_transform (self->start, around, transform),
           frame);
  if (transform & LIFE_TRANSFORM_TRANSPOSE)
    self->area = life_rect_center (area, area.height, area.width);
}

/* An area does not keep its shape in this, so it becomes the box of its cells. */
static gboolean
transform_hexagonal (LifePiece *self, LifeTransform transform, GError **error)
{
  g_autoptr (LifeBoard) turned = life_hexagonal_transform (self->cells, transform, error);

  if (turned == NULL || life_board_count_cells (turned) == 0)
    return turned != NULL;

  LifeRect box = life_board_get_box (turned);
  LifeRect before = life_rect_move (life_board_get_box (self->cells), self->area.x, self->area.y);

  life_piece_clear (self);
  *self = life_piece_take (turned, box);
  self->area = life_rect_center (before, box.width, box.height);
  return TRUE;
}

static gboolean
advance (
  LifePiece *self, gint64 generations, LifeRule *rule, LifeProgress *progress, GError **error)
{
  LifeLookahead lookahead = { life_strategy_get_default (), .progress = progress };
  gint64 phase = (gint64) life_board_get_generation (self->cells) + generations;
  g_autoptr (LifeBoard) present = life_board_with_rule (self->cells, rule);
  g_autoptr (LifeBoard) start = life_board_with_rule (self->start, rule);
  LifeBoard *cells = NULL;

  if (life_rule_has (rule, LIFE_FEATURE_B0))
    g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                         _ ("Under a rule with B0, a part of the board cannot run by itself"));
  else if (generations > 0)
    cells = life_lookahead_advance (&lookahead, present, generations, error);
  else if (phase >= 0)
    cells = life_lookahead_advance (&lookahead, start, phase, error);
  else
    cells = life_rewind (start, -phase, progress, error);
  if (cells == NULL)
    return FALSE;

  LifeRect frame = get_frame (self), box = life_board_get_box (cells);
  gboolean is_tight = life_rect_equal (frame, life_board_get_box (self->cells));

  reframe (self, cells, life_board_ref (life_board_get_generation (cells) == 0 ? cells : start),
           make_corner_even (
             cells, is_tight && !life_rect_is_empty (box) ? box : life_rect_union (frame, box)));
  return TRUE;
}

static gboolean
tile (LifePiece *self, LifeCopies copies, LifeRect bounds, LifeProgress *progress, GError **error)
{
  LifeRect area = self->area;
  g_autoptr (LifeBoard) cells =
    life_copies_make (copies, self->cells, &area, bounds, progress, error);

  if (cells == NULL)
    return FALSE;

  life_board_assign (&self->cells, cells);
  life_board_assign (&self->start, cells);
  self->area = area;
  return TRUE;
}

static gint64
count_generations (const LifePieceChange *change)
{
  return change->kind == LIFE_PIECE_FORWARD ? 1
         : change->kind == LIFE_PIECE_BACK  ? -1
                                            : change->generations;
}

/* All of a change but the move. */
static gboolean
reshape (LifePiece *self,
         const LifePieceChange *change,
         LifeRule *rule,
         LifeRect bounds,
         LifeProgress *progress,
         GError **error)
{
  LifePieceChangeKind kind = change->kind;

  if (count_generations (change) != 0)
    return advance (self, count_generations (change), rule, progress, error);
  if (kind == LIFE_PIECE_TILE)
    return tile (self, change->copies, bounds, progress, error);
  if (kind == LIFE_PIECE_TRANSFORM && life_rule_has (rule, LIFE_FEATURE_HEXAGONAL))
    return transform_hexagonal (self, change->transform, error);

  if (kind == LIFE_PIECE_TRANSFORM)
    transform_square (self, change->transform);

  /* Each flip of triangles could add a column. */
  if ((kind == LIFE_PIECE_SHRINK ||
       (kind == LIFE_PIECE_TRANSFORM && has_triangles (self->cells))) &&
      life_board_count_cells (self->cells) > 0)
    reframe (self, life_board_ref (self->cells), life_board_ref (self->start),
             make_corner_even (self->cells, life_board_get_box (self->cells)));
  return TRUE;
}

/* Triangles that have come to an odd cell go one farther, or else one back. */
static void
keep_triangles (LifePiece *self, LifeRect before, LifePoint way, LifeRect bounds)
{
  LifePoint on = ABS (way.y) > ABS (way.x) ? (LifePoint){ 0, way.y < 0 ? -1 : 1 }
                                           : (LifePoint){ way.x < 0 ? -1 : 1, 0 };
  LifeRect farther = life_rect_move (self->area, on.x, on.y);

  if (has_triangles (self->cells) && (self->area.x - before.x + self->area.y - before.y) & 1)
    self->area =
      life_rect_contains (bounds, farther) ? farther : life_rect_move (self->area, -on.x, -on.y);
}

gboolean
life_piece_change (LifePiece *self,
                   const LifePieceChange *change,
                   LifeRule *rule,
                   LifeRect bounds,
                   LifeProgress *progress,
                   GError **error)
{
  g_auto (LifePiece) changed = life_piece_copy (self);

  if (!reshape (&changed, change, rule, bounds, progress, error))
    return FALSE;

  LifeRect unmoved = changed.area;
  gboolean is_moved = change->kind == LIFE_PIECE_MOVE;

  if (is_moved ? !life_rect_contains (bounds, unmoved)
               : change->kind != LIFE_PIECE_TRANSFORM || !life_rect_contains (bounds, self->area))
    bounds = LIFE_RECT_EVERYWHERE;
  if (is_moved)
    changed.area = life_rect_move (changed.area, change->way.x, change->way.y);
  changed.area = life_rect_move_into (changed.area, bounds);
  keep_triangles (&changed, self->area, change->way, bounds);
  if (!life_rect_contains (bounds, changed.area))
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                           _ ("Rotated, the selection would not fit on the board"));
      return FALSE;
    }

  LifePoint way = life_piece_get_way (self);
  LifeRect rest = is_moved ? unmoved : changed.area;

  changed.home = (LifePoint){ rest.x - way.x, rest.y - way.y };
  changed.generations = self->generations + count_generations (change);
  life_piece_clear (self);
  *self = life_piece_copy (&changed);
  return TRUE;
}

gboolean
life_piece_change_is_quick (const LifePieceChange *change)
{
  return change->kind != LIFE_PIECE_TILE &&
         (count_generations (change) == 0 || count_generations (change) == 1);
}

LifeBoard *
life_piece_lay (const LifePiece *self, LifeBoard *under, LifePasteMode mode)
{
  g_autoptr (LifeBoard) below =
    mode == LIFE_PASTE_REPLACE ? life_board_erase (under, self->area) : life_board_ref (under);

  return (mode == LIFE_PASTE_XOR ? life_board_overlay_exclusively : life_board_overlay) (
    below, self->cells, self->area.x, self->area.y);
}
