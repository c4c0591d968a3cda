#pragma once

#include <glib.h>

/* The cells of a square of 32 by 32, as planes of rows, where column x of a row is bit x.
 *
 * Plane 0 has the cells that are not empty, and the others have the bits of their state less one.
 * Planes that are left out are empty. So a square with two states has one plane, whatever its rule,
 * and code that only asks where the cells are need look at no other. Planes follow each other in
 * memory. */

#define LIFE_LEAF_LEVEL 5
#define LIFE_LEAF_SIZE (1 << LIFE_LEAF_LEVEL)
#define LIFE_PLANES_MAX 9

typedef guint32 LifePlane[LIFE_LEAF_SIZE];

/* Bit i says whether a cell in that state is in plane i. */
static inline guint
life_state_to_bits (guint state)
{
  return state == 0 ? 0 : 2 * state - 1;
}

static inline guint
life_state_from_bits (guint bits)
{
  return (bits + 1) / 2;
}

/* The planes that hold the states up to this one. */
static inline guint
life_state_count_planes (guint state)
{
  return g_bit_storage (life_state_to_bits (state));
}

/* The bits of a row from column first up to, but without, column end. */
static inline guint32
life_leaf_columns (gint64 first, gint64 end)
{
  guint64 below_end = (G_GUINT64_CONSTANT (1) << CLAMP (end, 0, LIFE_LEAF_SIZE)) - 1;

  return below_end & (G_MAXUINT64 << CLAMP (first, 0, LIFE_LEAF_SIZE));
}

static inline guint
life_planes_get_state (const LifePlane *planes, guint n_planes, guint x, guint y)
{
  guint bits = 0;

  for (guint plane = 0; plane < n_planes; plane++)
    bits |= (planes[plane][y] >> x & 1) << plane;
  return life_state_from_bits (bits);
}

/* The columns of a row that are in a state, which the planes must be able to hold. */
static inline guint32
life_planes_find_state (const LifePlane *planes, guint n_planes, guint y, guint state)
{
  guint32 columns = G_MAXUINT32;

  for (guint plane = 0; plane < n_planes; plane++)
    columns &= life_state_to_bits (state) >> plane & 1 ? planes[plane][y] : ~planes[plane][y];
  return columns;
}

/* Gives a state to empty cells. */
void life_planes_add_state (LifePlane *planes, guint y, guint32 columns, guint state);

guint life_planes_find_top_state (const LifePlane *planes, guint n_planes);
guint life_plane_count (const LifePlane plane);
gboolean life_plane_is_empty (const LifePlane plane);
