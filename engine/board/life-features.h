#pragma once

#include <glib.h>

/* What a board may have beyond the basics: two states, a rule that counts eight neighbors, and dead
 * edges, a torus or the plane. A strategy, a format or a lesson lists the features that it takes,
 * so it refuses any that is added later. */
typedef enum
{
  LIFE_FEATURE_GENERATIONS = 1 << 0,
  LIFE_FEATURE_HISTORY = 1 << 1,
  LIFE_FEATURE_MAP = 1 << 2,
  LIFE_FEATURE_HEXAGONAL = 1 << 3,
  LIFE_FEATURE_VON_NEUMANN = 1 << 4,
  LIFE_FEATURE_ISOTROPIC = 1 << 5,
  LIFE_FEATURE_B0 = 1 << 6,

  LIFE_FEATURE_KLEIN_BOTTLE = 1 << 7,
  LIFE_FEATURE_CROSS_SURFACE = 1 << 8,
  LIFE_FEATURE_SPHERE = 1 << 9,
  LIFE_FEATURE_SHIFTED_TORUS = 1 << 10,
  LIFE_FEATURE_TUBE = 1 << 11,
  LIFE_FEATURE_STRIP = 1 << 12,

  LIFE_FEATURES_STATES = LIFE_FEATURE_GENERATIONS | LIFE_FEATURE_HISTORY,
  LIFE_FEATURES_TWO_STATE_RULES = LIFE_FEATURE_MAP | LIFE_FEATURE_HEXAGONAL |
                                  LIFE_FEATURE_VON_NEUMANN | LIFE_FEATURE_ISOTROPIC |
                                  LIFE_FEATURE_B0,
  LIFE_FEATURES_RULES = LIFE_FEATURES_STATES | LIFE_FEATURES_TWO_STATE_RULES,
  LIFE_FEATURES_GRIDS = LIFE_FEATURE_KLEIN_BOTTLE | LIFE_FEATURE_CROSS_SURFACE |
                        LIFE_FEATURE_SPHERE | LIFE_FEATURE_SHIFTED_TORUS | LIFE_FEATURE_TUBE |
                        LIFE_FEATURE_STRIP,
} LifeFeatures;

typedef struct _LifeBoard LifeBoard;

/* Fails if the board has a feature that is not among these. The error names who, such as
 * "HashLife", the feature, and the board's rule or grid. */
gboolean life_features_check (LifeFeatures self, const char *who, LifeBoard *board, GError **error);
