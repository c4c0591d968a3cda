#include "engine/board/life-board.h"

#include "engine/base/life-i18n.h"
#include "engine/board/life-node-algebra.h"
#include "engine/board/rules/life-extra-states.h"

struct _LifeBoard
{
  LifeTree tree;
  LifeRule *rule;
  LifeEdges edges;
  guint64 generation;
};

G_DEFINE_BOXED_TYPE (LifeBoard, life_board, life_board_ref, life_board_unref)

LifeBoard *
life_board_new_full (const LifeTree *tree, LifeRule *rule, LifeEdges edges, guint64 generation)
{
  LifeBoard *self = g_atomic_rc_box_new (LifeBoard);
  LifeRect bounds = life_edges_get_bounds (edges);

  *self = (LifeBoard){ *tree, life_rule_ref (rule), edges, generation };
  if (life_rect_contains (bounds, life_tree_get_box (tree)))
    life_node_ref (tree->root);
  else
    self->tree.root =
      life_node_clip (tree->root, life_rect_move (bounds, -tree->corner.x, -tree->corner.y), TRUE);
  life_tree_trim (&self->tree);
  return self;
}

LifeBoard *
life_board_new (LifeRule *rule, LifeEdges edges)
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
  life_rule_unref (((LifeBoard *) self)->rule);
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

static guint
count_kept_states (LifeBoard *self, LifeRule *rule)
{
  return life_rule_get_state_kind (self->rule) == life_rule_get_state_kind (rule)
           ? life_rule_get_n_states (rule)
           : 2;
}

char *
life_board_describe_rule_change (LifeBoard *self, LifeRule *rule)
{
  guint n_kept = count_kept_states (self, rule);

  if (life_board_get_top_state (self) < n_kept)
    return NULL;
  if (life_rule_has_marks (self->rule) && n_kept == 2)
    return g_strdup (_ ("The trail and the marks were dropped"));
  if (life_rule_get_state_kind (self->rule) == LIFE_STATES_OWN)
    return g_strdup_printf (_ ("The cells past state %u became state 1"), n_kept - 1);
  if (life_rule_get_state_kind (self->rule) != LIFE_STATES_AGES)
    return g_strdup_printf (_ ("The cells past state %u became state 1 or empty"), n_kept - 1);
  if (n_kept == 2)
    return g_strdup (_ ("The dying cells were dropped"));
  return g_strdup_printf (_ ("The dying cells past state %u were dropped"), n_kept - 1);
}

LifeBoard *
life_board_with_rule (LifeBoard *self, LifeRule *rule)
{
  guint n_kept = count_kept_states (self, rule);
  guint8 map[LIFE_STATES_MAX];

  for (guint state = 0; state < LIFE_STATES_MAX; state++)
    map[state] = state < n_kept ? state : (guint) life_rule_is_alive (self->rule, state);

  g_auto (LifeTree) tree = { life_node_map_states (self->tree.root, map), self->tree.level,
                             self->tree.corner };

  return life_board_new_full (&tree, rule, self->edges, self->generation);
}

LifeBoard *
life_board_without_marks (LifeBoard *self)
{
  if (!life_rule_has_marks (self->rule))
    return life_board_ref (self);

  g_autoptr (LifeRule) plain = life_rule_with_states (self->rule, 0, 2);

  return life_board_with_rule (self, plain);
}

static gboolean
has_boundary_cells (LifeBoard *self)
{
  static const guint8 map[LIFE_STATES_MAX] = { [LIFE_STATE_BOUNDARY] = LIFE_STATE_ALIVE };

  if (life_board_get_top_state (self) <= LIFE_STATE_BOUNDARY)
    return life_board_get_top_state (self) == LIFE_STATE_BOUNDARY;

  g_autoptr (LifeNode) boundary = life_node_map_states (self->tree.root, map);

  return boundary != NULL;
}

LifeBoard *
life_board_without_passive_marks (LifeBoard *self)
{
  return life_rule_has_marks (self->rule) && !has_boundary_cells (self)
           ? life_board_without_marks (self)
           : life_board_ref (self);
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

LifeRule *
life_board_get_rule (LifeBoard *self)
{
  return self->rule;
}

LifeEdges
life_board_get_edges (LifeBoard *self)
{
  return self->edges;
}

LifeFeatures
life_board_get_features (LifeBoard *self)
{
  return life_rule_get_features (self->rule) | life_edges_get_features (self->edges);
}

guint64
life_board_get_generation (LifeBoard *self)
{
  return self->generation;
}

LifeCount
life_board_get_population (LifeBoard *self)
{
  return life_rule_has_marks (self->rule) ? life_node_count_odd (self->tree.root)
                                          : life_board_count_cells (self);
}

LifeCount
life_board_count_cells (LifeBoard *self)
{
  return life_node_get_population (self->tree.root);
}

guint
life_board_get_top_state (LifeBoard *self)
{
  return life_node_get_top_state (self->tree.root);
}

LifeRect
life_board_get_box (LifeBoard *self)
{
  return life_tree_get_box (&self->tree);
}

LifeRect
life_board_get_extent (LifeBoard *self)
{
  return life_edges_frame (self->edges, life_board_get_box (self));
}

LifeEdges
life_board_place_edges (LifeBoard *self, LifeEdges edges)
{
  LifeRect wanted = life_edges_get_bounds (edges), bounds = life_edges_get_bounds (self->edges);

  if (wanted.width != bounds.width || wanted.height != bounds.height)
    bounds = life_rect_center (life_board_get_box (self), wanted.width, wanted.height);
  return life_edges_with_bounds (edges, life_rect_move_into (bounds, LIFE_RECT_EVERYWHERE));
}

guint
life_board_get_cell (LifeBoard *self, gint64 x, gint64 y)
{
  if (!life_rect_has_cell (life_board_get_box (self), x, y))
    return 0;

  gint64 column = (x - self->tree.corner.x) % LIFE_LEAF_SIZE;
  gint64 row = (y - self->tree.corner.y) % LIFE_LEAF_SIZE;
  LifeNode *leaf =
    life_tree_peek (&self->tree, (LifePoint){ x - column, y - row }, LIFE_LEAF_LEVEL);

  return life_node_get_state (leaf, column, row);
}

gboolean
life_board_same_cells (LifeBoard *a, LifeBoard *b)
{
  if (life_board_count_cells (a) != life_board_count_cells (b) ||
      !life_rect_equal (life_board_get_box (a), life_board_get_box (b)))
    return FALSE;

  g_autoptr (LifeNode) aligned = life_tree_extract (&b->tree, a->tree.corner, a->tree.level);

  return life_node_equal (a->tree.root, aligned);
}

gboolean
life_board_repeats (LifeBoard *a, LifeBoard *b)
{
  return (!life_rule_alternates (a->rule) || a->generation % 2 == b->generation % 2) &&
         life_board_same_cells (a, b);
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

  gsize bytes = life_node_sizeof (node->level, node->n_planes);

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

/* A board may have so many leaves when expanded, and this many more for each that it stores. */
#define FREE_LEAVES 4096
#define EXPANSION_MAX 2

gboolean
life_board_is_worth_expanding (LifeBoard *board)
{
  gsize stored = life_board_measure (board, NULL) / life_node_sizeof (LIFE_LEAF_LEVEL, 1);

  return life_board_expands_within (board, FREE_LEAVES + EXPANSION_MAX * stored);
}
