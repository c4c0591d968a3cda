#pragma once

#include "engine/search/life-placement.h"
#include "engine/search/life-tally.h"

typedef enum
{
  LIFE_REACTION_PERIODIC,  /* a gun works on, and all that it makes is taken away */
  LIFE_REACTION_SETTLES,   /* which for a gun means that it is wrecked */
  LIFE_REACTION_APART,     /* the board and the piece each do what they would alone */
  LIFE_REACTION_DISTURBED, /* a gun or a puffer works on, and the board still grows */
  LIFE_REACTION_UNSETTLED,
} LifeReactionKind;

/* "periodic", "settles", "apart", "disturbed" and "unsettled". */
const char *life_reaction_kind_to_id (LifeReactionKind kind);

/* What comes of some placements of a piece. */
typedef struct
{
  LifeReactionKind kind;
  gboolean survives;   /* the piece is where it would be by itself, and nothing touches it */
  gboolean is_alone;   /* and there is nothing else */
  gboolean is_wreck;   /* a gun or a puffer has stopped */
  gboolean sends_back; /* a spaceship leaves in the direction that one came from */
  guint64 period;      /* if it is periodic */
  LifeTally *objects;  /* NULL unless it settles */
  GArray *placements;  /* of LifePlacement, the soonest to settle first */
  LifeBoard *sample;   /* what the first of them comes to, for a picture */
} LifeReaction;

LifeReaction *life_reaction_new (LifeReactionKind kind);
LifeReaction *life_reaction_copy (const LifeReaction *self);
void life_reaction_free (LifeReaction *self);

/* The same for two that differ only in their placements. */
char *life_reaction_dup_key (const LifeReaction *self);

/* Takes in the placements of another with the same key. */
void life_reaction_merge (LifeReaction *self, const LifeReaction *other);

/* For g_ptr_array_sort(): the simpler comes first. */
int life_reaction_compare (gconstpointer a, gconstpointer b);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeReaction, life_reaction_free)
