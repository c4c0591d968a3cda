#include "engine/board/life-tree.h"

#include "engine/board/life-node-algebra.h"

/* The corners of two trees can be more than 2^63 apart. */
typedef __int128 Offset;

LifeTree
life_tree_empty (void)
{
  return (LifeTree){ NULL, LIFE_TREE_LEVEL_MIN, { -LIFE_LEAF_SIZE, -LIFE_LEAF_SIZE } };
}

LifeTree
life_tree_copy (const LifeTree *self)
{
  return (LifeTree){ life_node_ref (self->root), self->level, self->corner };
}

void
life_tree_clear (LifeTree *self)
{
  life_node_unref (g_steal_pointer (&self->root));
}

LifeRect
life_tree_get_square (const LifeTree *self)
{
  gint64 side = life_level_side (self->level);

  return (LifeRect){ self->corner.x, self->corner.y, side, side };
}

LifeRect
life_tree_get_box (const LifeTree *self)
{
  if (self->root == NULL)
    return (LifeRect){ 0 };
  return life_rect_move (life_node_get_box (self->root), self->corner.x, self->corner.y);
}

static void
replace_root (LifeTree *self, LifeNode *root, guint level, LifePoint corner)
{
  life_node_unref (self->root);
  *self = (LifeTree){ root, level, corner };
}

static LifeNode *
new_branch_of_one (guint level, guint quadrant, LifeNode *child)
{
  LifeNode *children[4] = { NULL };

  children[quadrant] = child;
  return life_node_new_branch (level, children);
}

static void
grow (LifeTree *self)
{
  gint64 half = life_level_side (self->level - 1);
  LifeNode *children[4];

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    children[quadrant] = new_branch_of_one (
      self->level, LIFE_SE - quadrant, life_node_ref (life_node_get_child (self->root, quadrant)));
  replace_root (self, life_node_new_branch (self->level + 1, children), self->level + 1,
                (LifePoint){ self->corner.x - half, self->corner.y - half });
}

void
life_tree_cover (LifeTree *self, LifeRect area)
{
  while (!life_rect_contains (life_tree_get_square (self), area) && self->level < LIFE_LEVEL_MAX)
    grow (self);

  /* A root far from the origin misses the other end of the plane, however large it is. */
  if (!life_rect_contains (life_tree_get_square (self), area))
    {
      gint64 half = life_level_side (LIFE_LEVEL_MAX - 1);
      LifePoint corner = { -half, -half };

      replace_root (self, life_tree_extract (self, corner, LIFE_LEVEL_MAX), LIFE_LEVEL_MAX, corner);
    }
}

void
life_tree_trim (LifeTree *self)
{
  if (self->root == NULL)
    *self = life_tree_empty ();

  while (self->level > LIFE_TREE_LEVEL_MIN)
    {
      LifeRect middle =
        life_rect_grow (life_tree_get_square (self), -life_level_side (self->level - 2));
      LifeNode *children[4];

      if (!life_rect_contains (middle, life_tree_get_box (self)))
        return;

      for (guint quadrant = 0; quadrant < 4; quadrant++)
        children[quadrant] = life_node_ref (
          life_node_get_child (life_node_get_child (self->root, quadrant), LIFE_SE - quadrant));
      replace_root (self, life_node_new_branch (self->level - 1, children), self->level - 1,
                    (LifePoint){ middle.x, middle.y });
    }
}

/* The node at a column and row of the grid that nodes of this level make. */
static LifeNode *
descend (const LifeTree *self, Offset column, Offset row, guint level)
{
  guint depth = self->level - level;
  LifeNode *node = self->root;

  if (column < 0 || row < 0 || (column | row) >> depth != 0)
    return NULL;

  while (node != NULL && depth-- > 0)
    node = node->children[(column >> depth & 1) | (row >> depth & 1) << 1];
  return node;
}

LifeNode *
life_tree_peek (const LifeTree *self, LifePoint corner, guint level)
{
  Offset x = (Offset) corner.x - self->corner.x, y = (Offset) corner.y - self->corner.y;

  if (level > self->level || ((x | y) & (life_level_side (level) - 1)) != 0)
    return NULL;
  return descend (self, x >> level, y >> level, level);
}

LifeTreeBlock
life_tree_get_block (const LifeTree *self, LifePoint corner, guint level)
{
  Offset x = (Offset) corner.x - self->corner.x, y = (Offset) corner.y - self->corner.y;
  gint64 within = life_level_side (level) - 1;
  g_auto (LifeTree) wide = life_tree_copy (self);
  LifeTreeBlock block = { .offset = { (gint64) (x & within), (gint64) (y & within) } };

  for (; wide.level < level; wide.level++)
    wide.root = new_branch_of_one (wide.level + 1, LIFE_NW, wide.root);
  for (guint quadrant = 0; quadrant < 4; quadrant++)
    block.nodes[quadrant] = life_node_ref (
      descend (&wide, (x >> level) + (quadrant & 1), (y >> level) + (quadrant >> 1), level));
  return block;
}

void
life_tree_block_clear (LifeTreeBlock *self)
{
  for (guint quadrant = 0; quadrant < 4; quadrant++)
    life_node_unref (g_steal_pointer (&self->nodes[quadrant]));
}

LifeNode *
life_tree_extract (const LifeTree *self, LifePoint corner, guint level)
{
  g_auto (LifeTreeBlock) block = life_tree_get_block (self, corner, level);

  return life_node_cut (block.nodes, level, block.offset);
}
