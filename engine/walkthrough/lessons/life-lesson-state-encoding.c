#include "engine/walkthrough/lessons/life-cell-lesson.h"

static const LifePaneInfo panes[] = {
  { LIFE_PANE_GRID, N_ ("Board"), NULL, N_ ("read and written"), N_ ("the result"), 0.55 },
};

static const LifeLegendEntry legend[] = {
  { N_ ("dead"), { 0, LIFE_TONE_DEAD, LIFE_DIGITS_NUMBER } },
  { N_ ("alive"), { 1, LIFE_TONE_ALIVE, LIFE_DIGITS_NUMBER } },
  { N_ ("alive, but dying"), { 2, LIFE_TONE_DYING, LIFE_DIGITS_NUMBER, LIFE_BADGE_DIED } },
  { N_ ("dead, but being born"), { 3, LIFE_TONE_BORN, LIFE_DIGITS_NUMBER, LIFE_BADGE_BORN } },
  { N_ ("In Bit Manipulation, 2 and 3 mean other things.") },
  { NULL },
};

static char *
explain_state (guint value, const char *cells, guint n_cells)
{
  if (value == 2)
    /* Translators: %s is a list of cells, such as "(0, 1) and (2, 0)". */
    return g_strdup_printf (P_ ("%s holds 2, so it was alive, so it counts.",
                                "%s hold 2, so they were alive, so they count.", n_cells),
                            cells);
  /* Translators: %s is a list of cells, such as "(0, 1) and (2, 0)". */
  return g_strdup_printf (P_ ("%s holds 3, so it was dead, so it does not count.",
                              "%s hold 3, so they were dead, so they do not count.", n_cells),
                          cells);
}

static const LifeReason reasons[] = {
  { "count",
    N_ ("Why does a neighbor that holds 2 count, and one that holds 3 not?"),
    N_ ("2 was alive, and 3 was dead"),
    { N_ ("2 will be alive, and 3 will be dead"), N_ ("Only even values count") },
    N_ ("A count is of the old generation. A dying cell (2) was alive in it, and one being "
        "born (3) was not.") },
  { "second-pass",
    N_ ("Why can a cell not settle as soon as it is decided?"),
    N_ ("The row below still needs its old state"),
    { N_ ("The remainder needs the whole row"), N_ ("It can: the second pass is for speed") },
    N_ ("A settled cell no longer tells what it was, and its neighbors to the right and below"
        " have yet to read it.") },
  { "done",
    N_ ("What do the two passes cost together?"),
    N_ ("O(mn) time and O(1) extra space"),
    { N_ ("O(m²n²) time and O(1) extra space"), N_ ("O(mn) time and O(mn) extra space") },
    N_ ("Two passes in turn are twice O(mn), which is O(mn). The markers lie in the board "
        "itself.") },
  { NULL },
};

/* clang-format off */
const LifeCellLesson life_lesson_state_encoding = {
  .lesson = {
    .id = "state-encoding",
    .label = N_ ("State Encoding"),
    .chapter = N_ ("The Interview Problem"),
    .time = N_ ("O(mn)"),
    .space = N_ ("O(1)"),
    .challenge = "in-place",
    .input = "input:glider",
    .question = N_ ("Can one cell hold both its states?"),
    .plan = N_ ("All cells change at once, so each must count its neighbors as they are now. "
                "State Encoding needs no copy for that: a cell that changes gets a marker that "
                "still tells what it was."),
    .moral = N_ ("No second array was needed, because a marker tells both the old state and the "
                 "new. The price is a second pass, and a code to remember. Bits make that code "
                 "plain."),
    .idea = N_ ("Counts the cells that hold 1 or 2."),
    .legend = legend,
    .takes_excerpts = TRUE,
    .rings = life_cell_lesson_rings,
    .panes = panes,
    .algorithm = &life_algorithm_state_encoding,
    .digits = LIFE_DIGITS_NUMBER,
    .record = life_cell_lesson_record,
    .narrate = life_cell_lesson_narrate,
    .ask = life_cell_lesson_ask,
    .reasons = reasons,
  },
  .first_pass = N_ ("Pass 1: mark"),
  .second_pass = N_ ("Pass 2: settle"),
  .prepare_title = N_ ("Two markers take the place of a copy."),
  .prepare_text = N_ ("2 marks a live cell that is dying, and 3 a dead cell that is being born. "
                      "When neighbors are counted, 1 and 2 are alive, and 0 and 3 are dead."),
  .explain_marked = explain_state,
  .write_texts = {
    [LIFE_FATE_STAYS_DEAD] = N_ ("It keeps its 0."),
    [LIFE_FATE_DIES] = N_ ("It is marked 2, not 0, so that later cells still count it as alive."),
    [LIFE_FATE_BORN] = N_ ("It is marked 3, not 1, so that later cells still count it as dead."),
    [LIFE_FATE_SURVIVES] = N_ ("It keeps its 1."),
  },
  .second_pass_text = N_ ("Every cell is decided, so the old values are no longer needed. Each "
                          "cell now keeps its remainder after division by 2: that turns 2 into 0 "
                          "and 3 into 1."),
  .settle_texts = {
    [LIFE_FATE_STAYS_DEAD] = N_ ("0 is no marker, so it stays 0."),
    [LIFE_FATE_DIES] = N_ ("It held 2, the marker for dying, and is now 0."),
    [LIFE_FATE_BORN] = N_ ("It held 3, the marker for being born, and is now 1."),
    [LIFE_FATE_SURVIVES] = N_ ("1 is no marker, so it stays 1."),
  },
};
/* clang-format on */
