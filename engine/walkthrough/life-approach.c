#include "engine/walkthrough/life-approach.h"

#include <glib/gi18n.h>

static char *
explain_state (guint8 value, const char *cells, guint n_cells)
{
  if (value == 2)
    /* Translators: %s is a list of cells, such as "(0, 1) and (2, 0)". */
    return g_strdup_printf (ngettext ("%s holds 2, so it was alive, so it counts.",
                                      "%s hold 2, so they were alive, so they count.", n_cells),
                            cells);
  /* Translators: %s is a list of cells, such as "(0, 1) and (2, 0)". */
  return g_strdup_printf (ngettext ("%s holds 3, so it was dead, so it does not count.",
                                    "%s hold 3, so they were dead, so they do not count.", n_cells),
                          cells);
}

static char *
explain_bits (guint8 value, const char *cells, guint n_cells)
{
  if (value == 1)
    /* Translators: %s is a list of cells, such as "(0, 1) and (2, 0)". */
    return g_strdup_printf (ngettext ("%s holds 01: dying, but bit 0 is 1, so it counts.",
                                      "%s hold 01: dying, but bit 0 is 1, so they count.", n_cells),
                            cells);
  if (value == 3)
    /* Translators: %s is a list of cells, such as "(0, 1) and (2, 0)". */
    return g_strdup_printf (ngettext ("%s holds 11: bit 0 is 1, so it counts.",
                                      "%s hold 11: bit 0 is 1, so they count.", n_cells),
                            cells);
  /* Translators: %s is a list of cells, such as "(0, 1) and (2, 0)". */
  return g_strdup_printf (ngettext ("%s holds 10: bit 0 is 0, so it does not count.",
                                    "%s hold 10: bit 0 is 0, so they do not count.", n_cells),
                          cells);
}

static const LifeLegendEntry state_legend[] = {
  { { 0, LIFE_CELL_WAITING }, N_ ("dead") },
  { { 1, LIFE_CELL_WAITING }, N_ ("alive") },
  { { 2, LIFE_CELL_DECIDED, LIFE_FATE_DIES }, N_ ("alive, but dying") },
  { { 3, LIFE_CELL_DECIDED, LIFE_FATE_BORN }, N_ ("dead, but being born") },
  { { 0 }, NULL },
};

static const LifeLegendEntry bits_legend[] = {
  { { 0, LIFE_CELL_WAITING }, N_ ("dead") },
  { { 1, LIFE_CELL_WAITING }, N_ ("alive") },
  { { 1, LIFE_CELL_DECIDED, LIFE_FATE_DIES }, N_ ("dead next, alive now") },
  { { 2, LIFE_CELL_DECIDED, LIFE_FATE_BORN }, N_ ("alive next, dead now") },
  { { 3, LIFE_CELL_DECIDED, LIFE_FATE_SURVIVES }, N_ ("alive next, alive now") },
  { { 0 }, NULL },
};

#define PLAIN_WRITE_TEXTS                                                                          \
  {                                                                                                \
    [LIFE_FATE_STAYS_DEAD] = N_ ("The board keeps its 0."),                                        \
    [LIFE_FATE_DIES] = N_ ("The board gets a 0."), [LIFE_FATE_BORN] = N_ ("The board gets a 1."),  \
    [LIFE_FATE_SURVIVES] = N_ ("The board keeps its 1."),                                          \
  }

static const LifeApproach brute_force = {
  .id = "brute-force",
  .label = N_ ("Brute Force"),
  .algorithm = &life_algorithm_brute_force,
  .badge = N_ ("Copy board"),
  .plan = N_ ("All cells change at once, so each must count its neighbors as they are now. Brute "
              "Force will keep those values safe in a copy, then visit the cells row by row."),
  .prepare_title = N_ ("Freeze a copy of the board."),
  .prepare_text = N_ ("From here on, every read is from the copy and every write goes to the "
                      "board. So no new value can disturb a later count."),
  .write_texts = PLAIN_WRITE_TEXTS,
  .moral = N_ ("The copy can be thrown away."),
};

/* clang-format off */
static const LifeApproach state_encoding = {
  .id = "state-encoding",
  .label = N_ ("State Encoding"),
  .algorithm = &life_algorithm_state_encoding,
  .badge = N_ ("In place"),
  .first_pass_badge = N_ ("Pass 1: mark"),
  .second_pass_badge = N_ ("Pass 2: settle"),
  .legend = state_legend,
  .plan = N_ ("All cells change at once, so each must count its neighbors as they are now. State "
              "Encoding needs no copy for that: a cell that changes gets a marker that still "
              "tells what it was."),
  .prepare_title = N_ ("Two markers take the place of a copy."),
  .prepare_text = N_ ("2 marks a live cell that is dying, and 3 a dead cell that is being born. "
                      "When neighbors are counted, 1 and 2 are alive, and 0 and 3 are dead."),
  .explain_marker = explain_state,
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
    [LIFE_FATE_STAYS_DEAD] = N_ ("It holds 0, which is no marker, so it stays 0."),
    [LIFE_FATE_DIES] = N_ ("It holds 2, the marker for dying, so it becomes 0."),
    [LIFE_FATE_BORN] = N_ ("It holds 3, the marker for being born, so it becomes 1."),
    [LIFE_FATE_SURVIVES] = N_ ("It holds 1, which is no marker, so it stays 1."),
  },
  .moral = N_ ("No marker is left, and no second array was needed."),
};

static const LifeApproach bit_manipulation = {
  .id = "bit-manipulation",
  .label = N_ ("Bit Manipulation"),
  .algorithm = &life_algorithm_bit_manipulation,
  .shows_bits = TRUE,
  .badge = N_ ("In place"),
  .first_pass_badge = N_ ("Pass 1: set bit 1"),
  .second_pass_badge = N_ ("Pass 2: shift"),
  .legend = bits_legend,
  .plan = N_ ("All cells change at once, so each must count its neighbors as they are now. Bit "
              "Manipulation needs no copy for that: it keeps a cell’s next state in a spare bit "
              "of the same cell."),
  .prepare_title = N_ ("Each cell has room for two states."),
  .prepare_text = N_ ("Bit 0, on the right, is the state now. Bit 1, on the left, is the next "
                      "state, and starts as 0. Counting reads only bit 0, and the first pass "
                      "writes only bit 1."),
  .explain_marker = explain_bits,
  .write_texts = {
    [LIFE_FATE_STAYS_DEAD] = N_ ("Bit 1 is left at 0, so it still holds 00."),
    [LIFE_FATE_DIES] = N_ ("Bit 1 is left at 0, so it still holds 01: dead next, alive now."),
    [LIFE_FATE_BORN] = N_ ("Bit 1 is set, which makes 10: alive next, dead now."),
    [LIFE_FATE_SURVIVES] = N_ ("Bit 1 is set, which makes 11: alive next, alive now."),
  },
  .second_pass_text = N_ ("Every cell is decided, so the old states are no longer needed. A "
                          "shift to the right drops bit 0 and moves bit 1 into its place."),
  .settle_texts = {
    [LIFE_FATE_STAYS_DEAD] = N_ ("00 shifted right is still 00."),
    [LIFE_FATE_DIES] = N_ ("01 shifted right is 00: the old 1 drops out."),
    [LIFE_FATE_BORN] = N_ ("10 shifted right is 01: the new 1 moves into bit 0."),
    [LIFE_FATE_SURVIVES] = N_ ("11 shifted right is 01: the old 1 drops out, and the new 1 takes "
                               "its place."),
  },
  .moral = N_ ("Every cell is a plain 0 or 1 again, and no second array was needed."),
};
/* clang-format on */

static const LifeApproach overwrite = {
  .id = "overwrite",
  .label = N_ ("Overwrite (a Mistake)"),
  .algorithm = &life_algorithm_overwrite,
  .is_mistake = TRUE,
  .badge = N_ ("The mistake"),
  .plan = N_ ("This is the classic mistake: write each new value straight into the board. It is "
              "shown beside the right result, and stops at the first cell that comes out wrong. "
              "Your board is not changed."),
  .prepare_title = N_ ("No copy and no markers."),
  .prepare_text = N_ ("Each cell will count its neighbors on the very board that is being "
                      "overwritten. Watch the neighbors that have already been visited."),
  .write_texts = PLAIN_WRITE_TEXTS,
  .moral = N_ ("No overwritten neighbor changed the fate of a later cell. That is luck: choose "
               "Glider to see the same code go wrong."),
};

const LifeApproach *const *
life_approaches (void)
{
  static const LifeApproach *const table[] = { &brute_force, &state_encoding, &bit_manipulation,
                                               &overwrite, NULL };

  return table;
}

const LifeApproach *
life_approach_find (const char *id)
{
  const LifeApproach *const *approach = life_approaches ();

  while (*approach != NULL && g_strcmp0 ((*approach)->id, id) != 0)
    approach++;
  return *approach;
}

const char *
life_approach_spell (const LifeApproach *self, guint8 value)
{
  static const char *const digits[] = { "0", "1", "2", "3" };
  static const char *const bits[] = { "00", "01", "10", "11" };

  g_return_val_if_fail (value < G_N_ELEMENTS (digits), "");

  return self->shows_bits ? bits[value] : digits[value];
}
