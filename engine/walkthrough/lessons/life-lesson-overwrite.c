#include "engine/walkthrough/lessons/life-cell-lesson.h"

static const LifePaneInfo panes[] = {
  { LIFE_PANE_GRID, N_ ("Board"), NULL, N_ ("overwritten"), N_ ("the result"), 0.55 },
  { LIFE_PANE_GRID, N_ ("Right result") },
};

static const LifeLegendEntry rings[] = {
  { N_ ("counts"), .ring = LIFE_RING_COUNTS },
  { N_ ("does not count"), .ring = LIFE_RING_IGNORED },
  { N_ ("overwritten"), .ring = LIFE_RING_MISLEADS },
  { NULL },
};

static char *
explain_overwritten (guint value, const char *cells, guint n_cells)
{
  if (value == 0)
    return g_strdup_printf (
      /* Translators: %s is a list of cells, such as "(0, 1) and (2, 0)". */
      ngettext ("%s was alive but has been overwritten with 0, so it is missed.",
                "%s were alive but have been overwritten with 0, so they are missed.", n_cells),
      cells);
  return g_strdup_printf (
    /* Translators: %s is a list of cells, such as "(0, 1) and (2, 0)". */
    ngettext ("%s was dead but has been overwritten with 1, so it is counted.",
              "%s were dead but have been overwritten with 1, so they are counted.", n_cells),
    cells);
}

/* clang-format off */
const LifeCellLesson life_lesson_overwrite = {
  .lesson = {
    .id = "overwrite",
    .label = N_ ("Overwrite (a Mistake)"),
    .chapter = N_ ("The Interview Problem"),
    .cost = N_ ("time O(mn) · extra space O(1)"),
    .input = "input:glider",
    .question = N_ ("Why not just overwrite?"),
    .plan = N_ ("This is the classic mistake: write each new value straight into the board. It is "
                "shown beside the right result, and stops at the first cell that comes out "
                "wrong. Your board is not changed."),
    .moral = N_ ("No overwritten neighbor changed the fate of a later cell. That is luck: choose "
                 "Glider to see the same code go wrong."),
    .idea = N_ ("Counts on a half-overwritten board."),
    .exercise = N_ ("What overwriting in place would give"),
    .exercise_tag = "done",
    .rings = rings,
    .is_mistake = TRUE,
    .takes_excerpts = TRUE,
    .panes = panes,
    .algorithm = &life_algorithm_overwrite,
    .digits = LIFE_DIGITS_NUMBER,
    .record = life_cell_lesson_record,
    .narrate = life_cell_lesson_narrate,
  },
  .prepare_title = N_ ("No copy and no markers."),
  .prepare_text = N_ ("Each cell will count its neighbors on the very board that is being "
                      "overwritten. Watch the neighbors that have already been visited."),
  .explain_marked = explain_overwritten,
};
/* clang-format on */
