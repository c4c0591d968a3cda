#pragma once

#include <glib.h>

/* Those up to LIFE_MISTAKE_WRAPS are mistakes in counting that one board can hint at. */
typedef enum
{
  LIFE_MISTAKE_NONE,
  LIFE_MISTAKE_OVERWRITES,
  LIFE_MISTAKE_MISREADS_MARKERS,
  LIFE_MISTAKE_UNSETTLED,
  LIFE_MISTAKE_COUNTS_ITSELF,
  LIFE_MISTAKE_MISSES_NEIGHBORS,
  LIFE_MISTAKE_WRAPS,
  LIFE_MISTAKE_WRONG_RULE,
  LIFE_MISTAKE_COUNTS_TWICE,
  LIFE_MISTAKE_STALE_COUNT,
  LIFE_MISTAKE_SKIPS_CELLS,
  LIFE_MISTAKE_SWAPS_AXES,
  LIFE_MISTAKE_SHARED_ROWS,
  LIFE_MISTAKE_ALL_DIE,
  LIFE_MISTAKE_UNCHANGED,
  LIFE_MISTAKE_NOT_IN_PLACE,
  LIFE_MISTAKE_EXTRA_SPACE,
  LIFE_MISTAKE_DOES_NOT_COMPILE,
  LIFE_MISTAKE_CRASHES,
  LIFE_MISTAKE_HANGS,
  LIFE_MISTAKE_OTHER,
} LifeMistake;

/* Each gives NULL for none. */

/* Such as "misreads-markers". */
const char *life_mistake_to_id (LifeMistake mistake);
/* A few words for a list, such as "Reads across an edge". */
const char *life_mistake_get_label (LifeMistake mistake);
/* A sentence. */
const char *life_mistake_get_title (LifeMistake mistake);
/* These two may give NULL for any. A lesson is named by its id. */
const char *life_mistake_get_advice (LifeMistake mistake);
const char *life_mistake_get_lesson (LifeMistake mistake);
