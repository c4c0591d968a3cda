#pragma once

#include "engine/base/life-count.h"
#include "engine/base/life-rect.h"

#define LIFE_LEAF_LEVEL 5
#define LIFE_LEAF_SIZE (1 << LIFE_LEAF_LEVEL)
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
  LifeCount population;
  gatomicrefcount ref_count;
  guint level;
  union
  {
    guint32 rows[LIFE_LEAF_SIZE]; /* a leaf: column x of a row is bit x */
    struct
    {
      LifeNode *children[4];
      LifeRect box; /* read it with life_node_get_box() */
    };
  };
};

LifeNode *life_node_new_leaf (const guint32 rows[LIFE_LEAF_SIZE]);

/* Takes over the references to the children, which are of level - 1. */
LifeNode *life_node_new_branch (guint level, LifeNode *const children[4]);

/* These two give like itself, which may be NULL, if it has the same content. So a new tree shares
 * what has not changed with an old one. */
LifeNode *life_node_new_leaf_like (const guint32 rows[LIFE_LEAF_SIZE], LifeNode *like);
LifeNode *life_node_new_branch_like (guint level, LifeNode *const children[4], LifeNode *like);

LifeNode *life_node_ref (LifeNode *self);
void life_node_unref (LifeNode *self);

/* The box around the live cells, counted from the node's top-left corner. */
LifeRect life_node_get_box (const LifeNode *self);

/* The memory that one node of this level takes, without its children. */
gsize life_node_sizeof (guint level);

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

/* The bits of a leaf's row from column first up to, but without, column end. */
static inline guint32
life_leaf_columns (gint64 first, gint64 end)
{
  guint64 below_end = (G_GUINT64_CONSTANT (1) << CLAMP (end, 0, LIFE_LEAF_SIZE)) - 1;

  return below_end & (G_MAXUINT64 << CLAMP (first, 0, LIFE_LEAF_SIZE));
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeNode, life_node_unref)
