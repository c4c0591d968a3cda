#include "engine/board/life-node-algebra.h"

#include <string.h>

/* The operands of one call. Has no padding, so it is compared as bytes. */
typedef struct
{
  LifeNode *nodes[4];
  LifeRect area;
} Key;

static guint
hash_key (gconstpointer key)
{
  guint64 words[sizeof (Key) / sizeof (guint64)];
  guint64 hash = 0;

  memcpy (words, key, sizeof words);
  for (gsize i = 0; i < G_N_ELEMENTS (words); i++)
    hash = (hash ^ hash >> 29 ^ words[i]) * G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  return hash >> 32;
}

static gboolean
equal_keys (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (Key)) == 0;
}

static GHashTable *
memo_new (void)
{
  return g_hash_table_new_full (hash_key, equal_keys, g_free, (GDestroyNotify) life_node_unref);
}

static gboolean
recall (GHashTable *memo, const Key *key, LifeNode **result)
{
  gpointer found;

  if (!g_hash_table_lookup_extended (memo, key, NULL, &found))
    return FALSE;

  *result = life_node_ref (found);
  return TRUE;
}

static LifeNode *
remember (GHashTable *memo, const Key *key, LifeNode *result)
{
  g_hash_table_insert (memo, g_memdup2 (key, sizeof *key), life_node_ref (result));
  return result;
}

static guint32
get_row (const LifeNode *leaf, guint y)
{
  return leaf != NULL ? leaf->rows[y] : 0;
}

void
life_block_read_rows (LifeNode *const block[4], LifePoint offset, guint32 rows[LIFE_LEAF_SIZE])
{
  for (guint y = 0; y < LIFE_LEAF_SIZE; y++)
    {
      guint source = y + offset.y;
      LifeNode *const *pair = source < LIFE_LEAF_SIZE ? &block[LIFE_NW] : &block[LIFE_SW];
      guint64 west = get_row (pair[0], source % LIFE_LEAF_SIZE);
      guint64 east = get_row (pair[1], source % LIFE_LEAF_SIZE);

      rows[y] = (west | east << LIFE_LEAF_SIZE) >> offset.x;
    }
}

static LifeNode *
cut_leaves (LifeNode *const block[4], LifePoint offset)
{
  guint32 rows[LIFE_LEAF_SIZE];

  life_block_read_rows (block, offset, rows);
  return life_node_new_leaf (rows);
}

static LifeNode *
cut (GHashTable *memo, LifeNode *const block[4], guint level, LifePoint offset)
{
  /* The offset is the same throughout a level, so it is no part of the key. */
  Key key = { { block[LIFE_NW], offset.x > 0 ? block[LIFE_NE] : NULL,
                offset.y > 0 ? block[LIFE_SW] : NULL,
                offset.x > 0 && offset.y > 0 ? block[LIFE_SE] : NULL } };
  LifeNode *result, *children[4];

  if ((offset.x == 0 && offset.y == 0) || equal_keys (&key, &(Key){ 0 }))
    return life_node_ref (block[LIFE_NW]);
  if (recall (memo, &key, &result))
    return result;
  if (level == LIFE_LEAF_LEVEL)
    return remember (memo, &key, cut_leaves (block, offset));

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    {
      LifeNode *inner[4];
      LifePoint inner_offset = life_block_descend (block, level, offset, quadrant, inner);

      children[quadrant] = cut (memo, inner, level - 1, inner_offset);
    }
  return remember (memo, &key, life_node_new_branch (level, children));
}

LifeNode *
life_node_cut (LifeNode *const block[4], guint level, LifePoint offset)
{
  g_autoptr (GHashTable) memo = memo_new ();

  return cut (memo, block, level, offset);
}

static LifeNode *
clip_leaf (const LifeNode *self, LifeRect area, gboolean keep_inside)
{
  guint32 columns = life_leaf_columns (area.x, area.x + area.width);
  guint32 rows[LIFE_LEAF_SIZE];

  for (int y = 0; y < LIFE_LEAF_SIZE; y++)
    {
      guint32 inside = y >= area.y && y < area.y + area.height ? columns : 0;

      rows[y] = self->rows[y] & (keep_inside ? inside : ~inside);
    }
  return life_node_new_leaf (rows);
}

static LifeNode *
clip (GHashTable *memo, LifeNode *self, LifeRect area, gboolean keep_inside)
{
  LifeRect box = life_node_get_box (self);
  Key key = { { self }, life_rect_intersect (area, box) };
  LifeNode *result, *children[4];

  if (self == NULL || life_rect_is_empty (key.area))
    return keep_inside ? NULL : life_node_ref (self);
  if (life_rect_equal (key.area, box))
    return keep_inside ? life_node_ref (self) : NULL;
  if (recall (memo, &key, &result))
    return result;
  if (self->level == LIFE_LEAF_LEVEL)
    return remember (memo, &key, clip_leaf (self, key.area, keep_inside));

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    {
      LifePoint corner = life_quadrant_corner ((LifePoint){ 0 }, self->level, quadrant);

      children[quadrant] = clip (memo, self->children[quadrant],
                                 life_rect_move (key.area, -corner.x, -corner.y), keep_inside);
    }
  return remember (memo, &key, life_node_new_branch (self->level, children));
}

LifeNode *
life_node_clip (LifeNode *self, LifeRect area, gboolean keep_inside)
{
  g_autoptr (GHashTable) memo = memo_new ();

  return clip (memo, self, area, keep_inside);
}

/* Where a transform takes a position in a square whose last column and row are last. */
static LifePoint
transform_position (guint x, guint y, guint last, LifeTransform transform)
{
  LifePoint to = transform & LIFE_TRANSFORM_TRANSPOSE ? (LifePoint){ y, x } : (LifePoint){ x, y };

  return (LifePoint){ transform & LIFE_TRANSFORM_FLIP_X ? last - to.x : to.x,
                      transform & LIFE_TRANSFORM_FLIP_Y ? last - to.y : to.y };
}

static LifeNode *
transform_leaf (const LifeNode *self, LifeTransform transform)
{
  guint32 rows[LIFE_LEAF_SIZE] = { 0 };

  for (guint y = 0; y < LIFE_LEAF_SIZE; y++)
    for (guint32 bits = self->rows[y]; bits != 0; bits &= bits - 1)
      {
        LifePoint to = transform_position (__builtin_ctz (bits), y, LIFE_LEAF_SIZE - 1, transform);

        rows[to.y] |= 1U << to.x;
      }
  return life_node_new_leaf (rows);
}

static LifeNode *
transform_node (GHashTable *memo, LifeNode *self, LifeTransform transform)
{
  Key key = { { self } };
  LifeNode *result, *children[4];

  if (self == NULL)
    return NULL;
  if (recall (memo, &key, &result))
    return result;
  if (self->level == LIFE_LEAF_LEVEL)
    return remember (memo, &key, transform_leaf (self, transform));

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    {
      LifePoint to = transform_position (quadrant & 1, quadrant >> 1, 1, transform);

      children[to.x + 2 * to.y] = transform_node (memo, self->children[quadrant], transform);
    }
  return remember (memo, &key, life_node_new_branch (self->level, children));
}

LifeNode *
life_node_transform (LifeNode *self, LifeTransform transform)
{
  g_autoptr (GHashTable) memo = memo_new ();

  return transform_node (memo, self, transform);
}

static LifeNode *
unite_leaves (const LifeNode *a, const LifeNode *b)
{
  guint32 rows[LIFE_LEAF_SIZE];

  for (guint y = 0; y < LIFE_LEAF_SIZE; y++)
    rows[y] = a->rows[y] | b->rows[y];
  return life_node_new_leaf (rows);
}

static LifeNode *
unite (GHashTable *memo, LifeNode *a, LifeNode *b)
{
  Key key = { { a, b } };
  LifeNode *result, *children[4];

  if (a == NULL || b == NULL || a == b)
    return life_node_ref (a != NULL ? a : b);
  if (recall (memo, &key, &result))
    return result;
  if (a->level == LIFE_LEAF_LEVEL)
    return remember (memo, &key, unite_leaves (a, b));

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    children[quadrant] = unite (memo, a->children[quadrant], b->children[quadrant]);
  return remember (memo, &key, life_node_new_branch (a->level, children));
}

LifeNode *
life_node_union (LifeNode *a, LifeNode *b)
{
  g_autoptr (GHashTable) memo = memo_new ();

  return unite (memo, a, b);
}

/* The memo holds the pairs found equal: the first unequal one ends the walk. */
static gboolean
equal (GHashTable *memo, LifeNode *a, LifeNode *b)
{
  Key key = { { a, b } };

  if (a == b)
    return TRUE;
  if (a == NULL || b == NULL || a->population != b->population)
    return FALSE;
  if (a->level == LIFE_LEAF_LEVEL)
    return memcmp (a->rows, b->rows, sizeof a->rows) == 0;
  if (g_hash_table_contains (memo, &key))
    return TRUE;

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    if (!equal (memo, a->children[quadrant], b->children[quadrant]))
      return FALSE;
  remember (memo, &key, NULL);
  return TRUE;
}

gboolean
life_node_equal (LifeNode *a, LifeNode *b)
{
  g_autoptr (GHashTable) memo = memo_new ();

  return equal (memo, a, b);
}
