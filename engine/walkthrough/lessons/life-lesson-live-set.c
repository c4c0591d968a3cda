#include "engine/walkthrough/lessons/life-set-lesson.h"
#include "engine/walkthrough/trace/life-wording.h"

static const LifePaneInfo panes[] = {
  { LIFE_PANE_GRID },
  { LIFE_PANE_GRID, N_ ("The plane"), NULL, N_ ("tallies"), N_ ("the result") },
  /* Translators: the heading of a narrow list of cells. */
  { LIFE_PANE_SET, N_ ("Live") },
  /* Translators: the heading of a narrow list of cells with their counts. */
  { LIFE_PANE_MAP, N_ ("Tally") },
  /* Translators: the heading of a narrow list of the cells that are alive next. */
  { LIFE_PANE_SET, N_ ("Next set") },
};

static const LifeLegendEntry rings[] = {
  { N_ ("current cell"), .ring = LIFE_RING_CURRENT },
  { N_ ("tally in use"), .ring = LIFE_RING_PART },
  { N_ ("frame of the input"), .ring = LIFE_RING_WHOLE },
  { NULL },
};

static void
narrate_prepare (LifeNarration *narration, guint n)
{
  narration->title = g_strdup_printf (
    P_ ("The input is a set of %u live cell.", "The input is a set of %u live cells.", n), n);
  narration->text =
    g_strdup (_ ("Each is a pair (row, column). Dead cells are not stored, and the plane is only "
                 "drawn for you. A cell’s tally is how many live neighbors it has heard from: so "
                 "far, none."));
}

static void
narrate_tally (LifeNarration *narration, LifeTrace *trace, const LifeStep *step, const char *cell)
{
  guint n_new = step->notes[LIFE_SET_N_CELLS];
  GString *text = g_string_new (NULL);

  if (n_new == 0)
    g_string_append (text, _ ("All of them had a tally already."));
  else
    g_string_printf (text,
                     P_ ("%u of them had no tally yet, and starts at 1.",
                         "%u of them had no tally yet, and start at 1.", n_new),
                     n_new);
  if (life_set_lesson_is_outside (trace, life_rect_grow (step->area, 1)))
    life_append_sentence (
      text, g_strdup (life_trace_wraps (trace)
                        ? _ ("The board wraps, so some lie on its other side.")
                        : _ ("A tally needs no array, so it may lie outside the frame.")));
  /* Translators: %s is a cell, such as "(1, 0)". */
  narration->title = g_strdup_printf (_ ("Cell %s adds 1 to its eight neighbors."), cell);
  narration->text = g_string_free (text, FALSE);
  narration->cell_note = _ ("It reads no neighbors: it tells them.");
}

static void
narrate_second_pass (LifeNarration *narration, guint n)
{
  narration->title = g_strdup (_ ("Every tally is now a full count."));
  narration->text =
    g_strdup_printf (P_ ("A cell without a tally has no live neighbor and stays dead. So the "
                         "rules are applied to just %u cell.",
                         "A cell without a tally has no live neighbor and stays dead. So the "
                         "rules are applied to just %u cells.",
                         n),
                     n);
}

static const char *
get_outcome (const LifeStep *step, gboolean is_outside)
{
  if (step->notes[LIFE_SET_IS_CUT_OFF])
    return _ ("The next set takes it, but this board has a dead edge, which then cuts it off.");
  if (is_outside)
    return _ ("An array would have no room for it. To a set, it is one more pair.");
  return life_fate_is_alive (step->fate) ? _ ("It goes into the next set.")
                                         : _ ("It is left out of the next set.");
}

static void
narrate_write (LifeNarration *narration, LifeTrace *trace, const LifeStep *step, const char *cell)
{
  g_autofree char *reason = life_word_reason (life_board_get_rule (life_trace_get_board (trace)),
                                              step->fate, step->neighbors);
  gboolean is_outside =
    step->fate == LIFE_FATE_BORN && life_set_lesson_is_outside (trace, step->area);

  if (is_outside)
    /* Translators: %s is a cell, such as "(-1, 0)". */
    narration->title = g_strdup_printf (_ ("Cell %s is born outside the frame."), cell);
  else
    narration->title = life_word_fate (step->fate, life_trace_name_cell (trace, step->cell));
  narration->text = g_strjoin (" ", reason, get_outcome (step, is_outside), NULL);
}

static void
narrate (LifeNarration *narration, LifeTrace *trace, guint index)
{
  const LifeStep *step = life_trace_get_step (trace, index);
  g_autofree char *cell = life_word_cell (life_trace_name_cell (trace, step->cell));
  guint n = step->notes[LIFE_SET_N_CELLS];

  if (life_step_is (step, "prepare"))
    narrate_prepare (narration, n);
  else if (life_step_is (step, "tally"))
    narrate_tally (narration, trace, step, cell);
  else if (life_step_is (step, "second-pass"))
    narrate_second_pass (narration, n);
  else if (life_step_is (step, "write"))
    narrate_write (narration, trace, step, cell);
  else
    {
      narration->title = g_strdup_printf (P_ ("%u cell stays dead.", "%u cells stay dead.", n), n);
      narration->text =
        g_strdup (P_ ("Its tally does not give a birth, so it is dropped.",
                      "None of their tallies gives a birth, so they are dropped.", n));
    }
}

static char *
word_variables (LifeTrace *trace, guint index)
{
  const LifeStep *step = life_trace_get_step (trace, index);
  LifePoint cell = life_trace_name_cell (trace, step->cell);

  if (step->has_neighbors)
    return g_strdup_printf ("r=%d  c=%d  n=%u", (int) cell.y, (int) cell.x, step->neighbors);
  return step->has_cell ? g_strdup_printf ("r=%d  c=%d", (int) cell.y, (int) cell.x)
                        : g_strdup ("");
}

/* clang-format off */
const LifeLesson life_lesson_live_set = {
  .id = "live-set",
  .label = N_ ("Live Set"),
  .chapter = N_ ("Follow-Ups"),
  .time = N_ ("O(live)"),
  .space = N_ ("O(live)"),
  .challenge = "infinite",
  .input = "input:far-apart",
  .question = N_ ("What if the board is infinite?"),
  .plan = N_ ("No array can hold it, but nearly all of it is dead. So take a set of the live "
              "cells and return another, and turn the counting around: each live cell tells its "
              "neighbors that it is there."),
  .moral = N_ ("The next set is returned. The work depended on how many cells live, not on how "
               "far apart they are. But on a crowded board, tallies are slower than an array."),
  .idea = N_ ("Reads a tally that the live cells have added to."),
  .panes = panes,
  .rings = rings,
  .has_frame = TRUE,
  .record = life_set_lesson_record,
  .narrate = narrate,
  .word_variables = word_variables,
  .ask = life_set_lesson_ask,
  .reasons = life_set_lesson_reasons,
  .draw = life_set_lesson_draw,
  .suits = life_set_lesson_suits,
};
/* clang-format on */
