#include "engine/strategies/hashlife/life-store.h"

#include "engine/base/life-i18n.h"
#include "engine/strategies/life-strategy.h"

#define FIRST_LEAVES 256
#define FIRST_BRANCHES 2048

/* Below this size a pool grows fourfold, since rebuilding its index costs more than the memory. */
#define SMALL_POOL_SIZE ((gsize) 4 << 20)

/* So what is kept spare is a small part of each pool. */
#define LEAVES_PER_BATCHED_SQUARE 16
#define BRANCHES_PER_BATCHED_SQUARE 128

#define MARKS_BETWEEN_CANCEL_CHECKS 4096

G_STATIC_ASSERT (sizeof (LifeBranch) == LIFE_POOL_SHORT_KEY + sizeof (guint32));

void
life_store_init (LifeStore *self, guint leaf_level, guint n_planes, gsize budget)
{
  gsize leaf_size = ((gsize) n_planes << 2 * leaf_level) / CHAR_BIT;

  *self = (LifeStore){
    .leaf_level = leaf_level, .n_planes = n_planes, .budget = budget, .batch_size = LIFE_BATCH_MIN
  };
  life_pool_init (&self->leaves, leaf_size);
  life_pool_init (&self->branches, sizeof (LifeQuadrants));
}

void
life_store_clear (LifeStore *self)
{
  life_pool_clear (&self->leaves);
  life_pool_clear (&self->branches);
}

gsize
life_store_measure (const LifeStore *self)
{
  return self->overhead + life_pool_measure (&self->leaves) + life_pool_measure (&self->branches);
}

void
life_store_add_leaves (
  LifeStore *self, guint thread, gconstpointer leaves, gsize count, LifeSquare *squares)
{
  life_pool_intern (&self->leaves, thread, leaves, count, squares);
  for (gsize i = 0; i < count; i++)
    squares[i] |= squares[i] != LIFE_SQUARE_EMPTY ? LIFE_SQUARE_LEAF_BIT : 0;
}

LifeSquare
life_store_add_branch (LifeStore *self, LifeQuadrants quadrants)
{
  LifeSquare square;

  life_store_add_branches (self, 0, &quadrants, 1, &square);
  return square;
}

static gsize
get_full_size (const LifePool *pool)
{
  return pool->capacity * life_pool_get_unit_size (pool);
}

/* Takes at most half of what is left of the budget, because the other pool may need it more. */
static void
grow (LifeStore *self, LifePool *pool, gsize first_capacity)
{
  gsize taken = self->overhead + get_full_size (&self->leaves) + get_full_size (&self->branches);
  gsize affordable =
    (self->budget - MIN (taken, self->budget)) / 2 / life_pool_get_unit_size (pool);
  gsize factor = get_full_size (pool) < SMALL_POOL_SIZE ? 4 : 2;
  gsize wanted = CLAMP (pool->capacity * factor, first_capacity, LIFE_POOL_CAPACITY_MAX);
  gsize capacity = MIN (wanted, pool->capacity + affordable) / LIFE_POOL_RUN * LIFE_POOL_RUN;

  if (capacity > pool->capacity + pool->capacity / 16 + 1)
    life_pool_grow (pool, capacity);
}

typedef struct
{
  LifeStore *store;
  LifeProgress *progress;
  gboolean keeps_futures;
  guint64 *leaves;
  guint64 *branches;
  guint32 n_leaves;
  guint32 n_branches;
} Marker;

static void
mark_leaf (Marker *marker, guint32 number)
{
  marker->n_leaves += !life_bits_get (marker->leaves, number);
  life_bits_set (marker->leaves, number);
}

/* FALSE if cancelled. */
static gboolean
mark (Marker *marker, LifeSquare square)
{
  if (square == LIFE_SQUARE_UNKNOWN)
    return TRUE;
  if (square & LIFE_SQUARE_LEAF_BIT)
    {
      mark_leaf (marker, square & ~LIFE_SQUARE_LEAF_BIT);
      return TRUE;
    }
  if (life_bits_get (marker->branches, square))
    return TRUE;

  life_bits_set (marker->branches, square);
  if (++marker->n_branches % MARKS_BETWEEN_CANCEL_CHECKS == 0 &&
      life_progress_is_cancelled (marker->progress, NULL))
    return FALSE;

  LifeBranch *branch = life_store_get_branch (marker->store, square);

  if (!marker->keeps_futures)
    life_branch_set_future (branch, LIFE_SQUARE_UNKNOWN);
  for (guint i = 0; i < (life_quadrants_are_short_leap (&branch->quadrants) ? 1 : 4); i++)
    if (!mark (marker, branch->quadrants.at[i]))
      return FALSE;
  return mark (marker, life_branch_get_future (branch));
}

/* Changes nothing if it is cancelled, or has no memory for its marks. */
static void
collect (LifeStore *self, const LifeRoots *roots, gboolean keeps_futures, LifeProgress *progress)
{
  g_autofree guint64 *leaves = life_pool_new_bits (&self->leaves);
  g_autofree guint64 *branches = life_pool_new_bits (&self->branches);
  Marker marker = { self, progress, keeps_futures, leaves, branches };

  if (leaves == NULL || branches == NULL)
    return;
  for (; roots->squares != NULL; roots++)
    for (gsize i = 0; i < roots->count; i++)
      if (!mark (&marker, roots->squares[i]))
        return;

  life_pool_sweep (&self->leaves, g_steal_pointer (&leaves), marker.n_leaves);
  life_pool_sweep (&self->branches, g_steal_pointer (&branches), marker.n_branches);
  self->collections++;
}

/* Whether 1 / parts of each pool is free, besides the spare. */
static gboolean
has_free_share (const LifeStore *self, guint parts)
{
  return self->leaves.room >= LIFE_STORE_SPARE_LEAVES (self) + self->leaves.capacity / parts &&
         self->branches.room >= LIFE_STORE_SPARE_BRANCHES (self) + self->branches.capacity / parts;
}

/* FALSE if so little came free that nearly all time would go into collecting. */
static gboolean
collect_enough (LifeStore *self, const LifeRoots *roots, LifeProgress *progress)
{
  collect (self, roots, TRUE, progress);
  if (!has_free_share (self, 4))
    collect (self, roots, FALSE, progress);
  return has_free_share (self, 32);
}

/* Larger batches come with a larger store, if there are leaves enough to spare for them. */
static void
widen_batches (LifeStore *self)
{
  guint size = MIN (self->branches.capacity / BRANCHES_PER_BATCHED_SQUARE, LIFE_BATCH_MAX);

  if (size <= self->batch_size)
    return;
  if (self->leaves.capacity < size * LEAVES_PER_BATCHED_SQUARE)
    grow (self, &self->leaves, (gsize) size * LEAVES_PER_BATCHED_SQUARE);
  self->batch_size =
    CLAMP (self->leaves.capacity / LEAVES_PER_BATCHED_SQUARE, self->batch_size, size);
}

gboolean
life_store_make_room (LifeStore *self,
                      const LifeRoots *roots,
                      LifeProgress *progress,
                      GError **error)
{
  if (self->branches.room < LIFE_STORE_SPARE_BRANCHES (self))
    {
      grow (self, &self->branches, FIRST_BRANCHES);
      widen_batches (self);
    }
  if (self->leaves.room < LIFE_STORE_SPARE_LEAVES (self))
    grow (self, &self->leaves, FIRST_LEAVES);

  gboolean has_room =
    life_store_has_room (self) || (roots != NULL && collect_enough (self, roots, progress));

  if (life_progress_is_cancelled (progress, error))
    return FALSE;
  if (!has_room)
    return life_strategy_fail_out_of_memory (N_ ("HashLife"), self->budget, error);
  return life_pool_reindex (&self->leaves, progress, error) &&
         life_pool_reindex (&self->branches, progress, error);
}
