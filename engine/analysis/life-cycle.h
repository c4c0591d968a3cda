#pragma once

#include "engine/strategies/life-strategy.h"

/* How a board is run while a repeat is looked for. */
typedef struct
{
  const LifeStrategy *strategy;
  LifeBudget budget;
  guint64 generations; /* at most */
  LifeProgress *progress;
} LifeLookahead;

static inline gint64
life_generations_between (LifeBoard *from, LifeBoard *to)
{
  return (gint64) life_board_get_generation (to) - (gint64) life_board_get_generation (from);
}

/* The board so many generations on. */
LifeBoard *life_lookahead_advance (const LifeLookahead *self,
                                   LifeBoard *board,
                                   guint64 generations,
                                   GError **error);

/* Advances a run, and replaces *board, which may be NULL, with where that then stands. */
gboolean life_lookahead_step (
  const LifeLookahead *self, LifeRun *run, guint64 generations, LifeBoard **board, GError **error);

/* Boards that follow each other forever. A repeat is in the same place, except along an axis
 * without end. Marks do not count. */
typedef struct
{
  LifeBoard *first; /* the earliest of them, or NULL if none was found */
  guint64 period;
  gint64 dx; /* how far the cells move in a period */
  gint64 dy;
  guint64 searched; /* without a cycle: within this many generations, nothing comes twice */
  LifeBoard *last;  /* the board after those */
} LifeCycle;

/* Finds the cycle if it closes within search->generations, and holds only a few boards however
 * long that takes. cycle must be zeroed, or be from a shorter search of that board that found none.
 * After an error or a cancel, its searched is still true. */
gboolean life_cycle_find (LifeCycle *cycle,
                          LifeBoard *board,
                          const LifeLookahead *lookahead,
                          GError **error);

/* The first board of a cycle, given a board that leads to it and one that is in it. */
LifeBoard *life_cycle_find_first (LifeBoard *start,
                                  LifeBoard *member,
                                  guint64 period,
                                  const LifeLookahead *lookahead,
                                  GError **error);

void life_cycle_clear (LifeCycle *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeCycle, life_cycle_clear)
