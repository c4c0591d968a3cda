#include "engine/walkthrough/lessons/life-word-lesson.h"
#include "engine/walkthrough/trace/life-wording.h"

static const LifePaneInfo panes[] = {
  { LIFE_PANE_GRID, N_ ("Board"), NULL, N_ ("as it was packed"), N_ ("the result") },
  { LIFE_PANE_ROWS, N_ ("Words"), .dividers = 1 << LIFE_WORD_OLD | 1 << LIFE_WORD_SUM },
  { LIFE_PANE_GATES, N_ ("Half adders") },
};

static const LifeLegendEntry rings[] = {
  { N_ ("example"), .ring = LIFE_RING_CURRENT },
  { N_ ("row being read"), .ring = LIFE_RING_WHOLE },
  { N_ ("look here"), .ring = LIFE_RING_PART },
  { NULL },
};

/* The names are those of the listings: the planes, and what is added to each. */
static const char *const planes[LIFE_N_PLANES_MAX] = { "ones", "twos", "fours", "eights" };
static const char *const addends[LIFE_N_PLANES_MAX] = { "x", "carry2", "carry4", "carry8" };

static char *
label_addition (const LifeStep *step, gint64 row)
{
  static const char *const shifts[] = { "right", "w", "left" };
  int plane = step->notes[LIFE_WORD_PLANE];

  if (row == LIFE_WORD_OLD)
    /* Translators: a short label for a variable, such as "ones", before it changes. */
    return g_strdup_printf (_ ("old %s"), planes[plane]);
  if (row == LIFE_WORD_IN)
    return plane > 0 ? g_strdup (addends[plane])
                     : g_strconcat ("x = ", shifts[step->notes[LIFE_WORD_PLACE] % 3], NULL);
  return row == LIFE_WORD_SUM ? g_strconcat ("XOR: ", planes[plane], NULL)
                              : g_strconcat ("AND: ", addends[plane + 1], NULL);
}

static char *
label_slot (LifeTrace *trace, guint index, guint pane, LifePoint at)
{
  static const char *const shift_labels[LIFE_N_WORDS] = { "", "w", "left", "right" };
  const LifeStep *step = life_trace_get_step (trace, index);

  if (pane == LIFE_WORD_PANE_GATES)
    return g_strdup ((at.x == LIFE_GATE_IN ? addends : planes)[at.y]);
  if (at.y < 0)
    return g_strdup (planes[life_word_row_of_plane ((int) at.y)]);
  if (life_pane_get (life_trace_get_pane (trace, pane), index, at).tone == LIFE_TONE_BLANK)
    return g_strdup ("");
  if (life_step_is (step, "rule"))
    return g_strdup (at.y == LIFE_WORD_OLD ? "row" : "after");
  if (life_step_is (step, "add") || life_step_is (step, "carry"))
    return label_addition (step, at.y);
  return g_strdup (shift_labels[at.y]);
}

static gboolean
is_highest (LifeTrace *trace, const LifeStep *step)
{
  return step->notes[LIFE_WORD_PLANE] + 1 == life_word_lesson_count_planes (trace);
}

static char *
word_overflow (const LifeStep *step)
{
  return g_strdup_printf (_ ("In column %d the count overflows: 8 needs a fourth bit, so it wraps "
                             "to 0. No harm is done, since a cell is dead next with either."),
                          (int) step->cell.x);
}

static char *
word_gates (const LifeStep *step)
{
  int reached = step->notes[LIFE_WORD_PLANE];
  GString *text = g_string_new (NULL);

  for (int plane = 0; plane < reached; plane++)
    life_append_sentence (
      /* Translators: here and below, %s is a variable of the code, such as "ones". */
      text,
      g_strdup_printf (_ ("In “%s”, 1 meets 1: XOR gives 0, and AND carries 1."), planes[plane]));
  life_append_sentence (
    text, step->notes[LIFE_WORD_N_BOTH] > 0
            ? word_overflow (step)
            : g_strdup_printf (_ ("In “%s”, 1 meets 0: XOR gives 1, and nothing is carried."),
                               planes[reached]));
  return g_string_free (text, FALSE);
}

static void
narrate_gates (LifeNarration *narration, LifeTrace *trace, const LifeStep *step)
{
  int count = step->notes[LIFE_WORD_COUNT];
  g_autofree char *cell = life_word_cell (step->cell);
  g_autofree char *neighbor =
    life_word_cell (life_trace_get_neighbor (trace, step->cell, step->notes[LIFE_WORD_PLACE]));

  if (count != 1)
    {
      /* Translators: %s is a cell, such as "(1, 0)". */
      narration->title = g_strdup_printf (_ ("Neighbor %s makes the count %d."), neighbor, count);
      narration->text = word_gates (step);
      return;
    }
  narration->title = g_strdup_printf (_ ("First, count for just one cell: %s."), cell);
  narration->text = g_strdup_printf (
    _ ("Its count is a binary number, and each bit has a half adder: XOR gives the sum, and AND "
       "the carry for the next bit. The live neighbor %s goes in as x, and makes the count 1. A "
       "dead one would change nothing."),
    neighbor);
}

static void
narrate_shift (LifeNarration *narration, LifeTrace *trace, const LifeStep *step)
{
  narration->title =
    g_strdup_printf (_ ("Shift a row to line up the neighbors of row %d."), (int) step->cell.y);
  narration->text = g_strjoin (
    " ",
    _ ("Shifted left, a word brings each column the bit from its right, and shifted right the bit "
       "from its left. Unshifted, it is added only to the rows above and below it."),
    life_trace_wraps (trace) ? _ ("What drops out at one end comes in at the other.") : NULL, NULL);
}

static char *
word_carries (LifeTrace *trace, const LifeStep *step)
{
  int n = step->notes[LIFE_WORD_N_BOTH];

  if (n == 0)
    return g_strdup (_ ("Nowhere does 1 meet 1, so nothing is carried."));
  if (is_highest (trace, step))
    return word_overflow (step);
  return g_strdup_printf (P_ ("AND finds %d column where 1 meets 1, and that is the carry.",
                              "AND finds %d columns where 1 meets 1, and that is the carry.", n),
                          n);
}

static void
narrate_addition (LifeNarration *narration, LifeTrace *trace, const LifeStep *step)
{
  int place = step->notes[LIFE_WORD_PLACE], plane = step->notes[LIFE_WORD_PLANE];
  int source = (int) life_trace_get_neighbor (trace, step->cell, place).y;
  GString *text = g_string_new (NULL);

  if (plane > 0)
    narration->title = g_strdup_printf (_ ("Add the carry to “%s”."), planes[plane]);
  else
    narration->title =
      g_strdup_printf (place % 3 == 0   ? _ ("For row %d, add row %d, shifted right.")
                       : place % 3 == 1 ? _ ("For row %d, add row %d, unshifted.")
                                        : _ ("For row %d, add row %d, shifted left."),
                       (int) step->cell.y, source);
  g_string_printf (text, _ ("One XOR gives the new “%s” of all columns."), planes[plane]);
  life_append_sentence (text, word_carries (trace, step));
  narration->text = g_string_free (text, FALSE);
}

static void
narrate_rule (LifeNarration *narration, LifeTrace *trace, const LifeStep *step)
{
  g_autofree char *fate = life_word_fate (step->fate, step->cell);
  g_autofree char *count = g_strdup_printf (_ ("In column %d the count is %d."), (int) step->cell.x,
                                            step->notes[LIFE_WORD_COUNT]);

  narration->title = g_strdup_printf (_ ("One formula decides all of row %d."), (int) step->cell.y);
  narration->text = g_strjoin (
    " ",
    life_word_lesson_is_life (trace)
      ? _ ("With “twos” set and “fours” clear, the count is 2 or 3. Such a cell is alive next if "
           "“ones” is set too, or if it is alive now.")
      : _ ("For each count that this rule names, a few gates pick the columns that have it."),
    count,
    (guint) step->notes[LIFE_WORD_COUNT] != step->neighbors
      ? _ ("That is 8 with its top bit lost, which gives the same fate.")
      : fate,
    NULL);
}

static void
narrate (LifeNarration *narration, LifeTrace *trace, guint index)
{
  const LifeStep *step = life_trace_get_step (trace, index);

  if (life_step_is (step, "gates"))
    narrate_gates (narration, trace, step);
  else if (life_step_is (step, "shift"))
    narrate_shift (narration, trace, step);
  else if (life_step_is (step, "rule"))
    narrate_rule (narration, trace, step);
  else if (step->has_cell)
    narrate_addition (narration, trace, step);
  else
    {
      narration->title = g_strdup (_ ("Now pack each row into one word."));
      narration->text = g_strdup (
        _ ("A row of up to 64 cells is a single integer, like w. The bits of the count become "
           "words too, with a column for each cell, and start at 0 for each row. Then one XOR or "
           "AND is that gate for all columns at once. Words of zeros are added too, but get no "
           "step here."));
    }
  if (step->has_cell)
    narration->variables = g_strdup_printf ("r=%d", (int) step->cell.y);
}

static char *
word_counters (LifeCounters done)
{
  g_autofree char *reads =
    g_strdup_printf (P_ ("%u word read", "%u words read", done.reads), done.reads);
  g_autofree char *operations =
    g_strdup_printf (P_ ("%u operation", "%u operations", done.operations), done.operations);
  g_autofree char *extra =
    g_strdup_printf (P_ ("%u extra word", "%u extra words", done.extra), done.extra);

  return g_strjoin (" · ", reads, operations, extra, NULL);
}

/* clang-format off */
const LifeLesson life_lesson_bit_parallel = {
  .id = "bit-parallel",
  .label = N_ ("Bit-Parallel"),
  .chapter = N_ ("How Life Runs"),
  .time = N_ ("O(mn / 64)"),
  /* Translators: at most 10 characters. */
  .space = N_ ("O(m) words"),
  .input = "input:toad",
  .question = N_ ("Why count one cell at a time?"),
  .plan = N_ ("A processor works on 64 bits at once, and so far each operation has served a "
              "single cell. Bit-Parallel counts the neighbors of a whole row together, with "
              "nothing but logic gates."),
  .moral = N_ ("A board 64 cells wide would take just as many operations, apart from packing and "
               "unpacking. Life’s own Bit-Parallel stays packed, works on up to 512 bits at once, "
               "and skips what is at rest."),
  .idea = N_ ("Adds shifted rows with gates, all columns at once."),
  .panes = panes,
  .rings = rings,
  .record = life_word_lesson_record,
  .narrate = narrate,
  .label_slot = label_slot,
  .word_counters = word_counters,
  .ask = life_word_lesson_ask,
  .reasons = life_word_lesson_reasons,
  .suits = life_word_lesson_suits,
};
/* clang-format on */
