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

void
life_block_read_plane (LifeNode *const block[4], LifePoint offset, guint plane, LifePlane rows)
{
  const guint32 *quadrants[4];

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    quadrants[quadrant] = life_node_get_plane (block[quadrant], plane);
  for (guint y = 0; y < LIFE_LEAF_SIZE; y++)
    {
      guint source = y + offset.y;
      const guint32 *const *pair = &quadrants[source < LIFE_LEAF_SIZE ? LIFE_NW : LIFE_SW];
      guint64 west = pair[0][source % LIFE_LEAF_SIZE], east = pair[1][source % LIFE_LEAF_SIZE];

      rows[y] = (west | east << LIFE_LEAF_SIZE) >> offset.x;
    }
}

static LifeNode *
cut_leaves (LifeNode *const block[4], LifePoint offset)
{
  LifePlane planes[LIFE_PLANES_MAX];
  guint n_planes = 1;

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    n_planes = MAX (n_planes, life_node_get_n_planes (block[quadrant]));
  for (guint plane = 0; plane < n_planes; plane++)
    life_block_read_plane (block, offset, plane, planes[plane]);
  return life_node_new_leaf (planes, n_planes);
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
  LifePlane planes[LIFE_PLANES_MAX];

  for (guint plane = 0; plane < self->n_planes; plane++)
    for (int y = 0; y < LIFE_LEAF_SIZE; y++)
      {
        guint32 inside = y >= area.y && y < area.y + area.height ? columns : 0;

        planes[plane][y] = life_node_get_planes (self)[plane][y] & (keep_inside ? inside : ~inside);
      }
  return life_node_new_leaf (planes, self->n_planes);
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

static void
transform_plane (const LifePlane from, LifeTransform transform, LifePlane rows)
{
  memset (rows, 0, sizeof (LifePlane));
  for (guint y = 0; y < LIFE_LEAF_SIZE; y++)
    for (guint32 bits = from[y]; bits != 0; bits &= bits - 1)
      {
        LifePoint to =
          life_transform_apply (transform, __builtin_ctz (bits), y, LIFE_LEAF_SIZE - 1);

        rows[to.y] |= 1U << to.x;
      }
}

static LifeNode *
transform_leaf (const LifeNode *self, LifeTransform transform)
{
  LifePlane planes[LIFE_PLANES_MAX];

  for (guint plane = 0; plane < self->n_planes; plane++)
    transform_plane (life_node_get_plane (self, plane), transform, planes[plane]);
  return life_node_new_leaf (planes, self->n_planes);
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
      LifePoint to = life_transform_apply (transform, quadrant & 1, quadrant >> 1, 1);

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
map_leaf (LifeNode *self, const guint8 *map)
{
  LifePlane planes[LIFE_PLANES_MAX] = { 0 };

  for (guint y = 0; y < LIFE_LEAF_SIZE; y++)
    for (guint32 rest = self->rows[y], columns; rest != 0; rest &= ~columns)
      {
        guint state = life_node_get_state (self, __builtin_ctz (rest), y);

        columns = life_planes_find_state (life_node_get_planes (self), self->n_planes, y, state);
        life_planes_add_state (planes, y, columns, map[state]);
      }
  return life_node_new_leaf_like (planes, LIFE_PLANES_MAX, self);
}

static LifeNode *
map_node (GHashTable *memo, LifeNode *self, const guint8 *map, guint first_changed)
{
  Key key = { { self } };
  LifeNode *result, *children[4];

  if (life_node_get_top_state (self) < first_changed)
    return life_node_ref (self);
  if (recall (memo, &key, &result))
    return result;

  if (self->level == LIFE_LEAF_LEVEL)
    result = map_leaf (self, map);
  else
    {
      for (guint quadrant = 0; quadrant < 4; quadrant++)
        children[quadrant] = map_node (memo, self->children[quadrant], map, first_changed);
      result = life_node_new_branch_like (self->level, children, self);
    }
  return life_node_is_shared (self) ? remember (memo, &key, result) : result;
}

LifeNode *
life_node_map_states (LifeNode *self, const guint8 *map)
{
  g_autoptr (GHashTable) memo = memo_new ();
  guint first_changed = 1;

  while (first_changed <= life_node_get_top_state (self) && map[first_changed] == first_changed)
    first_changed++;
  return map_node (memo, self, map, first_changed);
}

static LifeNode *
unite_leaves (const LifeNode *a, const LifeNode *b, gboolean is_exclusive)
{
  LifePlane planes[LIFE_PLANES_MAX];
  guint n_planes = MAX (a->n_planes, b->n_planes);

  for (guint plane = 0; plane < n_planes; plane++)
    {
      const guint32 *under = life_node_get_plane (a, plane), *over = life_node_get_plane (b, plane);

      for (guint y = 0; y < LIFE_LEAF_SIZE; y++)
        planes[plane][y] = (under[y] & ~b->rows[y]) | (over[y] & ~(is_exclusive ? a->rows[y] : 0));
    }
  return life_node_new_leaf (planes, n_planes);
}

static LifeNode *
unite (GHashTable *memo, LifeNode *a, LifeNode *b, gboolean is_exclusive)
{
  Key key = { { a, b } };
  LifeNode *result, *children[4];

  if (a == b && is_exclusive)
    return NULL;
  if (a == NULL || b == NULL || a == b)
    return life_node_ref (a != NULL ? a : b);
  if (recall (memo, &key, &result))
    return result;
  if (a->level == LIFE_LEAF_LEVEL)
    return remember (memo, &key, unite_leaves (a, b, is_exclusive));

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    children[quadrant] = unite (memo, a->children[quadrant], b->children[quadrant], is_exclusive);
  return remember (memo, &key, life_node_new_branch (a->level, children));
}

LifeNode *
life_node_union (LifeNode *a, LifeNode *b)
{
  g_autoptr (GHashTable) memo = memo_new ();

  return unite (memo, a, b, FALSE);
}

LifeNode *
life_node_exclusive_union (LifeNode *a, LifeNode *b)
{
  g_autoptr (GHashTable) memo = memo_new ();

  return unite (memo, a, b, TRUE);
}

/* The memo holds the pairs found equal: the first unequal one ends the walk. */
static gboolean
equal (GHashTable *memo, LifeNode *a, LifeNode *b)
{
  Key key = { { a, b } };

  if (a == b)
    return TRUE;
  if (a == NULL || b == NULL || a->population != b->population || a->top_state != b->top_state)
    return FALSE;
  if (a->level == LIFE_LEAF_LEVEL)
    return memcmp (life_node_get_planes (a), life_node_get_planes (b),
                   a->n_planes * sizeof (LifePlane)) == 0;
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
