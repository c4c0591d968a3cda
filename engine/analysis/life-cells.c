#include "engine/analysis/life-cells.h"

#include "engine/board/life-board-builder.h"
#include "engine/board/life-board-read.h"

GArray *
life_cells_new (void)
{
  return g_array_new (FALSE, FALSE, sizeof (LifePoint));
}

static gboolean
add_run (const LifeCellRun *run, gpointer cells)
{
  for (LifePoint cell = { run->x, run->y }; cell.x < run->x + run->length; cell.x++)
    g_array_append_val (cells, cell);
  return TRUE;
}

GArray *
life_cells_from_board (LifeBoard *board)
{
  GArray *self =
    g_array_sized_new (FALSE, FALSE, sizeof (LifePoint), life_board_count_cells (board));

  life_board_foreach_run (board, life_board_get_box (board), add_run, self);
  return self;
}

LifeBoard *
life_cells_to_board (const GArray *self, LifeRule *rule, GError **error)
{
  g_autoptr (LifeBoardBuilder) builder = life_board_builder_new (NULL);

  for (guint i = 0; i < self->len; i++)
    life_board_builder_add_bits (builder, life_cells_at (self, i)->x, life_cells_at (self, i)->y,
                                 1);
  return life_board_builder_finish (builder, rule, life_edges_unbounded (), 0, error);
}

void
life_cells_add (GArray *self, const GArray *other, LifePoint corner)
{
  for (guint i = 0; i < other->len; i++)
    {
      LifePoint cell = { corner.x + life_cells_at (other, i)->x,
                         corner.y + life_cells_at (other, i)->y };

      g_array_append_val (self, cell);
    }
}

LifeRect
life_cells_get_box (const GArray *self)
{
  LifeRect box = { 0 };

  for (guint i = 0; i < self->len; i++)
    box =
      life_rect_union (box, life_rect_between (*life_cells_at (self, i), *life_cells_at (self, i)));
  return box;
}

static int
compare_cells (gconstpointer first, gconstpointer second)
{
  const LifePoint *a = first, *b = second;

  return a->y != b->y ? (a->y > b->y) - (a->y < b->y) : (a->x > b->x) - (a->x < b->x);
}

LifePoint
life_cells_normalize (GArray *self)
{
  LifeRect box = life_cells_get_box (self);

  g_array_sort (self, compare_cells);
  for (guint i = 0; i < self->len; i++)
    {
      life_cells_at (self, i)->x -= box.x;
      life_cells_at (self, i)->y -= box.y;
    }
  return (LifePoint){ box.x, box.y };
}

guint
life_cells_hash (gconstpointer self)
{
  guint64 hash = 0;

  for (guint i = 0; i < ((const GArray *) self)->len; i++)
    hash = (hash + life_cells_at (self, i)->x + ((guint64) life_cells_at (self, i)->y << 16)) *
           0x9e3779b97f4a7c15;
  return hash >> 32;
}

gboolean
life_cells_equal (gconstpointer a, gconstpointer b)
{
  LifePoint offset;

  return life_cells_match (a, b, &offset) && offset.x == 0 && offset.y == 0;
}

gboolean
life_cells_match (const GArray *a, const GArray *b, LifePoint *offset)
{
  *offset = (LifePoint){ 0 };
  for (guint i = 0; a->len == b->len && i < a->len; i++)
    {
      LifePoint way = { life_cells_at (b, i)->x - life_cells_at (a, i)->x,
                        life_cells_at (b, i)->y - life_cells_at (a, i)->y };

      if (i > 0 && !life_point_equal (way, *offset))
        return FALSE;
      *offset = way;
    }
  return a->len == b->len;
}

static gboolean
comes_before (const GArray *self, guint index, LifePoint cell)
{
  return index < self->len && compare_cells (life_cells_at (self, index), &cell) < 0;
}

/* Strides double until they overshoot, and then halve again. */
guint
life_cells_seek (const GArray *self, LifePoint cell, guint hint)
{
  guint stride = 1;

  for (; comes_before (self, hint + stride - 1, cell); stride *= 2)
    hint += stride;
  for (stride /= 2; stride > 0; stride /= 2)
    if (comes_before (self, hint + stride - 1, cell))
      hint += stride;
  return hint;
}

static gboolean
has_cell (const GArray *self, LifePoint cell)
{
  guint index = life_cells_seek (self, cell, 0);

  return index < self->len && life_point_equal (*life_cells_at (self, index), cell);
}

gboolean
life_cells_stand_alone (const GArray *self, LifePoint corner, LifeBoard *board)
{
  for (guint i = 0; i < self->len; i++)
    {
      LifeRect around =
        life_rect_grow (life_rect_between (*life_cells_at (self, i), *life_cells_at (self, i)), 1);

      LIFE_FOR_CELLS (cell, around)
        if ((life_board_get_cell (board, corner.x + cell.x, corner.y + cell.y) != 0) !=
            has_cell (self, cell))
          return FALSE;
    }
  return TRUE;
}
