#pragma once

#include "engine/board/life-node.h"

#define LIFE_TREE_LEVEL_MIN (LIFE_LEAF_LEVEL + 1)

/* A root node put in its place on the plane. The place is free, so moving a pattern costs
 * nothing, but two trees need not cut the plane along the same lines. It owns its root. */
typedef struct
{
  LifeNode *root;
  guint level;      /* from LIFE_TREE_LEVEL_MIN to LIFE_LEVEL_MAX */
  LifePoint corner; /* of the root, at its top left */
} LifeTree;

/* The two by two nodes that a square of their size lies across, and its place within them. It owns
 * the nodes. */
typedef struct
{
  LifeNode *nodes[4];
  LifePoint offset;
} LifeTreeBlock;

LifeTree life_tree_empty (void);
LifeTree life_tree_copy (const LifeTree *self);
void life_tree_clear (LifeTree *self);

/* The square that the root covers, and the box around its cells. */
LifeRect life_tree_get_square (const LifeTree *self);
LifeRect life_tree_get_box (const LifeTree *self);

/* Grows the root until it covers area, which lies within LIFE_RECT_EVERYWHERE. */
void life_tree_cover (LifeTree *self, LifeRect area);

/* Drops empty space from around the middle of the root. */
void life_tree_trim (LifeTree *self);

/* The tree's own node of that level at corner, borrowed. NULL if it has none just there. */
LifeNode *life_tree_peek (const LifeTree *self, LifePoint corner, guint level);

/* A node for any square at all. Shared parts stay shared, and are not expanded. */
LifeNode *life_tree_extract (const LifeTree *self, LifePoint corner, guint level);

/* The same square, for a caller that only reads it and so needs no copy. */
LifeTreeBlock life_tree_get_block (const LifeTree *self, LifePoint corner, guint level);
void life_tree_block_clear (LifeTreeBlock *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeTree, life_tree_clear)
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeTreeBlock, life_tree_block_clear)
