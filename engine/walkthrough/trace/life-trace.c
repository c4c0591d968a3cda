#include "engine/walkthrough/trace/life-trace.h"

#include "engine/base/life-i18n.h"
#include "engine/board/life-board-read.h"
#include "engine/walkthrough/trace/life-trace-private.h"

LifeTrace *
life_trace_ref (LifeTrace *self)
{
  return g_atomic_rc_box_acquire (self);
}

static void
clear (gpointer data)
{
  LifeTrace *self = data;

  g_clear_pointer (&self->board, life_board_unref);
  g_clear_pointer (&self->result, life_board_unref);
  for (guint i = 0; i < self->n_panes; i++)
    life_pane_free (self->panes[i]);
  g_array_unref (self->steps);
  g_array_unref (self->rings);
}

void
life_trace_unref (LifeTrace *self)
{
  g_atomic_rc_box_release_full (self, clear);
}

const LifeLesson *
life_trace_get_lesson (LifeTrace *self)
{
  return self->lesson;
}

LifeBoard *
life_trace_get_board (LifeTrace *self)
{
  return self->board;
}

LifeScope
life_trace_get_scope (LifeTrace *self)
{
  return self->scope;
}

gboolean
life_trace_check_features (LifeTrace *self, GError **error)
{
  return life_features_check (self->lesson->features, _ ("The walkthrough"), self->board, error);
}

gboolean
life_trace_is_refused (LifeTrace *self)
{
  return (self->scope.is_excerpt && !self->lesson->takes_excerpts) ||
         (life_board_get_features (self->board) & ~self->lesson->features) != 0;
}

LifeBoard *
life_trace_get_result (LifeTrace *self)
{
  return self->result;
}

guint
life_trace_get_last (LifeTrace *self)
{
  return self->last;
}

guint
life_trace_get_end (LifeTrace *self)
{
  return self->steps->len - 1;
}

gboolean
life_trace_goes_wrong_at (LifeTrace *self, guint step)
{
  return step == self->last && step < life_trace_get_end (self);
}

const LifeStep *
life_trace_get_step (LifeTrace *self, guint step)
{
  g_assert (step < self->steps->len);

  return &g_array_index (self->steps, LifeStep, step);
}

const LifeRing *
life_trace_get_rings (LifeTrace *self, guint step, guint *n_rings)
{
  *n_rings = life_trace_get_step (self, step)->n_rings;
  return &g_array_index (self->rings, LifeRing, life_trace_get_step (self, step)->first_ring);
}

gboolean
life_trace_has_cell_steps (LifeTrace *self)
{
  for (guint i = 0; i < self->steps->len; i++)
    if (life_trace_get_step (self, i)->has_cell)
      return TRUE;
  return FALSE;
}

guint
life_trace_get_n_panes (LifeTrace *self)
{
  return self->n_panes;
}

const LifePane *
life_trace_get_pane (LifeTrace *self, guint pane)
{
  g_assert (pane < self->n_panes);

  return self->panes[pane];
}

gboolean
life_trace_is_covered (LifeTrace *self, guint step, LifePaneKind kind)
{
  for (guint i = 0; i < self->n_panes; i++)
    if (life_pane_get_info (self->panes[i])->kind == kind &&
        life_pane_covers (self->panes[i], step))
      return TRUE;
  return FALSE;
}

gboolean
life_trace_rings_row (LifeTrace *self, guint step, guint pane, gint64 row)
{
  guint n_rings;
  const LifeRing *rings = life_trace_get_rings (self, step, &n_rings);

  for (guint i = 0; i < n_rings; i++)
    if (rings[i].pane == pane && rings[i].area.y == row)
      return TRUE;
  return FALSE;
}

LifeSlot
life_trace_get_cell (LifeTrace *self, guint step, LifePoint cell)
{
  return life_pane_get (self->panes[LIFE_BOARD_PANE], step, cell);
}

static char *
word_matrix (LifeTrace *self, guint step, LifeRect part)
{
  GString *text = g_string_new ("[");

  LIFE_FOR_CELLS (cell, part)
    {
      if (cell.x == part.x)
        g_string_append (text, cell.y == part.y ? "[" : ",[");
      g_string_append_c (text, '0' + life_trace_get_cell (self, step, cell).value);
      g_string_append_c (text, cell.x + 1 < part.x + part.width ? ',' : ']');
    }
  return g_string_free (g_string_append_c (text, ']'), FALSE);
}

char *
life_trace_to_matrix (LifeTrace *self, guint step)
{
  return word_matrix (self, step, life_trace_get_walked (self));
}

char *
life_trace_frame_to_matrix (LifeTrace *self)
{
  return word_matrix (self, 0, life_trace_get_frame (self));
}

LifeRect
life_trace_get_walked (LifeTrace *self)
{
  return (LifeRect){ 0, 0, self->scope.area.width, self->scope.area.height };
}

LifeRect
life_trace_get_known (LifeTrace *self)
{
  return life_pane_get_area (self->panes[LIFE_BOARD_PANE]);
}

static gboolean
has_margin (LifeTrace *self)
{
  return self->lesson->has_frame && !life_trace_is_refused (self) &&
         !life_edges_are_finite (life_board_get_edges (self->board));
}

LifeRect
life_trace_get_frame (LifeTrace *self)
{
  return life_rect_grow (life_trace_get_walked (self), has_margin (self) ? -1 : 0);
}

LifePoint
life_trace_name_cell (LifeTrace *self, LifePoint cell)
{
  LifeRect frame = life_trace_get_frame (self);

  return (LifePoint){ cell.x - frame.x, cell.y - frame.y };
}

gboolean
life_trace_has_cell (LifeTrace *self, LifePoint cell)
{
  return life_rect_has_cell (life_trace_get_walked (self), cell.x, cell.y);
}

gboolean
life_trace_knows_cell (LifeTrace *self, LifePoint cell)
{
  return life_rect_has_cell (life_trace_get_known (self), cell.x, cell.y);
}

gboolean
life_trace_wraps (LifeTrace *self)
{
  return self->wraps;
}

gboolean
life_trace_was_alive (LifeTrace *self, LifePoint cell)
{
  return life_trace_get_cell (self, 0, cell).value != 0;
}

LifePoint
life_trace_get_neighbor (LifeTrace *self, LifePoint cell, int place)
{
  LifePoint neighbor = life_point_beside (cell, place);

  if (self->wraps)
    life_edges_resolve (life_edges_new (LIFE_EDGES_WRAP, life_trace_get_known (self)), &neighbor);
  return neighbor;
}

guint
life_trace_get_true_neighbors (LifeTrace *self, LifePoint cell)
{
  guint neighbors = 0;

  for (int place = 0; place < LIFE_N_PLACES; place++)
    if (place != LIFE_PLACE_MIDDLE)
      neighbors += life_trace_was_alive (self, life_trace_get_neighbor (self, cell, place));
  return neighbors;
}

LifeFate
life_trace_get_true_fate (LifeTrace *self, LifePoint cell)
{
  gboolean alive = life_trace_was_alive (self, cell);

  return life_fate_of (alive, life_rule_next (life_board_get_rule (self->board), alive,
                                              life_trace_get_true_neighbors (self, cell)));
}

void
life_trace_get_true_around (LifeTrace *self, LifePoint cell, LifeNeighbor around[LIFE_N_PLACES])
{
  for (int place = 0; place < LIFE_N_PLACES; place++)
    {
      LifePoint neighbor = life_trace_get_neighbor (self, cell, place);
      gboolean alive = life_trace_was_alive (self, neighbor);

      around[place] = (LifeNeighbor){ life_slot_plain (alive, LIFE_DIGITS_NUMBER) };
      if (place == LIFE_PLACE_MIDDLE)
        around[place].ring = LIFE_RING_CURRENT;
      else if (!life_trace_knows_cell (self, neighbor) && !has_margin (self))
        around[place].ring = LIFE_RING_ABSENT;
      else
        around[place].ring = alive ? LIFE_RING_COUNTS : LIFE_RING_IGNORED;
      around[place].is_counted = around[place].ring == LIFE_RING_COUNTS;
    }
}

guint
life_trace_find_step (LifeTrace *self, const char *tag, const LifePoint *cell)
{
  for (guint i = 0; i < self->steps->len; i++)
    {
      const LifeStep *step = life_trace_get_step (self, i);

      if ((cell == NULL || life_step_is_at (step, *cell)) && life_step_is (step, tag))
        return i;
    }
  return LIFE_NO_STEP;
}

guint
life_trace_find_visit (LifeTrace *self, guint from, LifePoint cell)
{
  const LifeStep *present = life_trace_get_step (self, from);
  gboolean is_there = life_rect_has_cell (present->area, cell.x, cell.y);
  guint first = LIFE_NO_STEP, first_in_pass = LIFE_NO_STEP;

  for (guint i = 0; i < self->steps->len; i++)
    {
      const LifeStep *step = life_trace_get_step (self, i);

      if (!life_rect_has_cell (step->area, cell.x, cell.y))
        continue;
      first = MIN (first, i);
      if (step->pass != present->pass)
        continue;
      if (is_there && i > from)
        return i;
      first_in_pass = MIN (first_in_pass, i);
    }
  return first_in_pass != LIFE_NO_STEP ? first_in_pass : first;
}

guint
life_trace_find_change (LifeTrace *self, guint after)
{
  guint step = MIN (after + 1, self->last);

  while (step < self->last && !life_fate_is_change (life_trace_get_step (self, step)->fate))
    step++;
  return step;
}
