#pragma once

#include "engine/analysis/life-phases.h"

/* Objects are told apart under the rules that have apgcodes, on any grid. */
#define LIFE_OBJECTS_FEATURES                                                                      \
  (LIFE_FEATURE_ISOTROPIC | LIFE_FEATURE_VON_NEUMANN | LIFE_FEATURES_GRIDS)

#define LIFE_OBJECTS_POPULATION_MAX (1 << 20)
#define LIFE_OBJECTS_PERIOD_MAX 1024

/* A still life, an oscillator or a spaceship. Those of one shape share their phases. */
typedef struct
{
  const LifePhases *phases;
  LifePoint corner; /* of its box */
} LifeObject;

/* Its cells so many generations later, or earlier, and the corner from which they are counted. */
const GArray *life_object_get_phase (const LifeObject *self, gint64 time, LifePoint *corner);

/* In how many generations it may first come near another, which has set out so many earlier.
 * INFINITY if it never does. */
double life_object_find_meeting (const LifeObject *self, const LifeObject *other, guint lead);

/* A board taken apart. */
typedef struct
{
  LifeBoard *board;
  GArray *objects; /* of LifeObject */
  GPtrArray *rest; /* groups of cells that do not repeat by themselves, or not without the edges */

  /*< private >*/
  GHashTable *phases_by_shape;
} LifeObjects;

/* Fails for a board beyond the population above. */
gboolean life_objects_check_size (LifeBoard *board, GError **error);

/* Looks so many generations ahead, which is the longest period that it finds. It may be
 * told to stop at the first rest. */
LifeObjects *life_objects_find (LifeBoard *board,
                                guint window,
                                gboolean stops_at_rest,
                                const LifeLookahead *lookahead,
                                GError **error);
void life_objects_free (LifeObjects *self);

/* The plane as it would be in any generation, an earlier one too, if no object met another. */
LifeBoard *life_objects_predict (const LifeObjects *self, guint64 generation, GError **error);

/* Whether a spaceship may yet come near an object that does not move with it. */
gboolean life_objects_may_collide (const LifeObjects *self);

/* Whether all move alike, or not at all, so that the board as a whole repeats. */
gboolean life_objects_move_together (const LifeObjects *self);

/* After which all repeat. G_MAXUINT64 if that is longer than any run. */
guint64 life_objects_get_period (const LifeObjects *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifeObjects, life_objects_free)
