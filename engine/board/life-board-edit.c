#include "engine/board/life-board-edit.h"

#include "engine/base/life-error.h"
#include "engine/base/life-i18n.h"
#include "engine/board/life-board-builder.h"

#include <math.h>

/* Densities are rounded to this many binary places. */
#define DENSITY_BITS 12

/* Takes over root, which stands in for the root of frame. */
static LifeBoard *
with_root (LifeBoard *self, const LifeTree *frame, LifeNode *root)
{
  g_auto (LifeTree) tree = { root, frame->level, frame->corner };

  return life_board_with_tree (self, &tree);
}

static LifeBoard *
clip (LifeBoard *self, LifeRect area, gboolean keep_inside)
{
  const LifeTree *tree = life_board_get_tree (self);
  LifeRect met = life_rect_intersect (area, life_board_get_box (self));
  LifeRect local = life_rect_move (met, -tree->corner.x, -tree->corner.y);

  return with_root (self, tree, life_node_clip (tree->root, local, keep_inside));
}

LifeBoard *
life_board_crop (LifeBoard *self, LifeRect area)
{
  return clip (self, area, TRUE);
}

LifeBoard *
life_board_erase (LifeBoard *self, LifeRect area)
{
  return clip (self, area, FALSE);
}

LifeBoard *
life_board_translate (LifeBoard *self, gint64 dx, gint64 dy)
{
  /* Cut first, so that no corner is computed for what leaves the plane. */
  LifeRect bounds = life_edges_get_bounds (life_board_get_edges (self));
  g_autoptr (LifeBoard) staying = life_board_crop (self, life_rect_move (bounds, -dx, -dy));
  LifeTree moved = *life_board_get_tree (staying);

  moved.corner.x += dx;
  moved.corner.y += dy;
  return life_board_with_tree (self, &moved);
}

LifeCount
life_board_count_outside (LifeBoard *self, LifeRect area)
{
  g_autoptr (LifeBoard) inside = life_board_crop (self, area);

  return life_board_count_cells (self) - life_board_count_cells (inside);
}

LifeBoard *
life_board_copy_area (LifeBoard *self, LifeRect area)
{
  g_autoptr (LifeBoard) plane =
    life_board_new (life_board_get_rule (self), life_edges_unbounded ());
  g_autoptr (LifeBoard) cropped = life_board_crop (self, area);
  g_autoptr (LifeBoard) freed = life_board_with_tree (plane, life_board_get_tree (cropped));

  return life_board_translate (freed, -area.x, -area.y);
}

LifeBoard *
life_board_change_edges (LifeBoard *self, LifeEdges edges)
{
  if (!life_rule_has (life_board_get_rule (self), LIFE_FEATURE_TRIANGULAR) ||
      life_edges_is_odd (life_board_get_edges (self), 0, 0) == life_edges_is_odd (edges, 0, 0))
    return life_board_with_edges (self, edges);

  gboolean has_room = life_rect_contains (life_edges_get_bounds (edges),
                                          life_rect_move (life_board_get_box (self), 1, 0));
  g_autoptr (LifeBoard) freed = life_board_with_edges (self, life_edges_unbounded ());
  g_autoptr (LifeBoard) moved = life_board_translate (freed, has_room ? 1 : -1, 0);

  return life_board_with_edges (moved, edges);
}

LifeBoard *
life_board_isolate (LifeBoard *self, LifeRect area)
{
  if (life_rect_is_empty (area))
    return life_board_ref (self);

  g_autoptr (LifeBoard) cells = life_board_crop (self, area);

  return life_board_with_edges (cells, life_edges_unbounded ());
}

static LifeBoard *
overlay (LifeBoard *self,
         LifeBoard *other,
         LifePoint by,
         LifeNode *(*join) (LifeNode *, LifeNode *) )
{
  g_autoptr (LifeBoard) suited = life_board_with_rule (other, life_board_get_rule (self));
  g_autoptr (LifeBoard) freed = life_board_with_edges (suited, life_edges_unbounded ());
  g_autoptr (LifeBoard) moved = life_board_translate (freed, by.x, by.y);
  g_auto (LifeTree) tree = life_tree_copy (life_board_get_tree (self));

  if (tree.root == NULL)
    return life_board_with_tree (self, life_board_get_tree (moved));

  life_tree_cover (&tree, life_board_get_box (moved));

  g_autoptr (LifeNode) added =
    life_tree_extract (life_board_get_tree (moved), tree.corner, tree.level);

  return with_root (self, &tree, join (tree.root, added));
}

LifeBoard *
life_board_overlay (LifeBoard *self, LifeBoard *other, gint64 dx, gint64 dy)
{
  return overlay (self, other, (LifePoint){ dx, dy }, life_node_union);
}

LifeBoard *
life_board_overlay_exclusively (LifeBoard *self, LifeBoard *other, gint64 dx, gint64 dy)
{
  return overlay (self, other, (LifePoint){ dx, dy }, life_node_exclusive_union);
}

LifeBoard *
life_board_set_cell (LifeBoard *self, gint64 x, gint64 y, guint state)
{
  LifePlane planes[LIFE_PLANES_MAX] = { 0 };

  g_return_val_if_fail (state < life_rule_get_n_states (life_board_get_rule (self)),
                        life_board_ref (self));

  if (life_board_get_cell (self, x, y) == state ||
      !life_rect_has_cell (life_edges_get_bounds (life_board_get_edges (self)), x, y))
    return life_board_ref (self);
  if (state == LIFE_STATE_DEAD)
    return life_board_erase (self, (LifeRect){ x, y, 1, 1 });

  life_planes_add_state (planes, 0, 1, state);

  g_auto (LifeTree) tree = life_tree_copy (life_board_get_tree (self));
  LifeNode *leaf = life_node_new_leaf (planes, life_state_count_planes (state));
  g_auto (LifeTree) cell = { life_node_new_branch (LIFE_TREE_LEVEL_MIN, (LifeNode *[4]){ leaf }),
                             LIFE_TREE_LEVEL_MIN,
                             { x, y } };

  life_tree_cover (&tree, (LifeRect){ x, y, 1, 1 });

  g_autoptr (LifeNode) added = life_tree_extract (&cell, tree.corner, tree.level);

  return with_root (self, &tree, life_node_union (tree.root, added));
}

/* from + (to - from) * step / steps, to the nearest cell. */
static gint64
interpolate (gint64 from, gint64 to, gint64 step, gint64 steps)
{
  gint64 distance = (gint64) (((LifeCount) ABS (to - from) * step + steps / 2) / MAX (steps, 1));

  return to < from ? from - distance : from + distance;
}

LifeBoard *
life_board_draw_line (LifeBoard *self, LifePoint from, LifePoint to, guint state)
{
  gint64 steps = MAX (ABS (to.x - from.x), ABS (to.y - from.y));
  LifeBoard *drawn = life_board_ref (self);

  for (gint64 step = 0; step <= steps; step++)
    {
      g_autoptr (LifeBoard) before = drawn;

      drawn = life_board_set_cell (before, interpolate (from.x, to.x, step, steps),
                                   interpolate (from.y, to.y, step, steps), state);
    }
  return drawn;
}

LifeBoard *
life_board_transform (LifeBoard *self, LifeRect area, LifeTransform transform)
{
  g_autoptr (LifeBoard) cropped = life_board_crop (self, area);
  const LifeTree *tree = life_board_get_tree (cropped);
  gint64 side = life_level_side (tree->level);
  LifeRect local = life_rect_move (area, -tree->corner.x, -tree->corner.y);

  /* Follow the area through the transform of the root, and then put it back in its place. */
  if (transform & LIFE_TRANSFORM_TRANSPOSE)
    local = (LifeRect){ local.y, local.x, local.height, local.width };
  if (transform & LIFE_TRANSFORM_FLIP_X)
    local.x = side - local.x - local.width;
  if (transform & LIFE_TRANSFORM_FLIP_Y)
    local.y = side - local.y - local.height;

  LifeTree frame = { NULL, tree->level, { area.x - local.x, area.y - local.y } };
  g_autoptr (LifeNode) turned = life_node_transform (tree->root, transform);
  guint8 states[LIFE_STATES_MAX];

  for (guint state = 0; state < LIFE_STATES_MAX; state++)
    states[state] = life_rule_turn_state (life_board_get_rule (self), state, transform);
  return with_root (self, &frame, life_node_map_states (turned, states));
}

/* Each round halves the chance of a bit so far, and adds a half if the threshold has a 1. */
static guint32
random_bits (GRand *random, guint threshold)
{
  guint32 bits = 0;

  if (threshold == 0 || threshold >> DENSITY_BITS)
    return threshold == 0 ? 0 : G_MAXUINT32;

  for (int place = __builtin_ctz (threshold); place < DENSITY_BITS; place++)
    bits = threshold >> place & 1 ? bits | g_rand_int (random) : bits & g_rand_int (random);
  return bits;
}

static gboolean
check_fill_size (LifeRect area, GError **error)
{
  LifeCount leaves =
    (LifeCount) (area.width / LIFE_LEAF_SIZE + 1) * (area.height / LIFE_LEAF_SIZE + 1);

  if (leaves <= LIFE_BOARD_BYTES_MAX / sizeof (LifeNode))
    return TRUE;

  g_set_error_literal (
    error, LIFE_ERROR, LIFE_ERROR_LIMIT,
    _ ("The area is too large to fill: it would take more than 1 GiB of memory"));
  return FALSE;
}

LifeBoard *
life_board_fill_random (LifeBoard *self,
                        LifeRect area,
                        double density,
                        guint32 seed,
                        LifeProgress *progress,
                        GError **error)
{
  g_autoptr (LifeBoard) erased = life_board_erase (self, area);
  g_autoptr (LifeBoardBuilder) builder = life_board_builder_new (erased);
  g_autoptr (GRand) random = g_rand_new_with_seed (seed);
  guint threshold = lround (CLAMP (density, 0, 1) * (1 << DENSITY_BITS));

  area = life_rect_intersect (area, life_edges_get_bounds (life_board_get_edges (self)));
  if (!check_fill_size (area, error))
    return NULL;

  for (gint64 y = 0; y < area.height; y++)
    {
      if (life_progress_is_cancelled (progress, error))
        return NULL;
      life_progress_set_fraction (progress, (double) y / (double) area.height);

      for (gint64 x = 0; x < area.width; x += LIFE_LEAF_SIZE)
        life_board_builder_add_bits (builder, area.x + x, area.y + y,
                                     random_bits (random, threshold) &
                                       life_leaf_columns (0, area.width - x));
    }

  g_autoptr (LifeBoard) soup = life_board_builder_finish (builder, life_board_get_rule (self),
                                                          life_edges_unbounded (), 0, error);

  return soup != NULL ? life_board_overlay (erased, soup, 0, 0) : NULL;
}

LifeBoard *
life_board_map_states (LifeBoard *self, LifeRect area, const guint8 map[LIFE_STATES_MAX])
{
  g_autoptr (LifeBoard) inside = life_board_crop (self, area);
  g_autoptr (LifeBoard) outside = life_board_erase (self, area);
  const LifeTree *tree = life_board_get_tree (inside);
  g_autoptr (LifeBoard) mapped = with_root (inside, tree, life_node_map_states (tree->root, map));

  return life_board_overlay (outside, mapped, 0, 0);
}
