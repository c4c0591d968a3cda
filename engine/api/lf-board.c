#include "engine/api/lf-private.h"
#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/board/life-board-edit.h"
#include "engine/board/life-grid-text.h"
#include "engine/strategies/table/life-strategy-table.h"

G_STATIC_ASSERT ((int) LF_TRANSFORM_FLIP_X == LIFE_TRANSFORM_FLIP_X &&
                 (int) LF_TRANSFORM_FLIP_Y == LIFE_TRANSFORM_FLIP_Y &&
                 (int) LF_TRANSFORM_ROTATE_RIGHT == LIFE_TRANSFORM_ROTATE_RIGHT &&
                 (int) LF_TRANSFORM_ROTATE_LEFT == LIFE_TRANSFORM_ROTATE_LEFT);

G_DEFINE_ENUM_TYPE (LfTransform,
                    lf_transform,
                    G_DEFINE_ENUM_VALUE (LF_TRANSFORM_IDENTITY, "identity"),
                    G_DEFINE_ENUM_VALUE (LF_TRANSFORM_FLIP_X, "flip-x"),
                    G_DEFINE_ENUM_VALUE (LF_TRANSFORM_FLIP_Y, "flip-y"),
                    G_DEFINE_ENUM_VALUE (LF_TRANSFORM_ROTATE_HALF, "rotate-half"),
                    G_DEFINE_ENUM_VALUE (LF_TRANSFORM_TRANSPOSE, "transpose"),
                    G_DEFINE_ENUM_VALUE (LF_TRANSFORM_ROTATE_RIGHT, "rotate-right"),
                    G_DEFINE_ENUM_VALUE (LF_TRANSFORM_ROTATE_LEFT, "rotate-left"),
                    G_DEFINE_ENUM_VALUE (LF_TRANSFORM_ANTITRANSPOSE, "antitranspose"))

G_DEFINE_BOXED_TYPE (LfBoard, lf_board, lf_board_ref, lf_board_unref)

LfBoard *
lf_board_ref (LfBoard *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return lf_board_wrap (life_board_ref (lf_board_unwrap (self)));
}

void
lf_board_unref (LfBoard *self)
{
  g_return_if_fail (self != NULL);

  life_board_unref (lf_board_unwrap (self));
}

LfBoard *
lf_board_new (LfRule *rule)
{
  return lf_board_wrap (life_board_new (lf_rule_unwrap (rule), life_edges_unbounded ()));
}

guint
lf_board_get_cell (LfBoard *self, gint64 x, gint64 y)
{
  g_return_val_if_fail (self != NULL, 0);

  return life_rect_has_cell (LIFE_RECT_EVERYWHERE, x, y)
           ? life_board_get_cell (lf_board_unwrap (self), x, y)
           : 0;
}

static LfRect
wrap_rect (LifeRect rect)
{
  return (LfRect){ rect.x, rect.y, rect.width, rect.height };
}

void
lf_board_get_box (LfBoard *self, LfRect *box)
{
  g_return_if_fail (self != NULL && box != NULL);

  *box = wrap_rect (life_board_get_box (lf_board_unwrap (self)));
}

void
lf_board_get_extent (LfBoard *self, LfRect *extent)
{
  g_return_if_fail (self != NULL && extent != NULL);

  *extent = wrap_rect (life_board_get_extent (lf_board_unwrap (self)));
}

guint64
lf_board_get_population (LfBoard *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return (guint64) MIN (life_board_get_population (lf_board_unwrap (self)), G_MAXUINT64);
}

char *
lf_board_format_population (LfBoard *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return life_count_to_string (life_board_get_population (lf_board_unwrap (self)));
}

guint64
lf_board_get_generation (LfBoard *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return life_board_get_generation (lf_board_unwrap (self));
}

LfBoard *
lf_board_with_generation (LfBoard *self, guint64 generation, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  if (generation > LIFE_GENERATION_MAX)
    return lf_fail (error, LF_ERROR_LIMIT, _ ("A run cannot go past generation 2^60"));
  return lf_board_wrap (life_board_with_generation (lf_board_unwrap (self), generation));
}

LfRule *
lf_board_get_rule (LfBoard *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return (LfRule *) life_board_get_rule (lf_board_unwrap (self));
}

LfBoard *
lf_board_with_rule (LfBoard *self, LfRule *rule, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  LifeBoard *board = lf_board_unwrap (self);

  return life_grid_check (life_board_get_edges (board), lf_rule_unwrap (rule), error)
           ? lf_board_wrap (life_board_with_rule (board, lf_rule_unwrap (rule)))
           : NULL;
}

char *
lf_board_dup_grid (LfBoard *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return life_grid_to_string (life_board_get_edges (lf_board_unwrap (self)));
}

static gboolean
check_room (LifeEdges edges, LifeRect cells, GError **error)
{
  if (life_rect_contains (life_edges_get_bounds (edges), cells))
    return TRUE;

  lf_fail (error, LF_ERROR_LIMIT, _ ("Cells would lie beyond the board’s edges"));
  return FALSE;
}

LfBoard *
lf_board_with_grid (LfBoard *self, const char *grid, const LfRect *around, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  LifeBoard *board = lf_board_unwrap (self);
  g_autofree char *text = g_utf8_make_valid (grid != NULL ? grid : "", -1);
  LifeEdges edges = life_edges_unbounded ();
  LifeRect middle = life_board_get_extent (board);

  if ((grid != NULL && !life_grid_parse_for_rule (life_span_of (text), life_board_get_rule (board),
                                                  &edges, error)) ||
      (around != NULL && !lf_rect_unwrap (around, &middle, error)))
    return NULL;

  LifeRect size = life_edges_frame (edges, middle);

  if (!life_edges_are_unbounded (edges))
    edges = life_edges_with_bounds (
      edges, life_rect_move_into (life_rect_center (middle, size.width, size.height),
                                  LIFE_RECT_EVERYWHERE));
  return life_grid_check (edges, life_board_get_rule (board), error) &&
             check_room (edges, life_board_get_box (board), error)
           ? lf_board_wrap (life_board_change_edges (board, edges))
           : NULL;
}

LfBoard *
lf_board_crop (LfBoard *self, const LfRect *area, GError **error)
{
  g_return_val_if_fail (self != NULL && area != NULL, NULL);

  LifeRect kept;

  return lf_rect_unwrap (area, &kept, error)
           ? lf_board_wrap (life_board_crop (lf_board_unwrap (self), kept))
           : NULL;
}

LfBoard *
lf_board_translate (LfBoard *self, gint64 dx, gint64 dy, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  LifeBoard *board = lf_board_unwrap (self);

  if (MIN (dx, dy) < -2 * LIFE_COORDINATE_MAX || MAX (dx, dy) > 2 * LIFE_COORDINATE_MAX)
    return lf_fail (error, LF_ERROR_LIMIT, "%s", life_limit_describe (LIFE_LIMIT_DISTANCE));
  return check_room (life_board_get_edges (board),
                     life_rect_move (life_board_get_box (board), dx, dy), error)
           ? lf_board_wrap (life_board_translate (board, dx, dy))
           : NULL;
}

LfBoard *
lf_board_transform (LfBoard *self, LfTransform transform, GError **error)
{
  g_return_val_if_fail (self != NULL && (guint) transform < LIFE_N_TRANSFORMS, NULL);

  LifeBoard *board = lf_board_unwrap (self);
  LifeRect box = life_board_get_box (board);
  LifeRect turned =
    transform & LF_TRANSFORM_TRANSPOSE ? (LifeRect){ box.x, box.y, box.height, box.width } : box;

  return check_room (life_board_get_edges (board), turned, error)
           ? lf_board_wrap (life_board_transform (board, box, (LifeTransform) transform))
           : NULL;
}

LfBoard *
lf_board_overlay (LfBoard *self, LfBoard *other, GError **error)
{
  g_return_val_if_fail (self != NULL && other != NULL, NULL);

  LifeBoard *board = lf_board_unwrap (self), *cells = lf_board_unwrap (other);

  return check_room (life_board_get_edges (board), life_board_get_box (cells), error)
           ? lf_board_wrap (life_board_overlay (board, cells, 0, 0))
           : NULL;
}

gboolean
lf_board_equal (LfBoard *self, LfBoard *other)
{
  g_return_val_if_fail (self != NULL && other != NULL, FALSE);

  g_autoptr (LifeBoard) then =
    life_board_with_generation (lf_board_unwrap (other), lf_board_get_generation (self));

  return life_board_equal (lf_board_unwrap (self), then);
}

LfBoard *
lf_board_advance (LfBoard *self, guint64 generations, GCancellable *cancellable, GError **error)
{
  g_return_val_if_fail (self != NULL, NULL);

  g_autoptr (LifeProgress) progress = life_progress_obtain (cancellable);

  return lf_board_wrap (life_strategy_advance (life_strategy_get_default (), lf_board_unwrap (self),
                                               generations, (LifeBudget){ 0 }, progress, error));
}
