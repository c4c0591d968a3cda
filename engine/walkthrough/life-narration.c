#include "engine/walkthrough/life-narration.h"

#include "engine/base/life-count.h"
#include "engine/walkthrough/life-wording.h"

#include <glib/gi18n.h>

/* Some of the neighbors of a step's cell, as a mask of their places. */
typedef guint Places;

static guint
count_places (Places places)
{
  return __builtin_popcount (places);
}

/* On a narrow wrapping board several places are one cell, which is then listed for each. */
static char *
word_places (LifeTrace *trace, const LifeStep *step, Places places)
{
  g_autoptr (GString) others = g_string_new (NULL);
  g_autofree char *last = NULL;

  for (int place = 0; place < LIFE_N_PLACES; place++)
    if (places >> place & 1)
      {
        if (last != NULL)
          g_string_append_printf (others, others->len == 0 ? "%s" : ", %s", last);
        g_free (last);
        last = life_word_cell (life_trace_get_neighbor (trace, step->cell, place));
      }

  if (others->len == 0)
    return g_steal_pointer (&last);
  /* Translators: cells, as in "(0, 1), (2, 0) and (2, 1)". */
  return g_strdup_printf (_ ("%s and %s"), others->str, last);
}

/* The neighbors that hold value because of a decision that was taken before this cell's. */
static Places
find_marked (LifeTrace *trace, const LifeStep *step, guint8 value)
{
  guint counted_at = life_trace_find_step (trace, step->cell, LIFE_PHASE_COUNT);
  Places places = 0;

  for (int place = 0; place < LIFE_N_PLACES; place++)
    if (step->around[place] == value)
      {
        LifePoint neighbor = life_trace_get_neighbor (trace, step->cell, place);
        LifeCellState state = life_trace_get_cell (trace, counted_at, neighbor);

        if (state.status == LIFE_CELL_DECIDED && (value > 1 || life_fate_is_change (state.fate)))
          places |= 1 << place;
      }
  return places;
}

static char *
explain_overwritten (guint8 value, const char *cells, guint n_cells)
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

static void
append_markers (GString *text, LifeTrace *trace, const LifeStep *step)
{
  const LifeApproach *approach = life_trace_get_approach (trace);
  LifeMarkerFunc explain = approach->is_mistake ? explain_overwritten : approach->explain_marker;

  for (guint8 value = 0; explain != NULL && value < 4; value++)
    {
      Places places = find_marked (trace, step, value);
      g_autofree char *cells = word_places (trace, step, places);

      if (places != 0)
        life_append_sentence (text, explain (value, cells, count_places (places)));
    }
}

/* Names the live neighbors that append_markers() has not. */
static void
append_live (GString *text, LifeTrace *trace, const LifeStep *step)
{
  const LifeApproach *approach = life_trace_get_approach (trace);
  gboolean copied = life_approach_has_copy (approach);
  Places places = 0;

  for (int place = 0; place < LIFE_N_PLACES; place++)
    if (place != LIFE_PLACE_MIDDLE && step->around[place] == 1)
      places |= 1 << place;
  if (!copied)
    places &= ~find_marked (trace, step, 1);

  g_autofree char *cells = word_places (trace, step, places);
  guint n = count_places (places);

  if (n > 0 && copied)
    life_append_sentence (
      text, g_strdup_printf (
              /* Translators: %s is a list of cells, such as "(0, 1) and (2, 0)". */
              ngettext ("In the copy, %s is alive.", "In the copy, %s are alive.", n), cells));
  else if (n > 0)
    life_append_sentence (
      /* Translators: a list of cells, such as "(0, 1) and (2, 0)", and their value, "1" or "01". */
      text, g_strdup_printf (ngettext ("%s holds %s and counts.", "%s hold %s and count.", n),
                             cells, life_approach_spell (approach, 1)));
  else if (text->len == 0)
    life_append_sentence (text, g_strdup (copied ? _ ("In the copy, every neighbor is dead.")
                                                 : _ ("Every neighbor is dead.")));
}

static char *
word_outsiders (LifeTrace *trace, guint off_board, guint outside)
{
  LifeEdgesKind kind = life_edges_get_kind (life_board_get_edges (life_trace_get_board (trace)));

  if (off_board > 0 && kind == LIFE_EDGES_DEAD)
    return g_strdup_printf (ngettext ("%u neighbor is off the board and counts as dead.",
                                      "%u neighbors are off the board and count as dead.",
                                      off_board),
                            off_board);
  if (life_trace_get_scope (trace).is_excerpt)
    return g_strdup_printf (ngettext ("%u neighbor is read from around the excerpt.",
                                      "%u neighbors are read from around the excerpt.", outside),
                            outside);
  if (kind == LIFE_EDGES_WRAP)
    return g_strdup_printf (ngettext ("%u neighbor wraps around to the other side.",
                                      "%u neighbors wrap around to the other side.", outside),
                            outside);
  return g_strdup_printf (ngettext ("%u neighbor lies further out, where all is dead.",
                                    "%u neighbors lie further out, where all is dead.", outside),
                          outside);
}

static void
append_outsiders (GString *text, LifeTrace *trace, const LifeStep *step)
{
  guint off_board = 0, outside = 0;

  for (int place = 0; place < LIFE_N_PLACES; place++)
    {
      LifePoint beside = { step->cell.x + place % 3 - 1, step->cell.y + place / 3 - 1 };

      if (step->around[place] == LIFE_OFF_BOARD)
        off_board++;
      if (!life_trace_has_cell (trace, beside))
        outside++;
    }
  if (outside > 0)
    life_append_sentence (text, word_outsiders (trace, off_board, outside));
}

static char *
narrate_count (GString *text, LifeTrace *trace, const LifeStep *step, const char *cell)
{
  guint n = step->neighbors;

  append_markers (text, trace, step);
  append_live (text, trace, step);
  append_outsiders (text, trace, step);

  if (n != life_trace_get_true_neighbors (trace, step->cell))
    /* Translators: here and in the next titles, %s is a cell, such as "(1, 0)". */
    return g_strdup_printf (ngettext ("Cell %s seems to have %u live neighbor.",
                                      "Cell %s seems to have %u live neighbors.", n),
                            cell, n);
  return g_strdup_printf (
    ngettext ("Cell %s has %u live neighbor.", "Cell %s has %u live neighbors.", n), cell, n);
}

static char *
word_fate (LifeFate fate, const char *cell)
{
  if (life_fate_was_alive (fate))
    return g_strdup_printf (fate == LIFE_FATE_DIES ? _ ("Cell %s dies.") : _ ("Cell %s survives."),
                            cell);
  return g_strdup_printf (
    fate == LIFE_FATE_BORN ? _ ("Cell %s is born.") : _ ("Cell %s stays dead."), cell);
}

static char *
narrate_write (GString *text, LifeTrace *trace, const LifeStep *step, const char *cell)
{
  LifeRule rule = life_board_get_rule (life_trace_get_board (trace));
  guint truth = life_trace_get_true_neighbors (trace, step->cell);

  if (truth == step->neighbors)
    life_append_sentence (text, life_word_reason (rule, step->fate, truth));
  else
    life_append_sentence (
      text, g_strdup_printf (
              _ ("The count of %u should have been %u, but by luck both give the same fate."),
              step->neighbors, truth));
  life_append_sentence (text,
                        g_strdup (_ (life_trace_get_approach (trace)->write_texts[step->fate])));
  return word_fate (step->fate, cell);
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

  append_markers (text, trace, step);
  life_append_sentence (text, g_strdup_printf (_ ("That makes the count %u instead of %u."),
                                               step->neighbors,
                                               life_trace_get_true_neighbors (trace, step->cell)));
  life_append_sentence (text, g_strdup (_ (verdicts[step->fate])));
  return g_strdup_printf (_ ("Cell %s comes out wrong."), cell);
}

static char *
format_generation (LifeTrace *trace, guint ahead)
{
  return life_count_format (life_board_get_generation (life_trace_get_board (trace)) + ahead);
}

static char *
narrate_start (GString *text, LifeTrace *trace)
{
  const LifeApproach *approach = life_trace_get_approach (trace);
  g_autofree char *next = format_generation (trace, 1);

  g_string_append (text, _ (approach->plan));
  if (approach->is_mistake)
    return g_strdup (_ ("Why not just overwrite?"));
  /* Translators: %s is a number. */
  return g_strdup_printf (_ ("Let’s work out generation %s."), next);
}

static char *
narrate_done (GString *text, LifeTrace *trace)
{
  const LifeApproach *approach = life_trace_get_approach (trace);
  g_autofree char *next = format_generation (trace, 1);
  guint fates[4] = { 0 };

  for (guint i = 0; i < life_trace_get_last (trace); i++)
    if (life_trace_get_step (trace, i)->phase == LIFE_PHASE_WRITE)
      fates[life_trace_get_step (trace, i)->fate]++;

  if (fates[LIFE_FATE_BORN] + fates[LIFE_FATE_DIES] == 0)
    g_string_append (text, _ ("No cell changed."));
  else
    /* Translators: three numbers of cells. */
    g_string_append_printf (text, _ ("Born: %u. Died: %u. Survived: %u."), fates[LIFE_FATE_BORN],
                            fates[LIFE_FATE_DIES], fates[LIFE_FATE_SURVIVES]);
  life_append_sentence (text, g_strdup (_ (approach->moral)));

  if (approach->is_mistake)
    return g_strdup (_ ("Here, overwriting happens to work."));
  if (life_trace_get_scope (trace).is_excerpt)
    /* Translators: %s is a number. */
    return g_strdup_printf (_ ("Generation %s of this excerpt is ready."), next);
  /* Translators: %s is a number. */
  return g_strdup_printf (_ ("Generation %s is ready."), next);
}

/* Fills in text, and returns the title. */
static char *
narrate (GString *text, LifeTrace *trace, guint index, const char *cell)
{
  const LifeApproach *approach = life_trace_get_approach (trace);
  const LifeStep *step = life_trace_get_step (trace, index);

  switch (step->phase)
    {
    case LIFE_PHASE_START:
      return narrate_start (text, trace);
    case LIFE_PHASE_PREPARE:
      g_string_append (text, _ (approach->prepare_text));
      return g_strdup (_ (approach->prepare_title));
    case LIFE_PHASE_COUNT:
      return narrate_count (text, trace, step, cell);
    case LIFE_PHASE_WRITE:
      return life_trace_goes_wrong_at (trace, index) ? narrate_wrong (text, trace, step, cell)
                                                     : narrate_write (text, trace, step, cell);
    case LIFE_PHASE_SECOND_PASS:
      g_string_append (text, _ (approach->second_pass_text));
      return g_strdup (_ ("A second pass finishes the job."));
    case LIFE_PHASE_SETTLE:
      g_string_append (text, _ (approach->settle_texts[step->fate]));
      return g_strdup_printf (
        step->after ? _ ("Cell %s settles as alive.") : _ ("Cell %s settles as dead."), cell);
    default:
      return narrate_done (text, trace);
    }
}

static const char *
get_badge (const LifeApproach *approach, const LifeStep *step)
{
  if (step->phase == LIFE_PHASE_SECOND_PASS || step->phase == LIFE_PHASE_SETTLE)
    return _ (approach->second_pass_badge);
  if (life_step_has_neighbors (step) && approach->first_pass_badge != NULL)
    return _ (approach->first_pass_badge);
  return _ (approach->badge);
}

static char *
word_generation (LifeTrace *trace, const LifeStep *step)
{
  gboolean arrived = step->phase == LIFE_PHASE_DONE && !life_trace_get_approach (trace)->is_mistake;
  g_autofree char *number = format_generation (trace, arrived);

  /* Translators: short for "Generation". %s is a number. */
  return g_strdup_printf (_ ("Gen %s"), number);
}

static char *
word_cost (LifeTrace *trace)
{
  guint extra = life_trace_get_step (trace, life_trace_get_last (trace))->counters.extra;

  if (extra == 0)
    return g_strdup (_ ("time O(mn) · extra space O(1)"));
  return g_strdup_printf (ngettext ("time O(mn) · extra space O(mn): %u cell",
                                    "time O(mn) · extra space O(mn): %u cells", extra),
                          extra);
}

static char *
word_counters (LifeCounters done)
{
  g_autofree char *reads =
    g_strdup_printf (ngettext ("%u read", "%u reads", done.reads), done.reads);
  g_autofree char *writes =
    g_strdup_printf (ngettext ("%u write", "%u writes", done.writes), done.writes);
  g_autofree char *extra =
    g_strdup_printf (ngettext ("%u extra cell", "%u extra cells", done.extra), done.extra);

  return g_strjoin (" · ", reads, writes, extra, NULL);
}

static char *
word_cell_heading (const LifeStep *step, const char *cell)
{
  if (!life_step_has_cell (step))
    return g_strdup (_ ("Neighbors"));
  /* Translators: %s is a cell, such as "(1, 0)". */
  return g_strdup_printf (life_step_has_neighbors (step) ? _ ("Neighbors of %s") : _ ("Cell %s"),
                          cell);
}

static char *
word_assignment (const LifeApproach *approach, const LifeStep *step)
{
  if (!life_step_has_fate (step))
    return g_strdup ("");

  g_autofree char *target =
    g_strdup_printf ("board[%d][%d]", (int) step->cell.y, (int) step->cell.x);
  const char *value = life_approach_spell (approach, step->after);

  if (step->wrote)
    return g_strdup_printf ("%s = %s%s", target, approach->shows_bits ? "0b" : "", value);
  /* Translators: as in "board[1][0] stays 0". */
  return g_strdup_printf (_ ("%s stays %s"), target, value);
}

static char *
word_variables (LifeTrace *trace, const LifeStep *step)
{
  const LifeApproach *approach = life_trace_get_approach (trace);
  LifeRect area = life_trace_get_scope (trace).area;

  if (!life_step_has_cell (step))
    return g_strdup_printf ("rows=%d  cols=%d", (int) area.height, (int) area.width);

  GString *text = g_string_new (NULL);

  g_string_printf (text, "r=%d  c=%d  ", (int) step->cell.y, (int) step->cell.x);
  if (life_step_has_neighbors (step))
    g_string_append_printf (text, "n=%u  ", step->neighbors);
  if (step->phase == LIFE_PHASE_WRITE)
    g_string_append_printf (text, "old=%u  ", step->before);
  g_string_append_printf (text, "board[r][c]=%s%s", approach->shows_bits ? "0b" : "",
                          life_approach_spell (approach, step->after));
  return g_string_free (text, FALSE);
}

static const char *
get_cell_note (const LifeStep *step)
{
  if (step->phase == LIFE_PHASE_SECOND_PASS || step->phase == LIFE_PHASE_SETTLE)
    return _ ("This pass reads no neighbors.");
  return life_step_has_cell (step) ? "" : _ ("The eight around a cell decide its fate.");
}

LifeNarration
life_narrate (LifeTrace *trace, guint index)
{
  const LifeApproach *approach = life_trace_get_approach (trace);
  const LifeStep *step = life_trace_get_step (trace, index);
  g_autofree char *cell = life_word_cell (step->cell);
  GString *text = g_string_new (NULL);
  char *title = narrate (text, trace, index, cell);

  return (LifeNarration){
    .title = title,
    .text = g_string_free (text, FALSE),
    .generation = word_generation (trace, step),
    .badge = get_badge (approach, step),
    .cost = word_cost (trace),
    .counters = word_counters (step->counters),
    .cell_heading = word_cell_heading (step, cell),
    .cell_note = get_cell_note (step),
    .assignment = word_assignment (approach, step),
    .variables = word_variables (trace, step),
  };
}

void
life_narration_clear (LifeNarration *self)
{
  g_free (self->title);
  g_free (self->text);
  g_free (self->generation);
  g_free (self->cost);
  g_free (self->counters);
  g_free (self->cell_heading);
  g_free (self->assignment);
  g_free (self->variables);
}

char *
life_narrate_excerpt (LifeTrace *trace)
{
  LifeRect area = life_trace_get_scope (trace).area;
  g_autofree char *now = format_generation (trace, 0);
  g_autofree char *next = format_generation (trace, 1);

  /* Translators: two numbers of generations, and two coordinates. */
  return g_strdup_printf (_ ("A read-only excerpt, from generation %s to %s. Its cell (0, 0) is at "
                             "x %lld, y %lld on the board."),
                          now, next, (long long) area.x, (long long) area.y);
}
