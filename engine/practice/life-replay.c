#include "engine/practice/life-replay.h"

#include "engine/base/life-i18n.h"
#include "engine/walkthrough/trace/life-recording.h"
#include "engine/walkthrough/trace/life-wording.h"

#define CELLS_NAMED_MAX 9

/* The notes of a step: its events lie from the one up to the other. */
enum
{
  FIRST,
  END,
};

struct _LifeReplay
{
  LifeLesson lesson; /* first, so that the trace leads back here */
  LifeWatch *watch;
  LifeTrace *trace;
};

static const LifePaneInfo panes[] = { { LIFE_PANE_GRID, N_ ("Your Code, Now") } };

static const LifeLegendEntry rings[] = {
  { N_ ("read"), .ring = LIFE_RING_PART },
  { N_ ("counted or written"), .ring = LIFE_RING_CURRENT },
  { NULL },
};

LifeSlot
life_slot_for_value (int value, gboolean was_alive)
{
  if (value == 0 || value == 1)
    return life_slot_plain (value, LIFE_DIGITS_NUMBER);
  return (LifeSlot){ (gint16) CLAMP (value, G_MININT16, G_MAXINT16),
                     was_alive ? LIFE_TONE_DYING : LIFE_TONE_BORN, LIFE_DIGITS_NUMBER };
}

static gboolean
ends_step (const LifeWatch *watch, guint index)
{
  const LifeEvent *event = life_watch_get_event (watch, index);
  const LifeEvent *next = index + 1 < watch->events->len ? event + 1 : NULL;

  return event->kind != LIFE_EVENT_READ || next == NULL || next->kind == LIFE_EVENT_COUNT ||
         next->kind == LIFE_EVENT_FAILURE || next->line != event->line ||
         next->variables != event->variables ||
         life_event_counts_from_end (event) != life_event_counts_from_end (next);
}

static void
record_event (LifeTrace *trace, const LifeEvent *event)
{
  LifeRingKind ring = event->kind == LIFE_EVENT_READ ? LIFE_RING_PART : LIFE_RING_CURRENT;

  life_recording_add_ring (trace,
                           (LifeRing){ LIFE_BOARD_PANE, ring, life_rect_of_cell (event->cell) });
  if (event->kind != LIFE_EVENT_READ)
    life_recording_set_cell (trace, event->cell);
  if (event->kind == LIFE_EVENT_WRITE && !event->is_on_copy)
    life_recording_set (
      trace, LIFE_BOARD_PANE, event->cell,
      life_slot_for_value (event->value, life_trace_was_alive (trace, event->cell)));
}

static void
record (LifeTrace *trace)
{
  const LifeWatch *watch = ((const LifeReplay *) life_trace_get_lesson (trace))->watch;

  life_recording_end_step (trace, "start");
  for (guint i = 0, first = 0; i < watch->events->len; i++)
    {
      if (life_watch_get_event (watch, i)->kind != LIFE_EVENT_FAILURE)
        record_event (trace, life_watch_get_event (watch, i));
      if (!ends_step (watch, i))
        continue;
      life_recording_get_step (trace)->notes[FIRST] = (int) first;
      life_recording_get_step (trace)->notes[END] = (int) (first = i + 1);
      life_recording_end_step (trace, "access");
    }
}

LifeReplay *
life_replay_record (const LifeSolution *solution,
                    const LifeValues *values,
                    LifeProgress *progress,
                    GError **error)
{
  LifeWatch *watch = life_watch_new (solution, values, progress, error);

  if (watch == NULL)
    return NULL;

  g_autoptr (LifeBoard) board = life_values_to_board (values);
  LifeReplay *self = g_new (LifeReplay, 1);

  *self = (LifeReplay){ { .panes = panes, .rings = rings, .record = record }, watch };
  self->trace = life_trace_record (&self->lesson, board, life_scope_for_board (board));
  return self;
}

void
life_replay_free (LifeReplay *self)
{
  life_trace_unref (self->trace);
  life_watch_free (self->watch);
  g_free (self);
}

LifeTrace *
life_replay_get_trace (LifeReplay *self)
{
  return self->trace;
}

/* NULL for the first step and the last. */
static const LifeEvent *
get_events (LifeReplay *self, guint step, guint *n_events)
{
  const int *notes = life_trace_get_step (self->trace, step)->notes;

  *n_events = notes[END] - notes[FIRST];
  return *n_events > 0 ? life_watch_get_event (self->watch, notes[FIRST]) : NULL;
}

guint
life_replay_get_line (LifeReplay *self, guint step)
{
  guint n_events;
  const LifeEvent *events = get_events (self, step, &n_events);

  return events != NULL ? events->line : 0;
}

const char *
life_replay_get_variables (LifeReplay *self, guint step)
{
  guint n_events;
  const LifeEvent *events = get_events (self, step, &n_events);

  return events != NULL ? events->variables : "";
}

guint
life_replay_find_fault (LifeReplay *self)
{
  guint fault = life_watch_find_fault (self->watch);

  for (guint step = 0; step < life_trace_get_last (self->trace); step++)
    if ((guint) life_trace_get_step (self->trace, step)->notes[END] > fault)
      return step;
  return 0;
}

/* Whether its spelling is anything but its own row and column in the board. */
static gboolean
needs_a_gloss (const LifeEvent *event)
{
  g_autofree char *plain =
    g_strdup_printf ("[%" G_GINT64_FORMAT "][%" G_GINT64_FORMAT "]", event->cell.y, event->cell.x);

  return !g_str_has_suffix (event->spelling, plain);
}

static char *
word_read (const LifeEvent *read)
{
  g_autofree char *cell = life_word_cell (read->cell);

  if (needs_a_gloss (read))
    /* Translators: a line of code, something like board[-1][0], a cell and its value. */
    return g_strdup_printf (_ ("Line %u reads %s, which is cell %s. It holds %d."), read->line,
                            read->spelling, cell, read->value);
  return g_strdup_printf (_ ("Line %u reads %s. It holds %d."), read->line, read->spelling,
                          read->value);
}

/* NULL if there are none. A cell that is read again at once is named once. */
static char *
word_reads (const LifeEvent *events, guint n_events)
{
  LifePoint cells[CELLS_NAMED_MAX] = { 0 };
  guint n_cells = 0;

  for (guint i = 0; i < n_events && events[i].kind == LIFE_EVENT_READ; i++)
    if (i == 0 || events[i].cell.x != events[i - 1].cell.x ||
        events[i].cell.y != events[i - 1].cell.y)
      {
        cells[MIN (n_cells, CELLS_NAMED_MAX - 1)] = events[i].cell;
        n_cells++;
      }
  if (n_cells == 1 && *events->spelling != '\0')
    return word_read (events);
  if (n_cells > CELLS_NAMED_MAX)
    return g_strdup_printf (P_ ("Line %u reads %u cell.", "Line %u reads %u cells.", n_cells),
                            events->line, n_cells);

  g_autofree char *names = life_word_cells (cells, n_cells);

  /* Translators: a line of code, and a list of cells. */
  return names != NULL ? g_strdup_printf (_ ("Line %u reads %s."), events->line, names) : NULL;
}

static char *
word_decision (const LifeEvent *event)
{
  g_autofree char *cell = life_word_cell (event->cell);

  if (event->kind == LIFE_EVENT_FAILURE)
    return g_strdup_printf (_ ("Line %u fails."), event->line);
  if (event->kind == LIFE_EVENT_COUNT)
    return g_strdup_printf (_ ("Line %u decides on cell %s."), event->line, cell);
  /* Translators: a line of code, a value, and a cell or something like board[1][0]. */
  return g_strdup_printf (_ ("Line %u writes %d to %s."), event->line, event->value,
                          *event->spelling != '\0' ? event->spelling : cell);
}

char *
life_replay_describe (LifeReplay *self, guint step)
{
  guint n_events;
  const LifeEvent *events = get_events (self, step, &n_events);

  if (events == NULL)
    return g_strdup (step == 0 ? _ ("The board as your code was given it.")
                               : _ ("The board as your code left it."));

  g_autofree char *reads = word_reads (events, n_events);
  GString *text = g_string_new (reads);

  if (events[n_events - 1].kind != LIFE_EVENT_READ)
    life_append_sentence (text, word_decision (&events[n_events - 1]));
  return g_string_free (text, FALSE);
}

char *
life_replay_describe_count (LifeReplay *self, guint step)
{
  const int *notes = life_trace_get_step (self->trace, step)->notes;
  const LifeEvent *count =
    notes[END] > 0 ? life_watch_find_count (self->watch, notes[FIRST]) : NULL;

  if (count == NULL)
    return g_strdup ("");

  const LifeValues *board = self->watch->trial->board;
  g_autofree char *cell = life_word_cell (count->cell);

  /* Translators: a cell, and two numbers. */
  return g_strdup_printf (
    P_ ("For cell %s you count %d neighbor. It has %u.",
        "For cell %s you count %d neighbors. It has %u.", ABS ((long) count->value)),
    cell, count->value,
    life_values_count_neighbors (board, life_values_get_index (board, count->cell)));
}
