#include "engine/practice/life-replay.h"

#include "engine/base/life-error.h"
#include "engine/walkthrough/trace/life-recording.h"
#include "engine/walkthrough/trace/life-wording.h"

#include <glib/gi18n.h>

#define SECONDS 3
#define CELLS_NAMED_MAX 9

/* The notes of a step. */
enum
{
  LINE,
  VALUE, /* that was written */
};

typedef struct
{
  int line, is_write, row, column, value;
} LifeAccess;

struct _LifeReplay
{
  LifeLesson lesson; /* first, so that the trace leads back here */
  LifeTrial *trial;
  LifeTrace *trace;
};

static const LifePaneInfo panes[] = { { LIFE_PANE_GRID, N_ ("Board") } };

static const LifeLegendEntry rings[] = {
  { N_ ("read"), .ring = LIFE_RING_PART },
  { N_ ("written"), .ring = LIFE_RING_CURRENT },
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

static void
record_access (LifeTrace *trace, const LifeAccess *access)
{
  LifeStep *step = life_recording_get_step (trace);
  LifePoint cell = { access->column, access->row };

  if (!life_trace_has_cell (trace, cell))
    return;
  if (step->notes[LINE] != 0 && step->notes[LINE] != access->line)
    life_recording_end_step (trace, "read");
  step->notes[LINE] = access->line;
  life_recording_add_ring (trace, (LifeRing){ LIFE_BOARD_PANE,
                                              access->is_write ? LIFE_RING_CURRENT : LIFE_RING_PART,
                                              life_rect_of_cell (cell) });
  if (!access->is_write)
    return;

  step->notes[VALUE] = access->value;
  life_recording_set_cell (trace, cell);
  life_recording_set (trace, LIFE_BOARD_PANE, cell,
                      life_slot_for_value (access->value, life_trace_was_alive (trace, cell)));
  life_recording_end_step (trace, "write");
}

static void
record (LifeTrace *trace)
{
  g_autoptr (GArray) numbers =
    life_find_numbers (((const LifeReplay *) life_trace_get_lesson (trace))->trial->watched);

  life_recording_end_step (trace, "start");
  for (gsize i = 0; i < numbers->len * sizeof (int) / sizeof (LifeAccess); i++)
    record_access (trace, (const LifeAccess *) numbers->data + i);
  if (life_recording_get_step (trace)->notes[LINE] != 0)
    life_recording_end_step (trace, "read");
}

LifeReplay *
life_replay_record (const char *source,
                    gboolean is_unconfined,
                    const LifeValues *values,
                    LifeProgress *progress,
                    GError **error)
{
  LifeSolution solution = { life_toolchain_find ("python"), source, .is_watched = TRUE,
                            .is_unconfined = is_unconfined };
  g_autoptr (LifeHarness) harness = life_harness_new (&solution, progress, error);
  g_autoptr (LifeTrial) trial =
    harness != NULL ? life_harness_try (harness, values, SECONDS, error) : NULL;

  if (trial == NULL)
    return NULL;
  if (trial->watched == NULL)
    {
      g_set_error_literal (error, LIFE_ERROR, LIFE_ERROR_LIMIT,
                           _ ("The solution did not run to its end on this board"));
      return NULL;
    }

  g_autoptr (LifeBoard) board = life_values_to_board (values);
  LifeReplay *self = g_new (LifeReplay, 1);

  *self =
    (LifeReplay){ { .panes = panes, .rings = rings, .record = record }, g_steal_pointer (&trial) };
  self->trace = life_trace_record (&self->lesson, board, life_scope_for_board (board));
  return self;
}

void
life_replay_free (LifeReplay *self)
{
  life_trace_unref (self->trace);
  life_trial_free (self->trial);
  g_free (self);
}

LifeTrace *
life_replay_get_trace (LifeReplay *self)
{
  return self->trace;
}

guint
life_replay_get_line (LifeReplay *self, guint step)
{
  return life_trace_get_step (self->trace, step)->notes[LINE];
}

/* The step that read the neighbors for a write, or else the write itself. */
static guint
find_count (LifeTrace *trace, guint write)
{
  LifeRect cell = life_rect_of_cell (life_trace_get_step (trace, write)->cell);

  for (guint step = write;
       step > 0 && (step == write || !life_trace_get_step (trace, step)->has_cell); step--)
    {
      guint n_rings;
      const LifeRing *accesses = life_trace_get_rings (trace, step, &n_rings);

      for (guint i = 0; i < n_rings; i++)
        if (!life_rect_equal (accesses[i].area, cell))
          return step;
    }
  return write;
}

guint
life_replay_find_fault (LifeReplay *self)
{
  g_autoptr (LifeValues) expected = life_values_advance (self->trial->board);
  guint last = life_trace_get_last (self->trace);

  for (guint i = 0; i < last && self->trial->got != NULL; i++)
    {
      const LifeStep *step = life_trace_get_step (self->trace, i);
      gint64 index = step->cell.y * expected->columns + step->cell.x;

      if (step->has_cell && index < life_values_get_size (self->trial->got) &&
          self->trial->got->cells[index] != expected->cells[index])
        return find_count (self->trace, i);
    }
  return 0;
}

static char *
word_reads (LifeReplay *self, guint step)
{
  guint n_rings, n_cells = 0, line = life_replay_get_line (self, step);
  const LifeRing *ring = life_trace_get_rings (self->trace, step, &n_rings);
  LifePoint cells[CELLS_NAMED_MAX];

  for (; n_rings > 0 && ring->kind == LIFE_RING_PART; n_rings--, ring++, n_cells++)
    cells[MIN (n_cells, CELLS_NAMED_MAX - 1)] = (LifePoint){ ring->area.x, ring->area.y };
  if (n_cells > CELLS_NAMED_MAX)
    return g_strdup_printf (ngettext ("Line %u made %u read.", "Line %u made %u reads.", n_cells),
                            line, n_cells);

  g_autofree char *names = life_word_cells (cells, n_cells);

  /* Translators: a line of code, and a list of cells. */
  return names != NULL ? g_strdup_printf (_ ("Line %u read %s."), line, names) : NULL;
}

char *
life_replay_describe (LifeReplay *self, guint index)
{
  const LifeStep *step = life_trace_get_step (self->trace, index);

  if (index == 0)
    return g_strdup (_ ("The board as your code was given it."));
  if (index == life_trace_get_last (self->trace))
    return g_strdup (_ ("The board as your code left it."));

  g_autofree char *reads = word_reads (self, index), *cell = life_word_cell (step->cell);
  GString *text = g_string_new (reads);

  if (step->has_cell)
    /* Translators: a line of code, a value and a cell. */
    life_append_sentence (text, g_strdup_printf (_ ("Line %d wrote %d to %s."), step->notes[LINE],
                                                 step->notes[VALUE], cell));
  return g_string_free (text, FALSE);
}
