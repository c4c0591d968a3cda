#pragma once

#include "engine/search/life-reaction.h"

/* Knows what a board and a piece do by themselves, and tells what they do together. Immutable, so
 * any number of threads may ask. All of it blocks. */
typedef struct _LifeReactor LifeReactor;

/* Everything runs for so many generations. Both boards must have the same rule, without marks. */
LifeReactor *life_reactor_new (
  LifeBoard *board, LifeBoard *piece, guint64 generations, LifeProgress *progress, GError **error);
void life_reactor_free (LifeReactor *self);

/* FALSE if there are spaceships that could not have come from further away, since they would have
 * reacted before. Such a placement is no synthesis. */
gboolean life_reactor_can_fly_in (const LifeReactor *self, LifePlacement placement);

/* The reaction has that one placement. */
LifeReaction *life_reactor_try (const LifeReactor *self,
                                LifePlacement placement,
                                LifeProgress *progress,
                                GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeReactor, life_reactor_free)
