#pragma once

#include "engine/strategies/hashlife/life-leaf-kernel.h"

/* A root is padded twice before it is advanced. */
#define LIFE_EVALUATOR_LEVEL_MAX (LIFE_LEVEL_MAX + 2)

/* So many squares of one level are worked on together, so that their waits for memory overlap. */
#define LIFE_BATCH_SIZE 64

/* The squares that the work on one level holds. */
typedef struct
{
  LifeSquare wholes[LIFE_BATCH_SIZE];
  LifeSquare nines[LIFE_BATCH_SIZE * 9];
  LifeSquare fours[LIFE_BATCH_SIZE * 4];
} LifeBatch;

/* Works out the futures of squares: the recursion at the heart of HashLife. */
typedef struct
{
  LifeStore store;
  LifeRule rule;
  LifeCircuitRule circuit;
  LifeLeafKernel *kernel;
  guint64 work; /* how many futures it has had to work out */

  /* What a collection spares. The first two are for the evaluator's owner to set. */
  struct
  {
    LifeSquare root;
    LifeSquare shown;
    LifeBatch batches[LIFE_EVALUATOR_LEVEL_MAX + 1]; /* by level */
  } held;
  guint top_level; /* no batch above it is in use */

  /* Of the call that is under way. */
  guint parity;
  LifeProgress *progress;
  GError **error;
  guint stages;
} LifeEvaluator;

void life_evaluator_init (LifeEvaluator *self, LifeBoard *board, gsize budget);
void life_evaluator_clear (LifeEvaluator *self);

/* As life_store_make_room(), sparing what is held. */
gboolean life_evaluator_make_room (LifeEvaluator *self, LifeProgress *progress, GError **error);

/* The middle half of a square after so many generations, from 1 to a quarter of its side: no cell
 * beyond the square can reach that far in that time. LIFE_SQUARE_UNKNOWN on an error.
 *
 * Under a rule that alternates, a leap from an odd generation has a parity of 1, and must be of one
 * generation. Every other leap has a parity of 0. */
LifeSquare life_evaluator_advance (LifeEvaluator *self,
                                   LifeSquare square,
                                   guint level,
                                   guint parity,
                                   guint64 generations,
                                   LifeProgress *progress,
                                   GError **error);
