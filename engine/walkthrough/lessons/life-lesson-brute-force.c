#include "engine/walkthrough/lessons/life-cell-lesson.h"

static const LifePaneInfo panes[] = {
  { LIFE_PANE_GRID, N_ ("Board"), NULL, N_ ("written"), N_ ("the result") },
  /* Translators: "read" is said of a grid, like "written": it is being read. */
  { LIFE_PANE_GRID, N_ ("Frozen copy"), N_ ("not yet made"), N_ ("read"), N_ ("no longer needed"),
    1, .is_copy = TRUE },
};

static char *
explain_copied (guint value, const char *cells, guint n_cells)
{
  /* Translators: %s is a list of cells, such as "(0, 1) and (2, 0)". */
  return g_strdup_printf (P_ ("In the copy, %s is alive.", "In the copy, %s are alive.", n_cells),
                          cells);
}

static const LifeReason reasons[] = {
  { "prepare",
    N_ ("Why does the code count in a copy?"),
    N_ ("Later cells need the old values"),
    { N_ ("A copy is faster to read"), N_ ("The board may not be changed") },
    N_ ("All cells change at once. By the time that a cell is counted, the board holds new "
        "values for the cells before it.") },
  { "count",
    N_ ("What does the bounds check keep the code from doing?"),
    N_ ("Reading beyond the edge"),
    { N_ ("Counting the cell itself"), N_ ("Counting a neighbor twice") },
    N_ ("A cell at the edge has fewer than eight neighbors. Without the check, most languages"
        " fail or read garbage, and Python takes index −1 from the other side.") },
  { "done",
    N_ ("The board gets twice the rows and twice the columns. What happens to the copy?"),
    N_ ("It gets four times as large"),
    { N_ ("It gets twice as large"), N_ ("It stays as large as it is") },
    N_ ("The copy has a cell for each of the board’s m × n, so the extra space is O(mn). So "
        "is the time.") },
  { NULL },
};

/* clang-format off */
const LifeCellLesson life_lesson_brute_force = {
  .lesson = {
    .id = "brute-force",
    .label = N_ ("Brute Force"),
    .chapter = N_ ("The Interview Problem"),
    .time = N_ ("O(mn)"),
    .space = N_ ("O(mn)"),
    .challenge = "next-generation",
    .input = "input:glider",
    .question = N_ ("The problem: compute the next generation."),
    .plan = N_ ("Each cell of an m × n board is alive (1) or dead (0), and all follow the rules "
                "at once. The interview asks for the answer “in place”: in the same array, "
                "without a second one. Brute Force puts that off, and keeps the old values in a "
                "copy."),
    .moral = N_ ("The copy made it easy, but it doubled the memory, so this is not yet in place. "
                 "Is the copy really needed?"),
    .idea = N_ ("Counts in a frozen copy of the board."),
    .takes_excerpts = TRUE,
    .rings = life_cell_lesson_rings,
    .panes = panes,
    .algorithm = &life_algorithm_brute_force,
    .digits = LIFE_DIGITS_NUMBER,
    .record = life_cell_lesson_record,
    .narrate = life_cell_lesson_narrate,
    .ask = life_cell_lesson_ask,
    .reasons = reasons,
  },
  .prepare_title = N_ ("Freeze a copy of the board."),
  .prepare_text = N_ ("From here on, every read is from the copy and every write goes to the "
                      "board. So no new value can disturb a later count."),
  .explain_copied = explain_copied,
};
/* clang-format on */
