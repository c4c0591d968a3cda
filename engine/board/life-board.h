#pragma once

#include "engine/board/life-edges.h"
#include "engine/board/life-rule.h"
#include "engine/board/life-tree.h"

#include <glib-object.h>

#define LIFE_GENERATION_MAX (G_GUINT64_CONSTANT (1) << 60)

/* Cells, rule, edges and generation. Immutable and reference-counted, so any thread may hold one.
 * No live cell lies outside the edges. Functions that return a board return a new reference. */
typedef struct _LifeBoard LifeBoard;

#define LIFE_TYPE_BOARD (life_board_get_type ())
GType life_board_get_type (void);

/* Empty, at generation 0. */
LifeBoard *life_board_new (LifeRule rule, LifeEdges edges);

/* Cells of tree that lie outside the edges are cut off. */
LifeBoard *
life_board_new_full (const LifeTree *tree, LifeRule rule, LifeEdges edges, guint64 generation);

LifeBoard *life_board_ref (LifeBoard *self);
void life_board_unref (LifeBoard *self);

/* Points *slot, which may hold NULL, to board, which may be NULL, keeping references right. */
void life_board_assign (LifeBoard **slot, LifeBoard *board);

/* The same board with one thing changed. Cells outside the edges are cut off. */
LifeBoard *life_board_with_tree (LifeBoard *self, const LifeTree *tree);
LifeBoard *life_board_with_rule (LifeBoard *self, LifeRule rule);
LifeBoard *life_board_with_edges (LifeBoard *self, LifeEdges edges);
LifeBoard *life_board_with_generation (LifeBoard *self, guint64 generation);

const LifeTree *life_board_get_tree (LifeBoard *self);
LifeRule life_board_get_rule (LifeBoard *self);
LifeEdges life_board_get_edges (LifeBoard *self);
guint64 life_board_get_generation (LifeBoard *self);
LifeCount life_board_get_population (LifeBoard *self);

/* The box around the live cells, all zeros if there are none. Like the population, it is free. */
LifeRect life_board_get_box (LifeBoard *self);

/* The whole of a finite board, or else the box. */
LifeRect life_board_get_extent (LifeBoard *self);

/* FALSE outside the edges, wrapping or not. */
gboolean life_board_get_cell (LifeBoard *self, gint64 x, gint64 y);

/* The same live cells in the same places. */
gboolean life_board_same_cells (LifeBoard *a, LifeBoard *b);

/* And the same rule, edges and generation. */
gboolean life_board_equal (LifeBoard *a, LifeBoard *b);

/* The bytes that self holds and does not share with base, which may be NULL. It errs high. */
gsize life_board_measure (LifeBoard *self, LifeBoard *base);

/* Whether it has at most so many leaves, if shared ones count each time they appear. */
gboolean life_board_expands_within (LifeBoard *self, gsize n_leaves);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeBoard, life_board_unref)
