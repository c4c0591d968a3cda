/* The sentences of the lessons that count and decide one cell after the other. */

#include "engine/walkthrough/lessons/life-cell-lesson.h"
#include "engine/walkthrough/trace/life-wording.h"

const LifeLegendEntry life_cell_lesson_rings[] = {
  { N_ ("current cell"), .ring = LIFE_RING_CURRENT },
  { N_ ("counts"), .ring = LIFE_RING_COUNTS },
  { N_ ("does not count"), .ring = LIFE_RING_IGNORED },
  { NULL },
};

/* Speaks of the neighbors that are like the given one in value, marker and pane. On a narrow
 * wrapping board several places are one cell, which is then listed for each. */
static void
append_alike (GString *text,
              LifeTrace *trace,
              const LifeStep *step,
              LifeNeighbor like,
              LifeNeighborsFunc explain)
{
  LifePoint cells[LIFE_N_PLACES];
  guint n_cells = 0;

  for (int place = 0; place < LIFE_N_PLACES; place++)
    {
      LifeNeighbor neighbor = step->around[place];

      if (place != LIFE_PLACE_MIDDLE && neighbor.slot.value == like.slot.value &&
          neighbor.is_marked == like.is_marked && neighbor.pane == like.pane)
        cells[n_cells++] = life_trace_get_neighbor (trace, step->cell, place);
    }

  g_autofree char *names = life_word_cells (cells, n_cells);

  if (n_cells > 0)
    life_append_sentence (text, explain (like.slot.value, names, n_cells));
}

static void
append_marked (GString *text, LifeTrace *trace, const LifeStep *step)
{
  for (gint16 value = 0; value < 4; value++)
    append_alike (text, trace, step, (LifeNeighbor){ { value }, .is_marked = TRUE },
                  life_trace_get_cell_lesson (trace)->explain_marked);
}

static char *
word_holders (const char *cells, guint n_cells, const char *value)
{
  /* Translators: a list of cells, such as "(0, 1) and (2, 0)", and their value, "1" or "01". */
  return g_strdup_printf (P_ ("%s holds %s and counts.", "%s hold %s and count.", n_cells), cells,
                          value);
}

static char *
explain_number (guint value, const char *cells, guint n_cells)
{
  return word_holders (cells, n_cells, "1");
}

static char *
explain_bits (guint value, const char *cells, guint n_cells)
{
  return word_holders (cells, n_cells, "01");
}

static void
append_live (GString *text, LifeTrace *trace, const LifeStep *step)
{
  const LifeCellLesson *lesson = life_trace_get_cell_lesson (trace);

  append_alike (text, trace, step, (LifeNeighbor){ { 1 }, LIFE_SIDE_PANE }, lesson->explain_copied);
  append_alike (text, trace, step, (LifeNeighbor){ { 1 }, LIFE_BOARD_PANE },
                lesson->lesson.digits == LIFE_DIGITS_BITS ? explain_bits : explain_number);
  if (text->len == 0)
    g_string_append (text, _ ("Every neighbor is dead."));
}

static char *
word_outsiders (LifeTrace *trace, guint off_board, guint outside)
{
  LifeEdgesKind kind = life_edges_get_kind (life_board_get_edges (life_trace_get_board (trace)));

  if (off_board > 0 && kind == LIFE_EDGES_DEAD)
    return g_strdup_printf (P_ ("The bounds check skips %u neighbor off the board.",
                                "The bounds check skips %u neighbors off the board.", off_board),
                            off_board);
  if (life_trace_get_scope (trace).is_excerpt)
    return g_strdup_printf (P_ ("%u neighbor is read from around the excerpt.",
                                "%u neighbors are read from around the excerpt.", outside),
                            outside);
  if (kind == LIFE_EDGES_WRAP)
    return g_strdup_printf (P_ ("%u neighbor wraps around to the other side.",
                                "%u neighbors wrap around to the other side.", outside),
                            outside);
  return g_strdup_printf (P_ ("%u neighbor lies further out, where all is dead.",
                              "%u neighbors lie further out, where all is dead.", outside),
                          outside);
}

static void
append_outsiders (GString *text, LifeTrace *trace, const LifeStep *step)
{
  guint off_board = 0, outside = 0;

  for (int place = 0; place < LIFE_N_PLACES; place++)
    {
      off_board += step->around[place].ring == LIFE_RING_ABSENT;
      outside += !life_trace_has_cell (trace, life_point_beside (step->cell, place));
    }
  if (outside > 0)
    life_append_sentence (text, word_outsiders (trace, off_board, outside));
}

static char *
narrate_count (GString *text, LifeTrace *trace, const LifeStep *step, const char *cell)
{
  guint n = step->neighbors;

  append_marked (text, trace, step);
  append_live (text, trace, step);
  append_outsiders (text, trace, step);

  if (n != life_trace_get_true_neighbors (trace, step->cell))
    /* Translators: here and in the next titles, %s is a cell, such as "(1, 0)". */
    return g_strdup_printf (
      P_ ("Cell %s seems to have %u live neighbor.", "Cell %s seems to have %u live neighbors.", n),
      cell, n);
  return g_strdup_printf (P_ ("Cell %s has %u live neighbor.", "Cell %s has %u live neighbors.", n),
                          cell, n);
}

static const char *
get_write_text (LifeTrace *trace, LifeFate fate)
{
  static const char *const plain_texts[] = {
    [LIFE_FATE_STAYS_DEAD] = N_ ("The board keeps its 0."),
    [LIFE_FATE_DIES] = N_ ("The board gets a 0."),
    [LIFE_FATE_BORN] = N_ ("The board gets a 1."),
    [LIFE_FATE_SURVIVES] = N_ ("The board keeps its 1."),
  };
  const char *text = life_trace_get_cell_lesson (trace)->write_texts[fate];

  return _ (text != NULL ? text : plain_texts[fate]);
}

static char *
narrate_write (GString *text, LifeTrace *trace, const LifeStep *step)
{
  LifeRule *rule = life_board_get_rule (life_trace_get_board (trace));
  guint truth = life_trace_get_true_neighbors (trace, step->cell);

  if (truth == step->neighbors)
    life_append_sentence (text, life_word_reason (rule, step->fate, truth));
  else
    life_append_sentence (
      text, g_strdup_printf (
              _ ("The count of %u should have been %u, but by luck both give the same fate."),
              step->neighbors, truth));
  life_append_sentence (text, g_strdup (get_write_text (trace, step->fate)));
  return life_word_fate (step->fate, step->cell);
}

static char *
narrate_wrong (GString *text, LifeTrace *trace, const LifeStep *step, const char *cell)
{
  static const char *const verdicts[] = {
    [LIFE_FATE_STAYS_DEAD] = N_ ("It stays dead when it should be born."),
    [LIFE_FATE_DIES] = N_ ("It dies when it should survive."),
    [LIFE_FATE_BORN] = N_ ("It is born when it should stay dead."),
    [LIFE_FATE_SURVIVES] = N_ ("It survives when it should die."),
  };

  append_marked (text, trace, step);
  life_append_sentence (text, g_strdup_printf (_ ("That makes the count %u instead of %u."),
                                               step->neighbors,
                                               life_trace_get_true_neighbors (trace, step->cell)));
  life_append_sentence (text, g_strdup (_ (verdicts[step->fate])));
  life_append_sentence (
    text, g_strdup (_ ("So a cell’s old value has to last until all its neighbors have read it.")));
  return g_strdup_printf (_ ("Cell %s comes out wrong."), cell);
}

/* Fills in text, and returns the title. */
static char *
narrate (GString *text, LifeTrace *trace, guint index)
{
  const LifeCellLesson *lesson = life_trace_get_cell_lesson (trace);
  const LifeStep *step = life_trace_get_step (trace, index);
  g_autofree char *cell = life_word_cell (step->cell);

  if (life_step_is (step, "prepare"))
    {
      g_string_append (text, _ (lesson->prepare_text));
      return g_strdup (_ (lesson->prepare_title));
    }
  if (life_step_is (step, "second-pass"))
    {
      g_string_append (text, _ (lesson->second_pass_text));
      return g_strdup (_ ("A second pass finishes the job."));
    }
  if (life_step_is (step, "settle"))
    {
      g_string_append (text, _ (lesson->settle_texts[step->fate]));
      return g_strdup_printf (life_fate_is_alive (step->fate) ? _ ("Cell %s settles as alive.")
                                                              : _ ("Cell %s settles as dead."),
                              cell);
    }
  if (life_step_is_count (step))
    return narrate_count (text, trace, step, cell);
  return life_trace_goes_wrong_at (trace, index) ? narrate_wrong (text, trace, step, cell)
                                                 : narrate_write (text, trace, step);
}

static char *
word_assignment (const LifeStep *step, const char *value, const char *prefix)
{
  g_autofree char *target =
    g_strdup_printf ("board[%d][%d]", (int) step->cell.y, (int) step->cell.x);

  if (step->wrote)
    return g_strdup_printf ("%s = %s%s", target, prefix, value);
  /* Translators: as in "board[1][0] stays 0". */
  return g_strdup_printf (_ ("%s stays %s"), target, value);
}

void
life_cell_lesson_narrate (LifeNarration *narration, LifeTrace *trace, guint index)
{
  const LifeStep *step = life_trace_get_step (trace, index);
  GString *text = g_string_new (NULL);

  narration->title = narrate (text, trace, index);
  narration->text = g_string_free (text, FALSE);
  if (!step->has_cell)
    return;

  LifeSlot slot = life_trace_get_cell (trace, index, step->cell);
  const char *prefix = slot.digits == LIFE_DIGITS_BITS ? "0b" : "";
  GString *variables = g_string_new (NULL);

  g_string_printf (variables, "r=%d  c=%d  ", (int) step->cell.y, (int) step->cell.x);
  if (step->has_neighbors)
    g_string_append_printf (variables, "n=%u  ", step->neighbors);
  if (step->has_neighbors && step->has_fate)
    g_string_append_printf (variables, "old=%d  ", life_fate_was_alive (step->fate));
  g_string_append_printf (variables, "board[r][c]=%s%s", prefix, life_slot_spell (slot));
  narration->variables = g_string_free (variables, FALSE);
  if (step->has_fate)
    narration->assignment = word_assignment (step, life_slot_spell (slot), prefix);
}
