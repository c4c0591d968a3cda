#pragma once

#include "engine/analysis/life-objects.h"

/* What a gun or a puffer leaves. */
typedef struct
{
  gboolean has_debris;
  gboolean has_other_ships; /* than gliders */
} LifeOutput;

/* The cells of a growing board that are neither objects nor a part of what it leaves. */
typedef struct
{
  GArray *cells; /* as on the first board, counted from the corner of their box */
  LifeRect box;
  gboolean is_back;  /* cell for cell. Only then do the offset and the output hold. */
  gboolean may_turn; /* it has as many cells again, so it may be back after a multiple */
  LifePoint offset;
  LifeOutput output;
} LifeEmitter;

/* Compares a board on the plane, with no more than LIFE_OBJECTS_FEATURES, with a later one. */
gboolean life_emitter_find (LifeEmitter *self,
                            LifeBoard *board,
                            LifeBoard *later,
                            const LifeLookahead *lookahead,
                            GError **error);
void life_emitter_clear (LifeEmitter *self);

/* Whether all its cells are alive on a board, so far from their place. */
gboolean life_emitter_is_on (const LifeEmitter *self, LifeBoard *board, LifePoint offset);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeEmitter, life_emitter_clear)
