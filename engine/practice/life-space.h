#pragma once

#include "engine/practice/life-harness.h"

/* How the memory that a solution holds at once, beside the board, grows with that. */
typedef enum
{
  LIFE_SPACE_UNKNOWN, /* it was not measured, or the measurement leaves a doubt */
  LIFE_SPACE_CONSTANT,
  LIFE_SPACE_ROW, /* with one side */
  LIFE_SPACE_BOARD,
} LifeSpace;

typedef struct
{
  LifeSpace space;
  gboolean grows_with_rows; /* with their number, when they keep their length */
} LifeSpaceUse;

/* Of a solution for boards or rows that has been right so far. Blocks. Fails only if cancelled. */
gboolean life_space_measure (LifeHarness *harness, LifeSpaceUse *use, GError **error);
