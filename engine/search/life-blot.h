#pragma once

#include "engine/analysis/life-cells.h"
#include "engine/search/life-dish.h"

#define LIFE_BLOT_SIDE 64

/* A few cells as rows of bits, with their box at the origin. Only the rows in use are stored. */
typedef struct
{
  gsize height;
  guint64 rows[LIFE_BLOT_SIDE];
} LifeBlot;

/* Erases a cell of a dish and all that are linked to it by gaps of at most one cell. Of those,
 * self becomes the ones that cells has, which may be the same dish, and *corner where they were.
 * Fails and erases nothing if they reach further from that cell than so far, which is at most 28.
 */
gboolean life_blot_take (LifeBlot *self,
                         LifeDish *dish,
                         LifePoint cell,
                         guint reach,
                         const LifeDish *cells,
                         LifePoint *corner);

void life_blot_toggle (const LifeBlot *self, LifeDish *dish, LifePoint corner);

/* The cells must have their box at the origin, and fit. */
void life_blot_set_cells (LifeBlot *self, const GArray *cells);
GArray *life_blot_dup_cells (const LifeBlot *self);

/* A table whose keys are copies of blots. */
GHashTable *life_blot_table_new (GDestroyNotify free_value);
void life_blot_table_insert (GHashTable *table, const LifeBlot *key, gpointer value);
