/* Runs the Live Set strategy, and shows its sets and its tallies, also where they lie. */

#include "engine/board/life-board-read.h"
#include "engine/strategies/textbook/life-live-set.h"
#include "engine/walkthrough/lessons/life-set-lesson.h"
#include "engine/walkthrough/trace/life-recording.h"

typedef struct
{
  LifeSetObserver observer;
  LifeTrace *trace;
  LifeStep *step; /* the one under way */
  LifeRect plane;
  guint n_live;
  guint n_tallies;
} SetRecorder;

static const LifeSlot blank = { 0, LIFE_TONE_BLANK };

static LifePoint
get_cell (const SetRecorder *self, guint number)
{
  return life_pane_get_item (life_trace_get_pane (self->trace, LIFE_SET_PANE_TALLIES), number)
    ->cell;
}

static LifeSlot
get_tally (const SetRecorder *self, guint number)
{
  return life_recording_get (self->trace, LIFE_SET_PANE_TALLIES, (LifePoint){ 0, number });
}

static void
show_cell (SetRecorder *self, LifePoint cell, LifeSlot slot)
{
  /* While a stroke is drawn, an unbounded pattern may reach the rim of its scope. */
  if (life_rect_has_cell (self->plane, cell.x, cell.y))
    life_recording_set (self->trace, LIFE_SET_PANE_PLANE, cell, slot);
}

static void
show_tally (SetRecorder *self, guint number, LifeSlot slot)
{
  life_recording_set (self->trace, LIFE_SET_PANE_TALLIES, (LifePoint){ 0, number }, slot);
  show_cell (self, get_cell (self, number), slot);
}

static void
ring_entry (SetRecorder *self, guint pane, guint number)
{
  life_recording_add_ring (self->trace, (LifeRing){ pane, LIFE_RING_PART, { 0, number, 1, 1 } });
}

static void
ring_tally (SetRecorder *self, guint number, LifeRingKind kind)
{
  life_recording_add_ring (self->trace, (LifeRing){ LIFE_SET_PANE_PLANE, kind,
                                                    life_rect_of_cell (get_cell (self, number)) });
  ring_entry (self, LIFE_SET_PANE_TALLIES, number);
}

static void
ring_frame (SetRecorder *self)
{
  life_recording_add_ring (self->trace, (LifeRing){ LIFE_SET_PANE_PLANE, LIFE_RING_WHOLE,
                                                    life_trace_get_frame (self->trace) });
}

static void
end_step (SetRecorder *self, const char *tag)
{
  ring_frame (self);
  life_recording_end_step (self->trace, tag);
}

static guint
add_entry (SetRecorder *self, guint pane, LifePoint cell, LifeSlot slot)
{
  guint number = life_recording_add_item (self->trace, pane, (LifeItem){ cell });

  slot.digits = LIFE_DIGITS_NONE;
  life_recording_set (self->trace, pane, (LifePoint){ 0, number }, slot);
  return number;
}

static void
end_preparing (SetRecorder *self)
{
  self->step->notes[LIFE_SET_N_CELLS] = (int) self->n_live;
  end_step (self, "prepare");
  self->step->pass = N_ ("Pass 1: tally");
}

static void
on_tallied (LifeSetObserver *observer, guint number, LifeNeighborTally tally)
{
  SetRecorder *self = (SetRecorder *) observer;
  LifeRect area = life_trace_get_scope (self->trace).area;
  LifePoint cell = { tally.cell.x - area.x, tally.cell.y - area.y };
  LifeSlot slot = { (gint16) tally.neighbors,
                    number < self->n_live ? LIFE_TONE_ALIVE : LIFE_TONE_TALLY, LIFE_DIGITS_NUMBER };

  if (number == self->n_tallies)
    {
      add_entry (self, LIFE_SET_PANE_TALLIES, cell, slot);
      self->step->counters.extra = ++self->n_tallies;
      self->step->notes[LIFE_SET_N_CELLS]++;
    }
  self->step->counters.reads++;
  self->step->counters.writes++;
  show_tally (self, number, slot);

  if (tally.neighbors > 0)
    ring_tally (self, number, LIFE_RING_PART);
  else if (number + 1 == self->n_live)
    end_preparing (self);
}

static void
on_visited (LifeSetObserver *observer, guint number)
{
  SetRecorder *self = (SetRecorder *) observer;

  self->step->counters.reads++;
  self->step->variant = number > 0;
  life_recording_set_cell (self->trace, get_cell (self, number));
  self->step->around[LIFE_PLACE_MIDDLE] =
    (LifeNeighbor){ life_slot_plain (TRUE, LIFE_DIGITS_NUMBER), .ring = LIFE_RING_CURRENT };
  life_recording_add_ring (self->trace,
                           (LifeRing){ LIFE_SET_PANE_PLANE, LIFE_RING_CURRENT, self->step->area });
  ring_entry (self, LIFE_SET_PANE_LIVE, number);
  end_step (self, "tally");

  if (number + 1 < self->n_live)
    return;
  self->step->pass = N_ ("Pass 2: decide");
  self->step->notes[LIFE_SET_N_CELLS] = (int) self->n_tallies;
  end_step (self, "second-pass");
}

/* Most tallies come to nothing, so each run of those is one step. */
static void
end_dropping (SetRecorder *self)
{
  if (self->step->notes[LIFE_SET_N_CELLS] == 0)
    return;
  self->step->line = "stays-dead";
  end_step (self, "drop");
}

static void
decide (SetRecorder *self, guint number, LifeFate fate, gboolean is_kept)
{
  LifeSlot slot = get_tally (self, number);
  LifeStep *step = self->step;

  life_recording_set_cell (self->trace, get_cell (self, number));
  life_recording_set_fate (self->trace, fate);
  life_trace_get_true_around (self->trace, step->cell, step->around);
  /* To a set, a cell beyond the edge is just dead. */
  for (int place = 0; place < LIFE_N_PLACES; place++)
    if (step->around[place].ring == LIFE_RING_ABSENT)
      step->around[place].ring = LIFE_RING_IGNORED;
  step->has_neighbors = TRUE;
  step->neighbors = slot.value;
  step->variant = life_set_lesson_is_outside (self->trace, step->area);
  step->notes[LIFE_SET_IS_CUT_OFF] = life_fate_is_alive (fate) && !is_kept;

  slot.badge = life_slot_for_fate (fate, LIFE_DIGITS_NONE).badge;
  slot.is_faded = step->notes[LIFE_SET_IS_CUT_OFF];
  if (life_fate_is_change (fate))
    slot.tone = fate == LIFE_FATE_BORN ? LIFE_TONE_BORN : LIFE_TONE_DYING;
  show_tally (self, number, slot);
  ring_tally (self, number, LIFE_RING_CURRENT);
  if (life_fate_is_alive (fate))
    {
      ring_entry (self, LIFE_SET_PANE_NEXT, add_entry (self, LIFE_SET_PANE_NEXT, step->cell, slot));
      step->counters.writes++;
      step->counters.extra++;
    }
  end_step (self, "write");
}

static void
on_decided (LifeSetObserver *observer, guint number, LifeFate fate, gboolean is_kept)
{
  SetRecorder *self = (SetRecorder *) observer;
  LifeSlot slot = get_tally (self, number);

  if (fate != LIFE_FATE_STAYS_DEAD)
    end_dropping (self);
  self->step->counters.reads++;
  if (fate != LIFE_FATE_STAYS_DEAD)
    {
      decide (self, number, fate, is_kept);
      return;
    }
  slot.tone = LIFE_TONE_DEAD;
  slot.is_faded = TRUE;
  show_tally (self, number, slot);
  ring_tally (self, number, LIFE_RING_PART);
  self->step->notes[LIFE_SET_N_CELLS]++;
}

/* The strategy lists the live cells in the order of the board's runs. */
static gboolean
list_run (const LifeCellRun *run, gpointer data)
{
  SetRecorder *self = data;
  LifeRect area = life_trace_get_scope (self->trace).area;
  LifeSlot alive = life_slot_plain (TRUE, LIFE_DIGITS_NONE);

  LIFE_FOR_CELLS (cell, ((LifeRect){ run->x - area.x, run->y - area.y, run->length, 1 }))
    {
      add_entry (self, LIFE_SET_PANE_LIVE, cell, alive);
      show_cell (self, cell, alive);
    }
  return TRUE;
}

static void
show_start (SetRecorder *self)
{
  LifeBoard *board = life_trace_get_board (self->trace);

  life_recording_add_pane (self->trace, self->plane);
  for (guint list = LIFE_SET_PANE_LIVE; list <= LIFE_SET_PANE_NEXT; list++)
    life_recording_add_pane (self->trace, (LifeRect){ 0 });
  life_recording_fill (self->trace, LIFE_SET_PANE_PLANE, self->plane, blank);
  life_recording_fill (self->trace, LIFE_SET_PANE_PLANE, life_trace_get_frame (self->trace),
                       life_slot_plain (FALSE, LIFE_DIGITS_NONE));
  life_board_foreach_run (board, life_board_get_box (board), list_run, self);
  life_recording_end_step (self->trace, "start");
}

static void
finish (SetRecorder *self)
{
  for (guint i = 0; i < self->n_tallies; i++)
    {
      LifeSlot tally = get_tally (self, i);
      LifePoint cell = get_cell (self, i);
      LifeFate fate = life_fate_of (i < self->n_live,
                                    tally.tone == LIFE_TONE_ALIVE || tally.tone == LIFE_TONE_BORN);
      LifeSlot slot = life_slot_for_fate (fate, LIFE_DIGITS_NONE);

      slot.is_faded = tally.is_faded;
      show_cell (self, cell, fate == LIFE_FATE_STAYS_DEAD ? blank : slot);
      if (life_trace_has_cell (self->trace, cell))
        life_recording_set (self->trace, LIFE_BOARD_PANE, cell,
                            life_slot_for_fate (fate, LIFE_DIGITS_NUMBER));
    }
  life_recording_fade (self->trace, LIFE_SET_PANE_LIVE);
  life_recording_fade (self->trace, LIFE_SET_PANE_TALLIES);
  ring_frame (self);
}

void
life_set_lesson_record (LifeTrace *trace)
{
  LifeBoard *board = life_trace_get_board (trace);
  gboolean has_dead_edges = life_edges_get_kind (life_board_get_edges (board)) == LIFE_EDGES_DEAD;
  SetRecorder recorder = { { on_tallied, on_visited, on_decided },
                           trace,
                           life_recording_get_step (trace),
                           life_rect_grow (life_trace_get_walked (trace), has_dead_edges),
                           (guint) life_board_get_population (board) };

  show_start (&recorder);
  /* No dead cell is stored. */
  life_recording_fill (trace, LIFE_SET_PANE_PLANE, recorder.plane, blank);
  if (recorder.n_live == 0)
    end_preparing (&recorder);
  life_live_set_observe (board, &recorder.observer);
  end_dropping (&recorder);
  finish (&recorder);
}
