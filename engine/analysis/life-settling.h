#pragma once

#include "engine/analysis/life-objects.h"

/* A board has settled once it holds only objects that will never meet. */
typedef struct
{
  LifeObjects *objects; /* of some generation after that, or NULL if it has not settled */
  LifeBoard *first;     /* the earliest that holds just those */
} LifeSettling;

/* Runs a board with no more than LIFE_OBJECTS_FEATURES for up to search->generations, and a little
 * longer to be sure. With edges, it must repeat as a whole. It fails for a board that is too large
 * to be taken apart. self must be zeroed. */
gboolean life_settling_find (LifeSettling *self,
                             LifeBoard *board,
                             const LifeLookahead *lookahead,
                             GError **error);
void life_settling_clear (LifeSettling *self);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeSettling, life_settling_clear)
