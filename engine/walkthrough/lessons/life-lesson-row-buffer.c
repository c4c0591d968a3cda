#include "engine/walkthrough/lessons/life-row-lesson.h"
#include "engine/walkthrough/trace/life-wording.h"

static const LifePaneInfo panes[] = {
  { LIFE_PANE_GRID },
  { LIFE_PANE_GRID, N_ ("Input file") },
  { LIFE_PANE_ROWS, N_ ("Memory"), .dimming = 0.55, .dividers = 1 << LIFE_ROW_OUT },
  { LIFE_PANE_GRID, N_ ("Output file") },
};

static const LifeLegendEntry rings[] = {
  { N_ ("current cell"), .ring = LIFE_RING_CURRENT },
  { N_ ("counts, or is read or written"), .ring = LIFE_RING_COUNTS },
  { N_ ("does not count"), .ring = LIFE_RING_IGNORED },
  { NULL },
};

/* The names are those of the listings. */
static char *
label_slot (LifeTrace *trace, guint index, guint pane, LifePoint at)
{
  static const char *const names[LIFE_N_ROWS] = { "above", "row", "below", "out", "first" };

  return g_strdup (names[at.y]);
}

static void
narrate_prepare (LifeNarration *narration, LifeTrace *trace)
{
  narration->title = g_strdup (_ ("Read row 0."));
  narration->text = g_strdup (
    life_trace_wraps (trace)
      ? _ ("The board wraps, so one sweep is not enough: the last row lies above row 0, and has "
           "to be fetched from the end of the file. Row 0 also stays in memory as “first”, since "
           "it lies below the last.")
      : _ ("It cannot be computed until the row below it has been read too. Above it is the "
           "edge, for which a row of zeros stands in."));
}

static void
narrate_keep (LifeNarration *narration, LifeTrace *trace, int row)
{
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("The rows in memory move up, and row %d is now in the middle."), row);
  if (row >= 2 && !(row == 2 && life_trace_wraps (trace)))
    life_append_sentence (
      text, g_strdup_printf (_ ("Row %d is dropped, so the memory does not grow."), row - 2));
  if (row + 1 < life_trace_get_walked (trace).height)
    narration->title = g_strdup_printf (_ ("Read row %d."), row + 1);
  else
    narration->title =
      g_strdup (life_trace_wraps (trace) ? _ ("The file ends, so row 0 goes below.")
                                         : _ ("The file ends, so a row of zeros goes below."));
  narration->text = g_string_free (text, FALSE);
}

static void
narrate_count (LifeNarration *narration, LifeTrace *trace, const LifeStep *step)
{
  g_autofree char *cell = life_word_cell (step->cell);
  LifePoint live[LIFE_N_PLACES];
  guint n = 0;

  for (int place = 0; place < LIFE_N_PLACES; place++)
    if (step->around[place].is_counted)
      live[n++] = life_trace_get_neighbor (trace, step->cell, place);

  g_autofree char *cells = life_word_cells (live, n);

  narration->title = g_strdup_printf (
    P_ ("Cell %s has %u live neighbor.", "Cell %s has %u live neighbors.", n), cell, n);
  if (n == 0)
    narration->text = g_strdup (_ ("Every neighbor is dead."));
  else
    narration->text = g_strdup_printf (
      /* Translators: %s is a list of cells, such as "(0, 1) and (2, 0)". */
      P_ ("In the rows in memory, %s is alive. The file is not touched.",
          "In the rows in memory, %s are alive. The file is not touched.", n),
      cells);
}

static void
narrate_write (LifeNarration *narration, LifeTrace *trace, const LifeStep *step)
{
  g_autofree char *reason = life_word_reason (life_board_get_rule (life_trace_get_board (trace)),
                                              step->fate, step->neighbors);

  narration->title = life_word_fate (step->fate, step->cell);
  narration->text = g_strjoin (
    " ", reason, _ ("The result goes into “out”, so the three rows stay as they were."), NULL);
  narration->assignment =
    g_strdup_printf ("out[%d] = %d", (int) step->cell.x, life_fate_is_alive (step->fate));
}

static void
narrate (LifeNarration *narration, LifeTrace *trace, guint index)
{
  const LifeStep *step = life_trace_get_step (trace, index);

  if (step->has_cell)
    narration->variables = g_strdup_printf ("c=%d  n=%u", (int) step->cell.x, step->neighbors);
  if (life_step_is (step, "prepare"))
    narrate_prepare (narration, trace);
  else if (life_step_is (step, "keep"))
    narrate_keep (narration, trace, step->notes[0]);
  else if (life_step_is (step, "count"))
    narrate_count (narration, trace, step);
  else if (life_step_is (step, "write"))
    narrate_write (narration, trace, step);
  else
    {
      narration->title = g_strdup_printf (_ ("Write row %d."), step->notes[0]);
      narration->text =
        g_strdup (_ ("“out” is complete, and goes to the end of the output file. It is never "
                     "read again, so its room is free for the next row."));
    }
}

static char *
word_variables (LifeTrace *trace, guint index)
{
  return g_strdup_printf ("cols=%d", (int) life_trace_get_walked (trace).width);
}

static char *
word_counters (LifeCounters done)
{
  g_autofree char *reads =
    g_strdup_printf (P_ ("%u row read", "%u rows read", done.reads), done.reads);
  /* Translators: of rows. */
  g_autofree char *writes =
    g_strdup_printf (P_ ("%u written", "%u written", done.writes), done.writes);
  /* Translators: of rows. */
  g_autofree char *extra =
    g_strdup_printf (P_ ("room for %u", "room for %u", done.extra), done.extra);

  return g_strjoin (" · ", reads, writes, extra, NULL);
}

/* clang-format off */
const LifeLesson life_lesson_row_buffer = {
  .id = "row-buffer",
  .label = N_ ("Row Buffer"),
  .chapter = N_ ("Follow-Ups"),
  .time = N_ ("O(mn)"),
  .space = N_ ("O(n)"),
  .challenge = "row-by-row",
  .input = "input:two-blinkers",
  .question = N_ ("What if the board is too large to hold?"),
  .plan = N_ ("Then it lies in a file, and the next generation goes to another. A cell depends "
              "on only three rows, so the memory needs room for just those, and for the one row "
              "that is being worked out."),
  .moral = N_ ("However long the file is, a few rows of memory are enough. But every cell is "
               "still visited, even where all is dead."),
  .idea = N_ ("Counts in the three rows that are in memory."),
  .panes = panes,
  .rings = rings,
  .record = life_row_lesson_record,
  .narrate = narrate,
  .label_slot = label_slot,
  .word_variables = word_variables,
  .word_counters = word_counters,
  .ask = life_row_lesson_ask,
  .reasons = life_row_lesson_reasons,
};
/* clang-format on */
