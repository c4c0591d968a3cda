#include "engine/board/life-node.h"

#include <string.h>

/* What malloc adds to a block, on average. */
#define ALLOCATION_OVERHEAD 8

/* A branch ends with its box, or if it has more than two states, with its count of odd cells. */
#define BRANCH_SIZE (offsetof (LifeNode, box) + sizeof (LifeRect))

static gsize
allocation_size (guint level, guint n_planes)
{
  if (level == LIFE_LEAF_LEVEL)
    return sizeof (LifeNode) + (n_planes - 1) * sizeof (LifePlane);
  return BRANCH_SIZE + (n_planes > 1 ? sizeof (LifeCount) : 0);
}

static LifeNode *
allocate (guint level, LifeCount population, guint top_state)
{
  guint n_planes = life_state_count_planes (top_state);
  LifeNode *self = g_malloc (allocation_size (level, n_planes));

  self->population = population;
  self->level = level;
  self->n_planes = n_planes;
  self->top_state = top_state;
  g_atomic_ref_count_init (&self->ref_count);
  return self;
}

LifeNode *
life_node_new_leaf (const LifePlane *planes, guint n_planes)
{
  guint population = life_plane_count (planes[0]);

  if (population == 0)
    return NULL;

  LifeNode *self = allocate (LIFE_LEAF_LEVEL, population,
                             n_planes > 1 ? life_planes_find_top_state (planes, n_planes) : 1);

  memcpy ((char *) self + offsetof (LifeNode, rows), planes, self->n_planes * sizeof *planes);
  return self;
}

LifeCount
life_node_count_odd (const LifeNode *self)
{
  LifeCount n_odd;

  if (life_node_get_n_planes (self) == 1)
    return life_node_get_population (self);
  if (self->level == LIFE_LEAF_LEVEL)
    return self->population - life_plane_count (life_node_get_plane (self, 1));

  memcpy (&n_odd, (const char *) self + BRANCH_SIZE, sizeof n_odd);
  return n_odd;
}

static void
store_odd_count (LifeNode *self)
{
  LifeCount n_odd = 0;

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    n_odd += life_node_count_odd (self->children[quadrant]);
  memcpy ((char *) self + BRANCH_SIZE, &n_odd, sizeof n_odd);
}

LifeNode *
life_node_new_branch (guint level, LifeNode *const children[4])
{
  LifeCount population = 0;
  LifeRect box = { 0 };
  guint top_state = 0;

  for (guint quadrant = 0; quadrant < 4; quadrant++)
    if (children[quadrant] != NULL)
      {
        LifePoint corner = life_quadrant_corner ((LifePoint){ 0 }, level, quadrant);
        LifeRect child_box = life_node_get_box (children[quadrant]);

        population += children[quadrant]->population;
        top_state = MAX (top_state, children[quadrant]->top_state);
        box = life_rect_union (box, life_rect_move (child_box, corner.x, corner.y));
      }
  if (population == 0)
    return NULL;

  LifeNode *self = allocate (level, population, top_state);

  memcpy (self->children, children, sizeof self->children);
  self->box = box;
  if (self->n_planes > 1)
    store_odd_count (self);
  return self;
}

LifeNode *
life_node_new_leaf_like (const LifePlane *planes, guint n_planes, LifeNode *like)
{
  while (n_planes > 1 && life_plane_is_empty (planes[n_planes - 1]))
    n_planes--;
  if (like != NULL && like->n_planes == n_planes &&
      memcmp (life_node_get_planes (like), planes, n_planes * sizeof *planes) == 0)
    return life_node_ref (like);
  return life_node_new_leaf (planes, n_planes);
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
life_node_sizeof (guint level, guint n_planes)
{
  return allocation_size (level, n_planes) + ALLOCATION_OVERHEAD;
}

gboolean
life_node_is_shared (const LifeNode *self)
{
  return self != NULL && g_atomic_int_get (&self->ref_count) > 1;
}
