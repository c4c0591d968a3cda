#pragma once

#include "engine/board/life-node.h"

/* Operations on whole nodes. Each remembers what it has made of a node, so that its cost follows
 * the number of distinct nodes and not of cells. Arguments are borrowed and results are owned. */

/* The eight symmetries of a square. The transposition comes first, then the flips. */
typedef enum
{
  LIFE_TRANSFORM_IDENTITY = 0,
  LIFE_TRANSFORM_FLIP_X = 1 << 0, /* left for right */
  LIFE_TRANSFORM_FLIP_Y = 1 << 1, /* top for bottom */
  LIFE_TRANSFORM_TRANSPOSE = 1 << 2,
  LIFE_TRANSFORM_ROTATE_RIGHT = LIFE_TRANSFORM_TRANSPOSE | LIFE_TRANSFORM_FLIP_X,
  LIFE_TRANSFORM_ROTATE_LEFT = LIFE_TRANSFORM_TRANSPOSE | LIFE_TRANSFORM_FLIP_Y,
  LIFE_N_TRANSFORMS = 8,
} LifeTransform;

/* The square of the same level that lies at offset within a block of two by two nodes. */
LifeNode *life_node_cut (LifeNode *const block[4], guint level, LifePoint offset);

/* For a walk of that square that does not build it: its cells, if the block is of leaves. */
void
life_block_read_rows (LifeNode *const block[4], LifePoint offset, guint32 rows[LIFE_LEAF_SIZE]);

/* Else the block for one of its quadrants, borrowed, and that quadrant's offset. */
static inline LifePoint
life_block_descend (
  LifeNode *const block[4], guint level, LifePoint offset, guint quadrant, LifeNode *inner[4])
{
  gint64 half = life_level_side (level - 1);

#pragma GCC unroll 4
  for (guint i = 0; i < 4; i++)
    {
      guint column = (quadrant & 1) + (i & 1) + (offset.x >= half);
      guint row = (quadrant >> 1) + (i >> 1) + (offset.y >= half);

      inner[i] = life_node_get_child (block[column / 2 + row / 2 * 2], column % 2 + row % 2 * 2);
    }
  return (LifePoint){ offset.x & (half - 1), offset.y & (half - 1) };
}

/* The cells inside area, or outside it. area is counted from the node's top-left corner. */
LifeNode *life_node_clip (LifeNode *self, LifeRect area, gboolean keep_inside);

LifeNode *life_node_transform (LifeNode *self, LifeTransform transform);

/* For two nodes of one level. */
LifeNode *life_node_union (LifeNode *a, LifeNode *b);
gboolean life_node_equal (LifeNode *a, LifeNode *b);
