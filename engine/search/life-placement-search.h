#pragma once

#include "engine/search/life-reaction.h"

#define LIFE_PLACEMENT_GENERATIONS 4096
#define LIFE_PLACEMENT_GENERATIONS_MAX 1000000

/* Gets the reactions so far, which it must free, on the thread that runs the search. */
typedef void (*LifeReactionsFunc) (GPtrArray *reactions, gpointer data);

typedef struct
{
  LifeBoard *board;
  LifeBoard *piece; /* where it now is; it runs by the board's rule */
  guint within;
  guint64 generations;
  guint threads;            /* 0 for as many as there are processors */
  gboolean flies_in;        /* leaves out what life_reactor_can_fly_in() denies */
  LifeReactionsFunc report; /* may be NULL */
  gpointer data;
} LifePlacementSearch;

/* Tries all of life_placements_list(), and gives each distinct LifeReaction, the simplest first.
 * It blocks. Marks are left out. */
GPtrArray *
life_placement_search_run (const LifePlacementSearch *self, LifeProgress *progress, GError **error);
