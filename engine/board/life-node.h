#pragma once

#include "engine/base/life-count.h"
#include "engine/base/life-rect.h"
#include "engine/board/life-leaf.h"
#define LIFE_LEVEL_MAX 62

/* Bit 0 of a quadrant says east, and bit 1 south. */
enum
{
  LIFE_NW,
  LIFE_NE,
  LIFE_SW,
  LIFE_SE,
};

/* A square of 2^level cells a side. Immutable and reference-counted, so any thread may hold one.
 * Empty space is always NULL, which every function here accepts. Nodes may be shared, so a walk
 * that visits every path can take far longer than the tree is large. */
typedef struct _LifeNode LifeNode;

struct _LifeNode
{
  LifeCount population; /* of all states but 0 */
  gatomicrefcount ref_count;
  guint8 level;
  guint8 n_planes; /* of the leaf that has the most */
  guint8 top_state;
  union
  {
    LifePlane rows; /* the first plane of a leaf */
    struct
    {
      LifeNode *children[4];
      LifeRect box; /* read it with life_node_get_box() */
    };
  };
};

LifeNode *life_node_new_leaf (const LifePlane *planes, guint n_planes);

/* Takes over the references to the children, which are of level - 1. */
LifeNode *life_node_new_branch (guint level, LifeNode *const children[4]);

/* These two give like itself, which may be NULL, if it has the same content. So a new tree shares
 * what has not changed with an old one. */
LifeNode *life_node_new_leaf_like (const LifePlane *planes, guint n_planes, LifeNode *like);
LifeNode *life_node_new_branch_like (guint level, LifeNode *const children[4], LifeNode *like);

LifeNode *life_node_ref (LifeNode *self);
void life_node_unref (LifeNode *self);

/* The cells whose state is odd. Like the population, it is free. */
LifeCount life_node_count_odd (const LifeNode *self);

/* The box around the cells, counted from the node's top-left corner. */
LifeRect life_node_get_box (const LifeNode *self);

/* The memory that one node of this level takes, without its children. */
gsize life_node_sizeof (guint level, guint n_planes);

/* Whether a walk may come upon this node a second time. */
gboolean life_node_is_shared (const LifeNode *self);

static inline LifeNode *
life_node_get_child (const LifeNode *self, guint quadrant)
{
  return self != NULL ? self->children[quadrant] : NULL;
}

static inline LifeCount
life_node_get_population (const LifeNode *self)
{
  return self != NULL ? self->population : 0;
}

static inline guint
life_node_get_n_planes (const LifeNode *self)
{
  return self != NULL ? self->n_planes : 1;
}

static inline guint
life_node_get_top_state (const LifeNode *self)
{
  return self != NULL ? self->top_state : 0;
}

/* The n_planes planes of a leaf, which must not be NULL. */
static inline const LifePlane *
life_node_get_planes (const LifeNode *leaf)
{
  return (const LifePlane *) (gconstpointer) ((const char *) leaf + offsetof (LifeNode, rows));
}

/* Any plane of any leaf. */
static inline const guint32 *
life_node_get_plane (const LifeNode *leaf, guint plane)
{
  static const LifePlane empty;

  return leaf != NULL && plane < leaf->n_planes ? life_node_get_planes (leaf)[plane] : empty;
}

static inline guint
life_node_get_state (const LifeNode *leaf, guint x, guint y)
{
  return leaf != NULL ? life_planes_get_state (life_node_get_planes (leaf), leaf->n_planes, x, y)
                      : 0;
}

static inline gint64
life_level_side (guint level)
{
  return G_GINT64_CONSTANT (1) << level;
}

/* The top-left corner of a quadrant of the square of that level at corner. */
static inline LifePoint
life_quadrant_corner (LifePoint corner, guint level, guint quadrant)
{
  gint64 half = life_level_side (level - 1);

  return (LifePoint){ corner.x + (quadrant & 1) * half, corner.y + (quadrant >> 1) * half };
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeNode, life_node_unref)
