/* HashLife's recursion. The future of a square is its middle half, up to a quarter of its side in
 * generations later: nothing outside the square can reach so far so soon. Equal squares are one
 * entry in the store, and the entry remembers its future, so no future is worked out twice.
 *
 * An unknown future takes two leaps on the level below, each for up to half of the generations:
 *
 *  1. Cut the square into nine overlapping squares of half its side.
 *  2. Their futures lie side by side, in a grid of three by three.
 *  3. Join that grid into four overlapping squares.
 *  4. Their futures are the quadrants of the answer.
 *
 * At two by two leaves the recursion ends in the kernel, life-leaf-kernel.c.
 *
 * Two things differ from the textbook. The time goes into waiting for the hash table, so every
 * function here takes a batch of squares, whose waits overlap. And a leap may be of any length: a
 * shorter one is remembered under a key of its own, so changing the step forgets nothing.
 *
 * Read from the end: leap() looks futures up, work_out() takes those it missed, and
 * work_out_by_halves() takes the four steps above. */

#include "engine/strategies/hashlife/life-evaluator.h"

#include <string.h>

/* A square of two by two leaves, which the kernel advances cell by cell. */
#define KERNEL_LEVEL (LIFE_LEAF_LEVEL + 1)

#define STAGES_BETWEEN_CANCEL_CHECKS 16

/* The most that a stage adds: four squares and their four short leaps, for each whole. */
G_STATIC_ASSERT (LIFE_STORE_SPARE_BRANCHES >= 8 * LIFE_BATCH_SIZE);
G_STATIC_ASSERT (LIFE_STORE_SPARE_LEAVES >= LIFE_BATCH_SIZE);

void
life_evaluator_init (LifeEvaluator *self, LifeBoard *board, gsize budget)
{
  *self = (LifeEvaluator){ .rule = life_board_get_rule (board),
                           .circuit = life_circuit_rule_new (board),
                           .kernel = LIFE_CHOOSE_KERNEL (life_leaf_kernel) };
  life_store_init (&self->store, self->circuit.n_planes, budget);
}

void
life_evaluator_clear (LifeEvaluator *self)
{
  life_store_clear (&self->store);
}

gboolean
life_evaluator_make_room (LifeEvaluator *self, LifeProgress *progress, GError **error)
{
  const LifeSquare *first = (const LifeSquare *) &self->held;
  const LifeSquare *end = (const LifeSquare *) (self->held.batches + self->top_level + 1);

  return life_store_make_room (&self->store, first, end - first, progress, error);
}

/* Comes before each stage that adds squares. Nothing else in the recursion fails, collects garbage
 * or moves the store. */
static inline gboolean
may_go_on (LifeEvaluator *self)
{
  if (G_LIKELY (++self->stages % STAGES_BETWEEN_CANCEL_CHECKS != 0 &&
                life_store_has_room (&self->store)))
    return TRUE;
  return life_evaluator_make_room (self, self->progress, self->error);
}

static inline LifeBranch *
get_branch (LifeEvaluator *self, LifeSquare square)
{
  return life_store_get_branch (&self->store, square);
}

/* Of a square, or of the square that a short leap starts from. */
static inline LifeQuadrants
get_quadrants (LifeEvaluator *self, LifeSquare whole)
{
  const LifeQuadrants *quadrants = &get_branch (self, whole)->quadrants;

  return life_quadrants_are_short_leap (quadrants) ? get_branch (self, quadrants->at[0])->quadrants
                                                   : *quadrants;
}

static inline guint64
get_full_leap (guint level)
{
  return G_GUINT64_CONSTANT (1) << (level - 2);
}

/* The two by two squares from index on, in a grid that is so many wide. */
static inline LifeQuadrants
pick (const LifeSquare *grid, guint width, guint index)
{
  return (LifeQuadrants){ { grid[index], grid[index + 1], grid[index + width],
                            grid[index + width + 1] } };
}

/* Cuts a square into a grid of four by four. */
static inline void
cut_in_sixteen (LifeEvaluator *self, LifeSquare whole, LifeSquare grid[16])
{
  LifeQuadrants quadrants = get_quadrants (self, whole);

#pragma GCC unroll 4
  for (gsize i = 0; i < 4; i++)
    {
      const LifeSquare *parts = get_branch (self, quadrants.at[i])->quadrants.at;
      LifeSquare *corner = grid + i / 2 * 8 + i % 2 * 2;

      memcpy (corner, parts, 2 * sizeof *parts);
      memcpy (corner + 4, parts + 2, 2 * sizeof *parts);
    }
}

/* Gives the middle of each two by two leaves after so many generations. */
G_NO_INLINE static void
run_kernel (LifeEvaluator *self,
            const LifeQuadrants *blocks,
            gsize count,
            guint generations,
            LifeSquare *middles)
{
  LifePlane results[LIFE_BATCH_SIZE * LIFE_PLANES_MAX];

  for (gsize i = 0; i < count; i++)
    for (guint quadrant = 0; quadrant < 4; quadrant++)
      {
        const guint32 *rows = *life_store_get_leaf (&self->store, blocks[i].at[quadrant]);

        __builtin_prefetch (rows);
        __builtin_prefetch (rows + LIFE_LEAF_SIZE / 2);
      }

  self->kernel (&self->store, &self->circuit, self->parity, generations, blocks, count, results);
  life_store_add_leaves (&self->store, results, count, middles);
}

/* Cuts each whole into nine overlapping squares of half its side: its quadrants, and five that lie
 * across them. */
G_NO_INLINE static void
cut_in_nine (LifeEvaluator *self, LifeBatch *batch, gsize count)
{
  static const guint8 places[5] = { 1, 4, 5, 6, 9 };
  LifeQuadrants parts[LIFE_BATCH_SIZE * 5];
  LifeSquare across[LIFE_BATCH_SIZE * 5];

  g_assert (count > 0);
  for (gsize i = 0; i < count; i++)
    {
      LifeSquare grid[16];

      cut_in_sixteen (self, batch->wholes[i], grid);
#pragma GCC unroll 5
      for (gsize j = 0; j < 5; j++)
        parts[5 * i + j] = pick (grid, 4, places[j]);
    }
  life_store_add_branches (&self->store, parts, 5 * count, across);

  for (gsize i = 0; i < count; i++)
    {
      LifeQuadrants corners = get_quadrants (self, batch->wholes[i]);
      const LifeSquare *five = across + 5 * i;
      const LifeSquare nine[9] = {
        corners.at[LIFE_NW], five[0], corners.at[LIFE_NE], five[1], five[2], five[3],
        corners.at[LIFE_SW], five[4], corners.at[LIFE_SE],
      };

      memcpy (batch->nines + 9 * i, nine, sizeof nine);
    }
}

/* The middles of those nine for one whole, as they are now. */
G_NO_INLINE static void
cut_nine_middles (LifeEvaluator *self, LifeSquare whole, guint level, LifeSquare middles[9])
{
  LifeQuadrants parts[9];
  LifeSquare grid[16];

  cut_in_sixteen (self, whole, grid);
  for (guint i = 0; i < 9; i++)
    parts[i] = pick (grid, 4, i / 3 * 4 + i % 3);

  if (level - 1 == KERNEL_LEVEL)
    {
      run_kernel (self, parts, 9, 0, middles);
      return;
    }

  for (guint i = 0; i < 9; i++)
    for (guint quadrant = 0; quadrant < 4; quadrant++)
      parts[i].at[quadrant] =
        get_branch (self, parts[i].at[quadrant])->quadrants.at[LIFE_SE - quadrant];
  life_store_add_branches (&self->store, parts, 9, middles);
}

/* Joins each grid of three by three into the four squares that overlap in it. */
G_NO_INLINE static void
join_in_fours (LifeEvaluator *self, LifeBatch *batch, gsize count)
{
  LifeQuadrants parts[LIFE_BATCH_SIZE * 4];

  for (gsize i = 0; i < count; i++)
#pragma GCC unroll 4
    for (guint j = 0; j < 4; j++)
      parts[4 * i + j] = pick (batch->nines + 9 * i, 3, j / 2 * 3 + j % 2);
  life_store_add_branches (&self->store, parts, 4 * count, batch->fours);
}

/* Replaces each square with the key of its leap, which is shorter than its full one. */
G_NO_INLINE static void
make_short_leaps (LifeEvaluator *self, LifeSquare *squares, gsize count, guint64 generations)
{
  LifeQuadrants keys[LIFE_BATCH_SIZE * 4];

  for (gsize i = 0; i < count; i++)
    keys[i] = squares[i] != LIFE_SQUARE_EMPTY
                ? life_short_leap_new (squares[i], generations, self->parity)
                : (LifeQuadrants){ 0 };
  life_store_add_branches (&self->store, keys, count, squares);
}

static gboolean
leap (LifeEvaluator *self, LifeSquare *squares, gsize count, guint level, guint64 generations);

/* Fills the batch's nines with a grid of three by three for each whole, so many generations on:
 * either none, or a full leap of the level below. */
static gboolean
take_first_half (LifeEvaluator *self, gsize count, guint level, guint64 generations)
{
  LifeBatch *batch = &self->held.batches[level];

  if (generations > 0)
    {
      cut_in_nine (self, batch, count);
      return leap (self, batch->nines, 9 * count, level - 1, generations);
    }

  for (gsize i = 0; i < count; i++)
    {
      if (!may_go_on (self))
        return FALSE;
      cut_nine_middles (self, batch->wholes[i], level, batch->nines + 9 * i);
    }
  return TRUE;
}

/* A leap is two leaps on the level below. The first takes nine squares to a grid of three by three,
 * and the second takes the four squares in that grid to the quadrants of the answer. If the second
 * can cover all the generations, the first stands still. */
static gboolean
work_out_by_halves (
  LifeEvaluator *self, gsize count, guint level, guint64 generations, LifeSquare *futures)
{
  LifeBatch *batch = &self->held.batches[level];
  guint64 first = generations > get_full_leap (level - 1) ? get_full_leap (level - 1) : 0;

  if (!take_first_half (self, count, level, first) || !may_go_on (self))
    return FALSE;

  join_in_fours (self, batch, count);
  if (!leap (self, batch->fours, 4 * count, level - 1, generations - first) || !may_go_on (self))
    return FALSE;

  life_store_add_branches (&self->store, (const LifeQuadrants *) batch->fours, count, futures);
  return TRUE;
}

static void
work_out_by_cells (LifeEvaluator *self, gsize count, guint generations, LifeSquare *futures)
{
  LifeQuadrants blocks[LIFE_BATCH_SIZE];

  g_assert (count > 0);
  for (gsize i = 0; i < count; i++)
    blocks[i] = get_quadrants (self, self->held.batches[KERNEL_LEVEL].wholes[i]);
  run_kernel (self, blocks, count, generations, futures);
}

/* Lists each of these squares once, and returns how many there are. */
static gsize
list_wholes (LifeEvaluator *self, LifeSquare *const *waiting, gsize n_waiting, LifeSquare *wholes)
{
  gsize count = 0;

  /* For a moment, any future at all marks a square as listed. */
  for (gsize i = 0; i < n_waiting; i++)
    {
      LifeBranch *branch = get_branch (self, *waiting[i]);

      wholes[count] = *waiting[i];
      count += branch->future == LIFE_SQUARE_UNKNOWN;
      branch->future = LIFE_SQUARE_EMPTY;
    }
  for (gsize i = 0; i < count; i++)
    get_branch (self, wholes[i])->future = LIFE_SQUARE_UNKNOWN;
  return count;
}

/* Replaces squares whose futures are unknown with those futures, and remembers them. */
static gboolean
work_out (LifeEvaluator *self,
          LifeSquare *const *waiting,
          gsize n_waiting,
          guint level,
          guint64 generations)
{
  LifeSquare *wholes = self->held.batches[level].wholes;
  gsize count = list_wholes (self, waiting, n_waiting, wholes);
  LifeSquare futures[LIFE_BATCH_SIZE];

  self->work += count;
  if (!may_go_on (self))
    return FALSE;

  if (level == KERNEL_LEVEL)
    work_out_by_cells (self, count, generations, futures);
  else if (!work_out_by_halves (self, count, level, generations, futures))
    return FALSE;

  for (gsize i = 0; i < count; i++)
    get_branch (self, wholes[i])->future = futures[i];
  for (gsize i = 0; i < n_waiting; i++)
    *waiting[i] = get_branch (self, *waiting[i])->future;
  return TRUE;
}

/* Replaces each of these squares, which are held, with its future. */
static gboolean
leap (LifeEvaluator *self, LifeSquare *squares, gsize count, guint level, guint64 generations)
{
  LifeSquare *waiting[LIFE_BATCH_SIZE];
  gsize n_waiting = 0;

  if (generations < get_full_leap (level))
    make_short_leaps (self, squares, count, generations);

  /* Hits and misses come in no pattern, so a branch on them would be mispredicted. */
  for (gsize i = 0; i < count; i++)
    {
      LifeSquare future = get_branch (self, squares[i])->future;
      gboolean is_known = future != LIFE_SQUARE_UNKNOWN;

      squares[i] = is_known ? future : squares[i];
      waiting[n_waiting] = &squares[i];
      n_waiting += !is_known;
      if (n_waiting == LIFE_BATCH_SIZE)
        {
          if (!work_out (self, waiting, n_waiting, level, generations))
            return FALSE;
          n_waiting = 0;
        }
    }
  return n_waiting == 0 || work_out (self, waiting, n_waiting, level, generations);
}

LifeSquare
life_evaluator_advance (LifeEvaluator *self,
                        LifeSquare square,
                        guint level,
                        guint parity,
                        guint64 generations,
                        LifeProgress *progress,
                        GError **error)
{
  self->parity = parity;
  self->progress = progress;
  self->error = error;
  self->top_level = level;

  gboolean is_known = leap (self, &square, 1, level, generations);

  memset (self->held.batches + KERNEL_LEVEL, 0, (level + 1 - KERNEL_LEVEL) * sizeof (LifeBatch));
  self->top_level = 0;
  return is_known ? square : LIFE_SQUARE_UNKNOWN;
}
