#pragma once

#include "engine/strategies/life-strategy.h"

/* How a board is run while a repeat is looked for. */
typedef struct
{
  const LifeStrategy *strategy;
  LifeBudget budget;
  guint64 generations; /* at most */
  LifeProgress *progress;
} LifeSearch;

/* Boards that follow each other forever. A repeat is in the same place, except along an axis
 * without end. Marks do not count. */
typedef struct
{
  LifeBoard *first; /* the earliest of them, or NULL if none was found */
  guint64 period;
  gint64 dx; /* how far the cells move in a period */
  gint64 dy;
  guint64 searched; /* without a cycle: within this many generations, nothing comes twice */
} LifeCycle;

/* Finds the cycle if it closes within search->generations, and holds only a few boards however
 * long that takes. cycle must be zeroed. After an error or a cancel, its searched is still true. */
gboolean
life_cycle_find (LifeCycle *cycle, LifeBoard *board, const LifeSearch *search, GError **error);

void life_cycle_clear (LifeCycle *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeCycle, life_cycle_clear)
