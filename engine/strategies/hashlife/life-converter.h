#pragma once

#include "engine/strategies/hashlife/life-store.h"

/* Carries cells between the nodes of boards and the squares of a store, and never expands what is
 * shared. It remembers which node stands for which square, so that a board shares with the one
 * before it, and costs only as much as has changed. */
typedef struct
{
  LifeStore *store;
  GHashTable *nodes; /* LifeSquare → LifeNode */
  guint prune_size;
  guint collections;

  /* What was last converted. Its user keeps this square from being collected. */
  LifeSquare square;
  LifeNode *node;
} LifeConverter;

void life_converter_init (LifeConverter *self, LifeStore *store);
void life_converter_clear (LifeConverter *self);

/* LIFE_SQUARE_UNKNOWN on an error. The store has room afterwards. */
LifeSquare
life_converter_import (LifeConverter *self, LifeNode *node, LifeProgress *progress, GError **error);

LifeNode *life_converter_export (LifeConverter *self, LifeSquare square, guint level);
