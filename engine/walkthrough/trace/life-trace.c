#include "engine/walkthrough/trace/life-trace.h"

#include "engine/board/life-board-builder.h"
#include "engine/board/life-board-read.h"
#include "engine/walkthrough/trace/life-recording.h"

#include <glib/gi18n.h>

struct _LifeTrace
{
  const LifeLesson *lesson;
  LifeBoard *board;
  LifeBoard *result;
  LifeScope scope;
  gboolean wraps;

  LifePane *panes[LIFE_PANES_MAX];
  guint n_panes;
  GArray *steps;
  GArray *rings;
  guint last;
  LifeStep step; /* the one under way, while recording */
};

void
life_recording_add_pane (LifeTrace *self, LifeRect area)
{
  g_return_if_fail (self->n_panes < LIFE_PANES_MAX);

  self->panes[self->n_panes] = life_pane_new (&self->lesson->panes[self->n_panes], area);
  self->n_panes++;
}

guint
life_recording_add_item (LifeTrace *self, guint pane, LifeItem item)
{
  return life_pane_add_item (self->panes[pane], item);
}

LifeSlot
life_recording_get (LifeTrace *self, guint pane, LifePoint at)
{
  return life_pane_get (self->panes[pane], self->steps->len, at);
}

void
life_recording_set (LifeTrace *self, guint pane, LifePoint at, LifeSlot slot)
{
  life_pane_set (self->panes[pane], self->steps->len, at, slot);
}

void
life_recording_fill (LifeTrace *self, guint pane, LifeRect area, LifeSlot slot)
{
  LIFE_FOR_CELLS (at, area)
    life_recording_set (self, pane, at, slot);
}

void
life_recording_fade (LifeTrace *self, guint pane)
{
  LifeRect area = life_pane_get_area (self->panes[pane]);

  LIFE_FOR_CELLS (at, area)
    {
      LifeSlot slot = life_recording_get (self, pane, at);

      slot.is_faded = TRUE;
      life_recording_set (self, pane, at, slot);
    }
}

void
life_recording_add_ring (LifeTrace *self, LifeRing ring)
{
  g_array_append_val (self->rings, ring);
  self->step.n_rings++;
}

LifeStep *
life_recording_get_step (LifeTrace *self)
{
  return &self->step;
}

void
life_recording_set_cell (LifeTrace *self, LifePoint cell)
{
  self->step.has_cell = TRUE;
  self->step.cell = cell;
  self->step.area = life_rect_of_cell (cell);
}

void
life_recording_set_fate (LifeTrace *self, LifeFate fate)
{
  static const char *const lines[] = {
    [LIFE_FATE_STAYS_DEAD] = "stays-dead",
    [LIFE_FATE_DIES] = "dies",
    [LIFE_FATE_BORN] = "born",
    [LIFE_FATE_SURVIVES] = "survives",
  };

  self->step.has_fate = TRUE;
  self->step.fate = fate;
  self->step.line = lines[fate];
}

void
life_recording_end_step (LifeTrace *self, const char *tag)
{
  self->step.tag = tag;
  if (self->step.line == NULL)
    self->step.line = tag;
  g_array_append_val (self->steps, self->step);
  self->step = (LifeStep){ .pass = self->step.pass,
                           .counters = self->step.counters,
                           .first_ring = self->rings->len };
}

LifeSlot
life_slot_for_fate (LifeFate fate, LifeDigits digits)
{
  LifeSlot slot = life_slot_plain (life_fate_is_alive (fate), digits);

  if (life_fate_is_change (fate))
    slot.mark = fate == LIFE_FATE_BORN ? LIFE_MARK_BORN : LIFE_MARK_DIED;
  return slot;
}

static void
read_board (LifeTrace *self)
{
  LifeEdges edges = life_board_get_edges (self->board);
  LifeRect area = self->scope.area;
  LifeRect known = life_rect_grow (area, self->scope.is_excerpt ? 1 : 0);

  if (life_edges_get_kind (edges) == LIFE_EDGES_WRAP)
    self->wraps = !self->scope.is_excerpt;
  else
    known = life_rect_intersect (known, life_edges_get_bounds (edges));
  known = life_rect_move (known, -area.x, -area.y);
  life_recording_add_pane (self, known);

  LIFE_FOR_CELLS (at, known)
    {
      LifePoint cell = { area.x + at.x, area.y + at.y };
      LifeSlot slot = life_slot_plain (life_edges_resolve (edges, &cell) &&
                                         life_board_get_cell (self->board, cell.x, cell.y),
                                       LIFE_DIGITS_NUMBER);

      slot.is_faded = !life_trace_has_cell (self, at);
      life_recording_set (self, LIFE_BOARD_PANE, at, slot);
    }
}

static LifeBoard *
build_result (LifeTrace *self)
{
  guint64 generation = life_board_get_generation (self->board);
  LifeRect walked = life_trace_get_walked (self), area = self->scope.area;

  if (life_trace_is_refused (self) || self->scope.is_excerpt || self->lesson->is_mistake ||
      generation == LIFE_GENERATION_MAX)
    return NULL;

  g_autoptr (LifeBoardBuilder) builder = life_board_builder_new (self->board);

  LIFE_FOR_CELLS (cell, walked)
    if (life_trace_get_cell (self, self->last, cell).value != 0)
      life_board_builder_add_run (builder, area.x + cell.x, area.y + cell.y, 1, LIFE_STATE_ALIVE);
  return life_board_builder_finish (builder, life_board_get_rule (self->board),
                                    life_board_get_edges (self->board), generation + 1, NULL);
}

static gboolean
is_wrong (LifeTrace *self, const LifeStep *step)
{
  return self->lesson->is_mistake && step->has_fate &&
         step->fate != life_trace_get_true_fate (self, step->cell);
}

/* The first step of each kind is a key step, and a count goes with its decision. */
static void
mark_key_steps (LifeTrace *self)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  LifeStep *steps = &g_array_index (self->steps, LifeStep, 0);

  for (guint i = 0; i <= self->last; i++)
    {
      steps[i].is_key =
        g_hash_table_add (seen, g_strdup_printf ("%s %d", steps[i].line, steps[i].variant)) ||
        i == self->last;
      if (i > 0 && life_step_is_count (&steps[i - 1]))
        steps[i - 1].is_key = steps[i].is_key = steps[i - 1].is_key || steps[i].is_key;
    }
}

LifeTrace *
life_trace_record (const LifeLesson *lesson, LifeBoard *board, LifeScope scope)
{
  LifeTrace *self = g_atomic_rc_box_new0 (LifeTrace);

  self->lesson = lesson;
  self->board = life_board_ref (board);
  self->scope = scope;
  self->steps = g_array_new (FALSE, FALSE, sizeof (LifeStep));
  self->rings = g_array_sized_new (FALSE, FALSE, sizeof (LifeRing), LIFE_N_PLACES);
  read_board (self);

  if (!life_trace_is_refused (self))
    lesson->record (self);
  self->step.pass = NULL;
  life_recording_end_step (self, life_trace_is_refused (self) ? "start" : "done");

  while (self->last < life_trace_get_end (self) &&
         !is_wrong (self, life_trace_get_step (self, self->last)))
    self->last++;
  mark_key_steps (self);
  self->result = build_result (self);
  return self;
}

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

LifeSlot
life_trace_get_cell (LifeTrace *self, guint step, LifePoint cell)
{
  return life_pane_get (self->panes[LIFE_BOARD_PANE], step, cell);
}

char *
life_trace_to_matrix (LifeTrace *self, guint step)
{
  GString *text = g_string_new ("[");

  for (LifePoint cell = { 0 }; cell.y < self->scope.area.height; cell.y++)
    {
      g_string_append (text, cell.y == 0 ? "[" : ",[");
      for (cell.x = 0; cell.x < self->scope.area.width; cell.x++)
        {
          g_string_append_c (text, '0' + life_trace_get_cell (self, step, cell).value);
          g_string_append_c (text, cell.x + 1 < self->scope.area.width ? ',' : ']');
        }
    }
  return g_string_free (g_string_append_c (text, ']'), FALSE);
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
      else if (!life_trace_knows_cell (self, neighbor))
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
