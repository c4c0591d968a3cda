#include "engine/formats/life-long-runs.h"

#include "engine/base/life-error.h"

#define WITHIN_LEAF (LIFE_LEAF_SIZE - 1)

void
life_long_runs_clear (LifeLongRuns *self)
{
  g_clear_pointer (&self->ends, g_array_unref);
}

gboolean
life_long_runs_add (LifeLongRuns *self, gint64 left, gint64 right, gint64 y)
{
  LifePoint ends[] = { { left, y }, { right, y } };

  if (self->ends == NULL)
    self->ends = g_array_new (FALSE, FALSE, sizeof (LifePoint));
  g_array_append_vals (self->ends, ends, G_N_ELEMENTS (ends));
  self->n_cells += right - left;
  return self->n_cells / LIFE_LEAF_SIZE / LIFE_LEAF_SIZE * life_node_sizeof (LIFE_LEAF_LEVEL, 1) <=
         LIFE_BOARD_BYTES_MAX;
}

/* By row of leaves, and then from left to right. */
static int
compare_ends (gconstpointer first, gconstpointer second)
{
  const LifePoint *a = first, *b = second;

  if ((a->y | WITHIN_LEAF) != (b->y | WITHIN_LEAF))
    return a->y < b->y ? -1 : 1;
  return (a->x > b->x) - (a->x < b->x);
}

/* The least memory that they take. A tree has a third as many branches as leaves, and above one
 * unbroken row of leaves just as many. */
static LifeCount
measure (const LifePoint *ends, guint n_ends)
{
  LifeCount n_leaves = 0, in_row = 0, longest_row = 0;
  guint32 open_rows = 0;

  for (guint i = 0; i + 1 < n_ends; i++)
    {
      open_rows ^= 1U << (ends[i].y & WITHIN_LEAF);

      gint64 n_more = open_rows != 0 ? (ends[i + 1].x - ends[i].x) / LIFE_LEAF_SIZE : 0;

      n_leaves += n_more;
      in_row = open_rows != 0 ? in_row + n_more : 0;
      longest_row = MAX (longest_row, in_row);
    }
  return n_leaves * life_node_sizeof (LIFE_LEAF_LEVEL, 1) +
         MAX (n_leaves / 3, longest_row) * life_node_sizeof (LIFE_LEAF_LEVEL + 1, 1);
}

/* Between one end and the next, all leaves are the same. A builder that fails says why later. */
static gboolean
draw_leaves (const LifePoint *ends,
             guint n_ends,
             LifeBoardBuilder *builder,
             LifeProgress *progress,
             GError **error)
{
  LifePlane rows = { 0 };
  guint32 open_rows = 0;

  for (guint i = 0; i + 1 < n_ends; i++)
    {
      rows[ends[i].y & WITHIN_LEAF] ^= G_MAXUINT32;
      open_rows ^= 1U << (ends[i].y & WITHIN_LEAF);
      for (gint64 x = ends[i].x; open_rows != 0 && x < ends[i + 1].x; x += LIFE_LEAF_SIZE)
        if (life_progress_is_cancelled (progress, error))
          return FALSE;
        else if (!life_board_builder_add_leaf (builder, (LifePoint){ x, ends[i].y & ~WITHIN_LEAF },
                                               &rows, 1))
          return TRUE;
    }
  return TRUE;
}

gboolean
life_long_runs_draw (LifeLongRuns *self,
                     LifeBoardBuilder *builder,
                     LifeProgress *progress,
                     GError **error)
{
  if (self->ends == NULL)
    return TRUE;

  g_array_sort (self->ends, compare_ends);

  const LifePoint *ends = &g_array_index (self->ends, LifePoint, 0);

  if (measure (ends, self->ends->len) <= LIFE_BOARD_BYTES_MAX)
    return draw_leaves (ends, self->ends->len, builder, progress, error);

  g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                       life_limit_describe (LIFE_LIMIT_MEMORY));
  return FALSE;
}
