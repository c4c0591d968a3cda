#include "engine/board/life-board.h"

#include "engine/board/life-node-algebra.h"

struct _LifeBoard
{
  LifeTree tree;
  LifeRule rule;
  LifeEdges edges;
  guint64 generation;
};

G_DEFINE_BOXED_TYPE (LifeBoard, life_board, life_board_ref, life_board_unref)

LifeBoard *
life_board_new_full (const LifeTree *tree, LifeRule rule, LifeEdges edges, guint64 generation)
{
  LifeBoard *self = g_atomic_rc_box_new (LifeBoard);
  LifeRect bounds = life_edges_get_bounds (edges);

  *self = (LifeBoard){ *tree, rule, edges, generation };
  if (life_rect_contains (bounds, life_tree_get_box (tree)))
    life_node_ref (tree->root);
  else
    self->tree.root =
      life_node_clip (tree->root, life_rect_move (bounds, -tree->corner.x, -tree->corner.y), TRUE);
  life_tree_trim (&self->tree);
  return self;
}

LifeBoard *
life_board_new (LifeRule rule, LifeEdges edges)
{
  LifeTree tree = life_tree_empty ();

  return life_board_new_full (&tree, rule, edges, 0);
}

LifeBoard *
life_board_ref (LifeBoard *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer self)
{
  life_tree_clear (&((LifeBoard *) self)->tree);
}

void
life_board_unref (LifeBoard *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

void
life_board_assign (LifeBoard **slot, LifeBoard *board)
{
  LifeBoard *old = *slot;

  *slot = board != NULL ? life_board_ref (board) : NULL;
  if (old != NULL)
    life_board_unref (old);
}

LifeBoard *
life_board_with_tree (LifeBoard *self, const LifeTree *tree)
{
  return life_board_new_full (tree, self->rule, self->edges, self->generation);
}

LifeBoard *
life_board_with_rule (LifeBoard *self, LifeRule rule)
{
  return life_board_new_full (&self->tree, rule, self->edges, self->generation);
}

LifeBoard *
life_board_with_edges (LifeBoard *self, LifeEdges edges)
{
  return life_board_new_full (&self->tree, self->rule, edges, self->generation);
}

LifeBoard *
life_board_with_generation (LifeBoard *self, guint64 generation)
{
  g_return_val_if_fail (generation <= LIFE_GENERATION_MAX, life_board_ref (self));

  return life_board_new_full (&self->tree, self->rule, self->edges, generation);
}

const LifeTree *
life_board_get_tree (LifeBoard *self)
{
  return &self->tree;
}

LifeRule
life_board_get_rule (LifeBoard *self)
{
  return self->rule;
}

LifeEdges
life_board_get_edges (LifeBoard *self)
{
  return self->edges;
}

guint64
life_board_get_generation (LifeBoard *self)
{
  return self->generation;
}

LifeCount
life_board_get_population (LifeBoard *self)
{
  return life_node_get_population (self->tree.root);
}

LifeRect
life_board_get_box (LifeBoard *self)
{
  return life_tree_get_box (&self->tree);
}

LifeRect
life_board_get_extent (LifeBoard *self)
{
  return life_edges_are_finite (self->edges) ? life_edges_get_bounds (self->edges)
                                             : life_board_get_box (self);
}

gboolean
life_board_get_cell (LifeBoard *self, gint64 x, gint64 y)
{
  if (!life_rect_has_cell (life_board_get_box (self), x, y))
    return FALSE;

  gint64 column = (x - self->tree.corner.x) % LIFE_LEAF_SIZE;
  gint64 row = (y - self->tree.corner.y) % LIFE_LEAF_SIZE;
  LifeNode *leaf =
    life_tree_peek (&self->tree, (LifePoint){ x - column, y - row }, LIFE_LEAF_LEVEL);

  return leaf != NULL && (leaf->rows[row] >> column & 1);
}

gboolean
life_board_same_cells (LifeBoard *a, LifeBoard *b)
{
  if (life_board_get_population (a) != life_board_get_population (b) ||
      !life_rect_equal (life_board_get_box (a), life_board_get_box (b)))
    return FALSE;

  g_autoptr (LifeNode) aligned = life_tree_extract (&b->tree, a->tree.corner, a->tree.level);

  return life_node_equal (a->tree.root, aligned);
}

gboolean
life_board_equal (LifeBoard *a, LifeBoard *b)
{
  return a->generation == b->generation && life_rule_equal (a->rule, b->rule) &&
         life_edges_equal (a->edges, b->edges) && life_board_same_cells (a, b);
}

static gsize
measure (LifeNode *node, LifePoint corner, const LifeTree *base, GHashTable *seen)
{
  if (node == NULL)
    return 0;
  if (life_node_is_shared (node) &&
      (life_tree_peek (base, corner, node->level) == node || !g_hash_table_add (seen, node)))
    return 0;

  gsize bytes = life_node_sizeof (node->level);

  if (node->level > LIFE_LEAF_LEVEL)
    for (guint quadrant = 0; quadrant < 4; quadrant++)
      bytes += measure (node->children[quadrant],
                        life_quadrant_corner (corner, node->level, quadrant), base, seen);
  return bytes;
}

gsize
life_board_measure (LifeBoard *self, LifeBoard *base)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  LifeTree nothing = life_tree_empty ();

  return sizeof *self +
         measure (self->tree.root, self->tree.corner, base != NULL ? &base->tree : &nothing, seen);
}

/* Below this level, counting again is quicker than looking up. */
#define REMEMBERED_LEVEL (LIFE_LEAF_LEVEL + 3)

static gsize
count_leaves (LifeNode *node, gsize limit, GHashTable *counts)
{
  if (node == NULL || node->level == LIFE_LEAF_LEVEL)
    return node != NULL;

  gboolean remember = node->level >= REMEMBERED_LEVEL && life_node_is_shared (node);
  gsize count = remember ? GPOINTER_TO_SIZE (g_hash_table_lookup (counts, node)) : 0;

  if (count > 0)
    return count;

  for (guint quadrant = 0; quadrant < 4 && count <= limit; quadrant++)
    count += count_leaves (node->children[quadrant], limit, counts);
  if (remember)
    g_hash_table_insert (counts, node, GSIZE_TO_POINTER (count));
  return count;
}

gboolean
life_board_expands_within (LifeBoard *self, gsize n_leaves)
{
  g_autoptr (GHashTable) counts = g_hash_table_new (NULL, NULL);

  return count_leaves (self->tree.root, n_leaves, counts) <= n_leaves;
}
