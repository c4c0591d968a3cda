#include "engine/board/life-node.h"

#include <string.h>

/* What malloc adds to a block, on average. */
#define ALLOCATION_OVERHEAD 8

static gsize
allocation_size (guint level)
{
  return level == LIFE_LEAF_LEVEL ? sizeof (LifeNode)
                                  : offsetof (LifeNode, box) + sizeof (LifeRect);
}

static LifeNode *
allocate (guint level, LifeCount population)
{
  LifeNode *self = g_malloc (allocation_size (level));

  self->population = population;
  self->level = level;
  g_atomic_ref_count_init (&self->ref_count);
  return self;
}

/* Adds bits in parallel. This vectorizes, where a portable popcount would be a call per row. */
static guint
count_bits (const guint32 rows[LIFE_LEAF_SIZE])
{
  guint total = 0;

  for (int y = 0; y < LIFE_LEAF_SIZE; y++)
    {
      guint32 pairs = rows[y] - (rows[y] >> 1 & 0x55555555);
      guint32 nibbles = (pairs & 0x33333333) + (pairs >> 2 & 0x33333333);
      guint32 bytes = (nibbles + (nibbles >> 4)) & 0x0f0f0f0f;
      guint32 halves = bytes + (bytes >> 8);

      total += (halves + (halves >> 16)) & 0xff;
    }
  return total;
}

LifeNode *
life_node_new_leaf (const guint32 rows[LIFE_LEAF_SIZE])
{
  guint population = count_bits (rows);

  if (population == 0)
    return NULL;

  LifeNode *self = allocate (LIFE_LEAF_LEVEL, population);

  memcpy (self->rows, rows, sizeof self->rows);
  return self;
}

LifeNode *
life_node_new_branch (guint level, LifeNode *const children[4])
{
  LifeCount population = 0;
  LifeRect box = { 0 };

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    if (children[quadrant] != NULL)
      {
        LifePoint corner = life_quadrant_corner ((LifePoint){ 0 }, level, quadrant);
        LifeRect child_box = life_node_get_box (children[quadrant]);

        population += children[quadrant]->population;
        box = life_rect_union (box, life_rect_move (child_box, corner.x, corner.y));
      }
  if (population == 0)
    return NULL;

  LifeNode *self = allocate (level, population);

  memcpy (self->children, children, sizeof self->children);
  self->box = box;
  return self;
}

LifeNode *
life_node_new_leaf_like (const guint32 rows[LIFE_LEAF_SIZE], LifeNode *like)
{
  if (like != NULL && memcmp (like->rows, rows, sizeof like->rows) == 0)
    return life_node_ref (like);
  return life_node_new_leaf (rows);
}

LifeNode *
life_node_new_branch_like (guint level, LifeNode *const children[4], LifeNode *like)
{
  if (like == NULL || memcmp (like->children, children, sizeof like->children) != 0)
    return life_node_new_branch (level, children);

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    life_node_unref (children[quadrant]);
  return life_node_ref (like);
}

LifeNode *
life_node_ref (LifeNode *self)
{
  if (self != NULL)
    g_atomic_ref_count_inc (&self->ref_count);
  return self;
}

void
life_node_unref (LifeNode *self)
{
  if (self == NULL || !g_atomic_ref_count_dec (&self->ref_count))
    return;

  if (self->level > LIFE_LEAF_LEVEL)
    for (guint quadrant = 0; quadrant < 4; quadrant++)
      life_node_unref (self->children[quadrant]);
  g_free (self);
}

static LifeRect
get_leaf_box (const LifeNode *self)
{
  guint32 columns = 0;
  int top = 0, bottom = LIFE_LEAF_SIZE;

  for (int y = 0; y < LIFE_LEAF_SIZE; y++)
    columns |= self->rows[y];
  while (self->rows[top] == 0)
    top++;
  while (self->rows[bottom - 1] == 0)
    bottom--;

  int left = __builtin_ctz (columns);

  return (LifeRect){ left, top, LIFE_LEAF_SIZE - __builtin_clz (columns) - left, bottom - top };
}

LifeRect
life_node_get_box (const LifeNode *self)
{
  if (self == NULL)
    return (LifeRect){ 0 };
  return self->level == LIFE_LEAF_LEVEL ? get_leaf_box (self) : self->box;
}

gsize
life_node_sizeof (guint level)
{
  return allocation_size (level) + ALLOCATION_OVERHEAD;
}

gboolean
life_node_is_shared (const LifeNode *self)
{
  return self != NULL && g_atomic_int_get (&self->ref_count) > 1;
}
