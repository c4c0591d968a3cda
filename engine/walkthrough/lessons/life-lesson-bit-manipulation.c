#include "engine/walkthrough/lessons/life-cell-lesson.h"

static const LifePaneInfo panes[] = {
  { LIFE_PANE_GRID, N_ ("Board"), NULL, N_ ("read and written"), N_ ("the result"), 0.55 },
};

static const LifeLegendEntry legend[] = {
  { N_ ("dead now"), { 0, LIFE_TONE_DEAD, LIFE_DIGITS_BITS } },
  { N_ ("alive now"), { 1, LIFE_TONE_ALIVE, LIFE_DIGITS_BITS } },
  { N_ ("alive next, dead now"), { 2, LIFE_TONE_BORN, LIFE_DIGITS_BITS, LIFE_BADGE_BORN } },
  { N_ ("alive next, alive now"), { 3, LIFE_TONE_ALIVE, LIFE_DIGITS_BITS } },
  { N_ ("10 and 11 are 2 and 3, but not those of State Encoding.") },
  { NULL },
};

static char *
explain_bits (guint value, const char *cells, guint n_cells)
{
  if (value == 3)
    /* Translators: %s is a list of cells, such as "(0, 1) and (2, 0)". */
    return g_strdup_printf (P_ ("%s holds 11: bit 0 is 1, so it counts.",
                                "%s hold 11: bit 0 is 1, so they count.", n_cells),
                            cells);
  /* Translators: %s is a list of cells, such as "(0, 1) and (2, 0)". */
  return g_strdup_printf (P_ ("%s holds 10: bit 0 is 0, so it does not count.",
                              "%s hold 10: bit 0 is 0, so they do not count.", n_cells),
                          cells);
}

static const LifeReason reasons[] = {
  { "count",
    N_ ("Why does the count take each neighbor “& 1”?"),
    N_ ("Bit 0 still holds the old state"),
    { N_ ("Bit 0 already holds the next state"), N_ ("It keeps the index on the board") },
    N_ ("The first pass writes only bit 1. So bit 0 is the old generation, whichever cells "
        "have been decided.") },
  { "prepare",
    N_ ("A cell holds 3. What does that mean here?"),
    N_ ("It is alive, and survives"),
    { N_ ("It is dead, and being born"), N_ ("It is alive, and dying") },
    N_ ("3 is 11 in binary: alive next, alive now. It is State Encoding that uses 3 for a "
        "birth.") },
  { "done",
    N_ ("What does O(1) extra space rely on here?"),
    N_ ("Each cell has a bit to spare"),
    { N_ ("Most cells are dead"), N_ ("A row fits into one word") },
    N_ ("A cell is stored as an integer, and needs only one of its bits. A board of packed "
        "bits would have no such room.") },
  { NULL },
};

/* clang-format off */
const LifeCellLesson life_lesson_bit_manipulation = {
  .lesson = {
    .id = "bit-manipulation",
    .label = N_ ("Bit Manipulation"),
    .chapter = N_ ("The Interview Problem"),
    .time = N_ ("O(mn)"),
    .space = N_ ("O(1)"),
    .challenge = "in-place",
    .input = "input:glider",
    .question = N_ ("Why not give each state a bit?"),
    .plan = N_ ("All cells change at once, so each must count its neighbors as they are now. Bit "
                "Manipulation needs no copy for that: it keeps a cell’s next state in a spare bit "
                "of the same cell."),
    .moral = N_ ("Reading bit 0 and writing bit 1 never collide, so the board was its own copy. "
                 "That answers the interview. Its two follow-ups ask about a board that is too "
                 "large, and one without end."),
    .idea = N_ ("Counts bit 0 of each neighbor."),
    .legend = legend,
    .digits = LIFE_DIGITS_BITS,
    .takes_excerpts = TRUE,
    .rings = life_cell_lesson_rings,
    .panes = panes,
    .algorithm = &life_algorithm_bit_manipulation,
    .record = life_cell_lesson_record,
    .narrate = life_cell_lesson_narrate,
    .ask = life_cell_lesson_ask,
    .reasons = reasons,
  },
  .first_pass = N_ ("Pass 1: set bit 1"),
  .second_pass = N_ ("Pass 2: shift"),
  .prepare_title = N_ ("Each cell has room for two states."),
  .prepare_text = N_ ("Bit 0, on the right, is the state now. Bit 1, on the left, is the next "
                      "state, and starts as 0. Counting reads only bit 0, and the first pass "
                      "writes only bit 1."),
  .explain_marked = explain_bits,
  .write_texts = {
    [LIFE_FATE_STAYS_DEAD] = N_ ("Bit 1 is left at 0, so it still holds 00."),
    [LIFE_FATE_DIES] = N_ ("Bit 1 is left at 0, so it still holds 01, and will be dead next."),
    [LIFE_FATE_BORN] = N_ ("Bit 1 is set, which makes 10: alive next, dead now."),
    [LIFE_FATE_SURVIVES] = N_ ("Bit 1 is set, which makes 11: alive next, alive now."),
  },
  .second_pass_text = N_ ("Every cell is decided, so the old states are no longer needed. A shift "
                          "to the right drops bit 0 and moves bit 1 into its place."),
  .settle_texts = {
    [LIFE_FATE_STAYS_DEAD] = N_ ("00 shifted right is still 00."),
    [LIFE_FATE_DIES] = N_ ("01 shifted right is 00: the old 1 drops out."),
    [LIFE_FATE_BORN] = N_ ("10 shifted right is 01: the new 1 moves into bit 0."),
    [LIFE_FATE_SURVIVES] = N_ ("11 shifted right is 01: the old 1 drops out, and the new 1 takes "
                               "its place."),
  },
};
/* clang-format on */
