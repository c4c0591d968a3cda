#include "engine/practice/life-verdict.h"

#include "engine/walkthrough/trace/life-wording.h"

#include <glib/gi18n.h>

#define ALL_COUNTS 0x1ffU
#define CELLS_EXPLAINED_MAX 3
#define OUTPUT_LINES_MAX 30
#define OUTPUT_CHARACTERS_MAX 3000

static const struct
{
  const char *id;
  const char *lesson;
  const char *title;
  const char *advice; /* may be NULL */
} mistakes[] = {
  [LIFE_MISTAKE_OVERWRITES] = { "overwrites", "overwrite",
                                N_ ("It counts neighbors that it has already updated."),
                                N_ ("A cell’s old value has to last until all its neighbors have "
                                    "read it.") },
  [LIFE_MISTAKE_MISREADS_MARKERS] = { "misreads-markers", "state-encoding",
                                      N_ ("It misreads the cells that it has already marked."),
                                      N_ ("A dying cell must still count as one live neighbor, and "
                                          "one that is being born as none.") },
  [LIFE_MISTAKE_UNSETTLED] = { "unsettled", "state-encoding",
                               N_ ("It leaves markers in the board."),
                               N_ ("A second pass has to turn each into 0 or 1.") },
  [LIFE_MISTAKE_COUNTS_ITSELF] = { "counts-itself", "brute-force",
                                   N_ ("It counts each cell among its own neighbors."),
                                   N_ ("Only the eight around a cell count.") },
  [LIFE_MISTAKE_MISSES_NEIGHBORS] = { "misses-neighbors", "brute-force",
                                      N_ ("It leaves out some of the eight neighbors."),
                                      N_ (
                                        "Look at the diagonals, and at the bounds of the loops.") },
  [LIFE_MISTAKE_WRAPS] = { "wraps", "brute-force", N_ ("It reads across an edge."),
                           N_ ("Beyond the edges all is dead, but a remainder, or a negative index "
                               "in Python, reads the other side of the board.") },
  [LIFE_MISTAKE_WRONG_RULE] = { "wrong-rule", "brute-force", N_ ("It runs another rule.") },
  [LIFE_MISTAKE_UNCHANGED] = { "unchanged", "brute-force", N_ ("It leaves the board as it was."),
                               N_ ("The result has to be written into the board’s own cells. "
                                   "Giving the parameter a new array does not change the "
                                   "caller’s.") },
  [LIFE_MISTAKE_NOT_IN_PLACE] = { "not-in-place", "brute-force",
                                  N_ ("It returns the right board, but not in place."),
                                  N_ ("The result has to be written into the board’s own cells. "
                                      "Giving the parameter a new array does not change the "
                                      "caller’s.") },
  [LIFE_MISTAKE_DOES_NOT_COMPILE] = { "does-not-compile", NULL, N_ ("It does not compile.") },
  [LIFE_MISTAKE_CRASHES] = { "crashes", NULL, N_ ("It crashes.") },
  [LIFE_MISTAKE_HANGS] = { "hangs", NULL, N_ ("It does not finish."),
                           N_ ("It was stopped after a few seconds.") },
  [LIFE_MISTAKE_OTHER] = { "other", NULL, N_ ("Its result is wrong."),
                           N_ ("None of the usual mistakes explains it.") },
};

static const char *const obstacles[] = {
  [LIFE_OBSTACLE_MISSING_FILE] = N_ (
    "It runs in a sandbox, with an empty scratch folder for its home, and cannot see your other "
    "files."),
  [LIFE_OBSTACLE_REFUSAL] =
    N_ ("The sandbox blocked something that it tried. A solution can use files in its own scratch "
        "folder, but not yours, and cannot use the network, touch other programs or start "
        "processes without end."),
};

void
life_verdict_free (LifeVerdict *self)
{
  g_clear_pointer (&self->trial, life_trial_free);
  g_free (self);
}

const char *
life_mistake_to_id (LifeMistake mistake)
{
  return mistakes[mistake].id;
}

const char *
life_mistake_get_lesson (LifeMistake mistake)
{
  return mistakes[mistake].lesson;
}

static char *
word_advice (LifeDiagnosis diagnosis)
{
  const char *advice = mistakes[diagnosis.mistake].advice;

  if (diagnosis.mistake != LIFE_MISTAKE_WRONG_RULE)
    return g_strdup (advice != NULL ? _ (advice) : "");

  g_autofree char *birth = life_counts_to_string (diagnosis.birth, "");
  g_autofree char *survival = life_counts_to_string (diagnosis.survival, "");

  GString *text = g_string_new (NULL);

  g_string_printf (
    text,
    _ ("That is B%s/S%s, where B has the counts at which a cell is born, and S those at which it "
       "survives. Life is B3/S23."),
    birth, survival);
  /* This is also what comes of a marker that is settled the wrong way. */
  if (diagnosis.birth == 0 || diagnosis.survival == 0 || diagnosis.survival == ALL_COUNTS)
    g_string_append_printf (
      text, " %s",
      _ ("If your conditions are right, see what your second pass makes of each marker."));
  return g_string_free (text, FALSE);
}

static void
append_wrong_cells (GString *text, const LifeTrial *trial)
{
  g_autoptr (LifeValues) expected = life_values_advance (trial->board);
  guint n_wrong = 0;

  if (trial->got == NULL || trial->got->rows != expected->rows ||
      trial->got->columns != expected->columns)
    {
      g_string_append_printf (
        text, "\n%s",
        _ ("What it leaves is not a matrix of whole numbers with the board’s rows and columns."));
      return;
    }
  for (int i = 0; i < life_values_get_size (expected) && n_wrong < CELLS_EXPLAINED_MAX; i++)
    if (trial->got->cells[i] != expected->cells[i])
      {
        g_autofree char *cell = life_word_cell (life_values_get_point (expected, i));

        g_string_append_c (text, '\n');
        /* Translators: a cell, such as "(1, 0)", and two values. */
        g_string_append_printf (text, _ ("Cell %s is %d, but should be %d."), cell,
                                trial->got->cells[i], expected->cells[i]);
        life_append_sentence (
          text, life_word_reason (life_rule_conway (),
                                  life_fate_of (trial->board->cells[i], expected->cells[i]),
                                  life_values_count_neighbors (trial->board, i)));
        n_wrong++;
      }
}

char *
life_verdict_word_title (const LifeVerdict *self)
{
  if (self->diagnosis.mistake == LIFE_MISTAKE_NONE)
    return g_strdup_printf (
      ngettext ("Right on %u board.", "Right on all %u boards.", self->n_boards), self->n_boards);
  return g_strdup (_ (mistakes[self->diagnosis.mistake].title));
}

char *
life_verdict_word_details (const LifeVerdict *self)
{
  g_autofree char *advice = word_advice (self->diagnosis);
  GString *text = g_string_new (advice);
  const LifeTrial *trial = self->trial;

  if (trial->kind == LIFE_TRIAL_RAN)
    append_wrong_cells (text, trial);
  else if (trial->cause != NULL && trial->line > 0)
    g_string_append_printf (g_string_append_c (text, '\n'), _ ("Line %u: %s"), trial->line,
                            trial->cause);
  else if (trial->cause != NULL)
    g_string_append_printf (text, "\n%s", trial->cause);
  if (trial->obstacle != LIFE_OBSTACLE_NONE)
    g_string_append_printf (text, "\n%s", _ (obstacles[trial->obstacle]));
  return g_strchug (g_string_free (text, FALSE));
}

char *
life_verdict_explain (const LifeVerdict *self)
{
  g_autofree char *title = life_verdict_word_title (self),
                  *details = life_verdict_word_details (self);

  return g_strchomp (g_strjoin ("\n", title, details, NULL));
}

const char *
life_verdict_head_output (const LifeVerdict *self)
{
  if (self->trial->kind == LIFE_TRIAL_REJECTED)
    return _ ("The compiler said:");
  return self->diagnosis.mistake == LIFE_MISTAKE_NONE ? _ ("On the first board it printed:")
                                                      : _ ("It printed:");
}

char *
life_verdict_dup_output (const LifeVerdict *self)
{
  GString *text = g_string_new (NULL);
  const char *at = self->trial->output;
  guint n_lines = 0;

  /* Control characters could act on a terminal. */
  for (guint n = 0; *at != '\0' && n < OUTPUT_CHARACTERS_MAX && n_lines < OUTPUT_LINES_MAX;
       n++, at = g_utf8_next_char (at))
    {
      n_lines += *at == '\n';
      if (*at == '\n' || *at == '\t' || !g_unichar_iscntrl (g_utf8_get_char (at)))
        g_string_append_unichar (text, g_utf8_get_char (at));
    }
  if (*at != '\0')
    g_string_append (text, "…");
  return g_strchomp (g_string_free (text, FALSE));
}

guint
life_verdict_find_step (const LifeVerdict *self, LifeTrace *trace)
{
  const LifeTrial *trial = self->trial;
  g_autoptr (LifeValues) expected = life_values_advance (trial->board);
  int wrong = 0;

  if (self->diagnosis.mistake == LIFE_MISTAKE_UNSETTLED)
    return life_trace_find_step (trace, "second-pass", NULL);
  while (wrong + 1 < life_values_get_size (expected) && trial->got != NULL &&
         wrong < life_values_get_size (trial->got) &&
         trial->got->cells[wrong] == expected->cells[wrong])
    wrong++;

  LifePoint cell = life_values_get_point (expected, wrong);
  gboolean is_of_count =
    self->diagnosis.mistake < LIFE_MISTAKE_WRONG_RULE && !life_trace_get_lesson (trace)->is_mistake;

  return life_trace_find_step (trace, is_of_count ? "count" : "write", &cell);
}

char *
life_guess_mistake (LifeTrace *trace, const char *answer, LifeValues **values)
{
  LifeBoard *board = life_trace_get_board (trace);
  g_autoptr (LifeValues) given = life_values_from_board (board, life_trace_get_scope (trace).area);
  const char *start;
  g_autoptr (LifeValues) got = life_values_parse_like (answer, given, &start);
  g_autoptr (GPtrArray) trials = g_ptr_array_new ();

  if (life_trace_get_scope (trace).is_excerpt || life_trace_wraps (trace) ||
      !life_rule_equal (life_board_get_rule (board), life_rule_conway ()))
    return NULL;
  g_ptr_array_add (trials, &(LifeTrial){ LIFE_TRIAL_RAN, given, got });

  LifeDiagnosis diagnosis = life_diagnose (trials, 1);

  /* Some rule fits nearly any small board, and Check My Answer knows the other two by itself. */
  if (diagnosis.mistake <= LIFE_MISTAKE_OVERWRITES || diagnosis.mistake >= LIFE_MISTAKE_WRONG_RULE)
    return NULL;
  if (values != NULL)
    *values = g_steal_pointer (&got);
  /* Translators: %s is a sentence about a solution, such as "It leaves markers in the board." */
  return g_strdup_printf (
    _ ("One board proves nothing, but your solution may have this mistake: %s"),
    _ (mistakes[diagnosis.mistake].title));
}

void
life_verdict_list_boards (const LifeVerdict *verdict, char *boards[3])
{
  const LifeTrial *trial = verdict->trial;

  if (verdict->diagnosis.mistake == LIFE_MISTAKE_NONE || trial->board == NULL)
    return;

  g_autoptr (LifeValues) expected = life_values_advance (trial->board);

  boards[0] = life_values_to_matrix (trial->board);
  boards[1] = life_values_to_matrix (expected);
  boards[2] = trial->got != NULL ? life_values_to_matrix (trial->got) : NULL;
}

gboolean
life_verdict_passes (const LifeVerdict *self)
{
  return self->diagnosis.mistake == LIFE_MISTAKE_NONE &&
         (!self->challenge->limits_space || self->space != LIFE_SPACE_UNKNOWN);
}

const char *
life_space_to_id (LifeSpace space)
{
  return (const char *[]){ NULL, "constant", "row", "board" }[space];
}

const char *
life_space_get_label (LifeSpace space)
{
  return (const char *[]){ "", "O(1)", "O(n)", "O(mn)" }[space];
}

const char *
life_mistake_get_label (LifeMistake mistake)
{
  return mistakes[mistake].id;
}

const char *
life_verdict_get_label (const LifeVerdict *self)
{
  return self->diagnosis.mistake != LIFE_MISTAKE_NONE ? mistakes[self->diagnosis.mistake].id
                                                      : "Right";
}
