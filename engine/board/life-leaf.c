#include "engine/board/life-leaf.h"

#include <string.h>

void
life_planes_add_state (LifePlane *planes, guint y, guint32 columns, guint state)
{
  for (guint bits = life_state_to_bits (state); bits != 0; bits &= bits - 1)
    planes[__builtin_ctz (bits)][y] |= columns;
}

/* From the highest bit down, only the cells that have it stay in the running, if any has. */
guint
life_planes_find_top_state (const LifePlane *planes, guint n_planes)
{
  LifePlane running, with_bit;
  guint bits = 1;

  memcpy (running, planes[0], sizeof running);
  for (guint plane = n_planes - 1; plane > 0; plane--)
    {
      for (int y = 0; y < LIFE_LEAF_SIZE; y++)
        with_bit[y] = running[y] & planes[plane][y];
      if (!life_plane_is_empty (with_bit))
        {
          memcpy (running, with_bit, sizeof running);
          bits |= 1U << plane;
        }
    }
  return life_state_from_bits (bits);
}

/* Adds bits in parallel. This vectorizes, where a portable popcount would be a call per row. */
guint
life_plane_count (const LifePlane plane)
{
  guint total = 0;

  for (int y = 0; y < LIFE_LEAF_SIZE; y++)
    {
      guint32 pairs = plane[y] - (plane[y] >> 1 & 0x55555555);
      guint32 nibbles = (pairs & 0x33333333) + (pairs >> 2 & 0x33333333);
      guint32 bytes = (nibbles + (nibbles >> 4)) & 0x0f0f0f0f;
      guint32 halves = bytes + (bytes >> 8);

      total += (halves + (halves >> 16)) & 0xff;
    }
  return total;
}

gboolean
life_plane_is_empty (const LifePlane plane)
{
  guint32 columns = 0;

  for (int y = 0; y < LIFE_LEAF_SIZE; y++)
    columns |= plane[y];
  return columns == 0;
}
