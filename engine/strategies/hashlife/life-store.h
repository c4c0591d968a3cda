#pragma once

#include "engine/board/life-node.h"
#include "engine/strategies/hashlife/life-pool.h"

/* A square of cells in a store. Equal squares have equal values, so comparing costs nothing, and
 * what has been worked out for a square holds wherever and whenever it appears. */
typedef guint32 LifeSquare;

#define LIFE_SQUARE_EMPTY 0 /* of any size */
#define LIFE_SQUARE_UNKNOWN G_MAXUINT32
#define LIFE_SQUARE_LEAF_BIT (1u << 31)

typedef struct
{
  LifeSquare at[4];
} LifeQuadrants;

typedef struct
{
  LifeQuadrants quadrants;
  LifeSquare future; /* its middle half after side / 4 generations, or LIFE_SQUARE_UNKNOWN */
} LifeBranch;

/* Every square that HashLife knows. Adding one cannot fail, because its user makes room ahead. */
typedef struct
{
  LifePool leaves;
  LifePool branches;
  guint n_planes; /* of every leaf */
  gsize budget;
  guint collections; /* after each, the value of a dropped square may stand for another */
} LifeStore;

/* While a store has room, so many more of each can be added. */
#define LIFE_STORE_SPARE_LEAVES 64
#define LIFE_STORE_SPARE_BRANCHES 768

void life_store_init (LifeStore *self, guint n_planes, gsize budget);
void life_store_clear (LifeStore *self);

gsize life_store_measure (const LifeStore *self);

/* Grows within the budget, and after that drops squares that are no part of roots. With NULL for
 * roots it drops none. If it fails, even by a cancel, call it again before adding squares. */
gboolean life_store_make_room (
  LifeStore *self, const LifeSquare *roots, gsize n_roots, LifeProgress *progress, GError **error);

/* Each gives the square with these contents. Many at once are much faster than one by one. */
void
life_store_add_leaves (LifeStore *self, const LifePlane *leaves, gsize count, LifeSquare *squares);
void life_store_add_branches (LifeStore *self,
                              const LifeQuadrants *quadrants,
                              gsize count,
                              LifeSquare *squares);
LifeSquare life_store_add_branch (LifeStore *self, LifeQuadrants quadrants);

static inline gboolean
life_store_has_room (const LifeStore *self)
{
  return self->leaves.room >= LIFE_STORE_SPARE_LEAVES &&
         self->branches.room >= LIFE_STORE_SPARE_BRANCHES;
}

/* Making room moves what these two point to. */
static inline LifeBranch *
life_store_get_branch (const LifeStore *self, LifeSquare square)
{
  return (LifeBranch *) self->branches.entries.data + square;
}

static inline const LifePlane *
life_store_get_leaf (const LifeStore *self, LifeSquare square)
{
  return (const LifePlane *) self->leaves.entries.data +
         (gsize) (square & ~LIFE_SQUARE_LEAF_BIT) * self->n_planes;
}

/* The key of a leap of fewer generations than side / 4. It is stored as a branch that no real one
 * can equal, whose future is that of square after that leap from a generation of that parity. */
static inline LifeQuadrants
life_short_leap_new (LifeSquare square, guint64 generations, guint parity)
{
  return (
    LifeQuadrants){ { square, generations, generations >> 32 << 1 | parity, LIFE_SQUARE_UNKNOWN } };
}

static inline gboolean
life_quadrants_are_short_leap (const LifeQuadrants *quadrants)
{
  return quadrants->at[3] == LIFE_SQUARE_UNKNOWN;
}
