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
      P_ ("%s was alive but has been overwritten with 0, so it is missed.",
          "%s were alive but have been overwritten with 0, so they are missed.", n_cells),
      cells);
  return g_strdup_printf (
    /* Translators: %s is a list of cells, such as "(0, 1) and (2, 0)". */
    P_ ("%s was dead but has been overwritten with 1, so it is counted.",
        "%s were dead but have been overwritten with 1, so they are counted.", n_cells),
    cells);
}

/* But not at once, so that there are cells to ask about. */
static gboolean
goes_wrong (LifeTrace *trace)
{
  guint last = life_trace_get_last (trace);

  return life_trace_goes_wrong_at (trace, last) && last > 10;
}

static const LifeReason reasons[] = {
  { "count",
    N_ ("Which neighbors of a cell may already have been overwritten?"),
    N_ ("Those above it, and the one to its left"),
    { N_ ("Those below it, and the one to its right"), N_ ("Only those on the diagonals") },
    N_ ("The loops go row by row, from left to right. So the row above and the cell to the "
        "left have had their turn.") },
  { "write",
    N_ ("Would it help to visit the cells in another order?"),
    N_ ("No: one of two neighbors always comes first"),
    { N_ ("Yes: from the last cell to the first"), N_ ("Yes: column by column") },
    N_ ("Two neighbors each need the other’s old value, and whichever is written first has "
        "lost its own.") },
  { "prepare",
    N_ ("This code needs no extra space. On which boards is it sure to be right?"),
    N_ ("Those on which no cell changes"),
    { N_ ("Those with fewer than ten cells"), N_ ("Those with a dead border") },
    N_ ("Where nothing changes, no old value is lost. So a test with a still life passes, and"
        " proves nothing.") },
  { NULL },
};

/* clang-format off */
const LifeCellLesson life_lesson_overwrite = {
  .lesson = {
    .id = "overwrite",
    .label = N_ ("Overwrite (a Mistake)"),
    .chapter = N_ ("The Interview Problem"),
    .time = N_ ("O(mn)"),
    .space = N_ ("O(1)"),
    .input = "input:glider",
    .question = N_ ("Why not just overwrite?"),
    .plan = N_ ("This is the classic mistake: write each new value straight into the board. It is "
                "shown beside the right result, and stops at the first cell that comes out "
                "wrong. Your board is not changed."),
    .moral = N_ ("No overwritten neighbor changed the fate of a later cell. That is luck: choose "
                 "Glider to see the same code go wrong."),
    .idea = N_ ("Counts on a half-overwritten board."),
    .rings = rings,
    .is_mistake = TRUE,
    .takes_excerpts = TRUE,
    .panes = panes,
    .algorithm = &life_algorithm_overwrite,
    .digits = LIFE_DIGITS_NUMBER,
    .record = life_cell_lesson_record,
    .narrate = life_cell_lesson_narrate,
    .ask = life_cell_lesson_ask,
    .reasons = reasons,
    .suits = goes_wrong,
  },
  .prepare_title = N_ ("No copy and no markers."),
  .prepare_text = N_ ("Each cell will count its neighbors on the very board that is being "
                      "overwritten. Watch the neighbors that have already been visited."),
  .explain_marked = explain_overwritten,
};
/* clang-format on */
