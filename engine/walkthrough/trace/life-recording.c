#include "engine/walkthrough/trace/life-recording.h"

#include "engine/board/life-board-builder.h"
#include "engine/walkthrough/trace/life-trace-private.h"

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
    slot.badge = fate == LIFE_FATE_BORN ? LIFE_BADGE_BORN : LIFE_BADGE_DIED;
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
