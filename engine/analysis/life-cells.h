#pragma once

#include "engine/analysis/life-cycle.h"

/* A small two-state pattern as a GArray of LifePoint, in reading order. */

GArray *life_cells_new (void);
GArray *life_cells_from_board (LifeBoard *board);
LifeBoard *life_cells_to_board (const GArray *self, LifeRule *rule, GError **error);

static inline LifePoint *
life_cells_at (const GArray *self, guint index)
{
  return &g_array_index (self, LifePoint, index);
}

/* Appends those of other, as counted from corner. They may then be out of order. */
void life_cells_add (GArray *self, const GArray *other, LifePoint corner);

LifeRect life_cells_get_box (const GArray *self);

/* Puts cells in any order into reading order, and their box at the origin. Gives where that was. */
LifePoint life_cells_normalize (GArray *self);

/* For the keys of a GHashTable. */
guint life_cells_hash (gconstpointer self);
gboolean life_cells_equal (gconstpointer a, gconstpointer b);

/* Whether b is a, moved by some offset. */
gboolean life_cells_match (const GArray *a, const GArray *b, LifePoint *offset);

/* Whether a board has these cells, counted from corner, and no other that touches them. */
gboolean life_cells_stand_alone (const GArray *self, LifePoint corner, LifeBoard *board);

/* The index of the first cell that does not come before this one. It is quickest for a cell just
 * past that at hint, which must not come after it. */
guint life_cells_seek (const GArray *self, LifePoint cell, guint hint);
