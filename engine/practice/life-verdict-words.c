#include "engine/practice/life-verdict.h"

#include "engine/base/life-i18n.h"
#include "engine/walkthrough/trace/life-wording.h"

#define ALL_COUNTS 0x1ffU
#define CELLS_EXPLAINED_MAX 3
#define OUTPUT_LINES_MAX 30
#define OUTPUT_CHARACTERS_MAX 3000

static const char *const obstacles[] = {
  [LIFE_OBSTACLE_MISSING_FILE] = N_ (
    "It runs in a sandbox, with an empty scratch folder for its home, and cannot see your other "
    "files."),
  [LIFE_OBSTACLE_REFUSAL] =
    N_ ("The sandbox blocked something that it tried. A solution can use files in its own scratch "
        "folder, but not yours, and cannot use the network, touch other programs or start "
        "processes without end."),
};

static const struct
{
  const char *id;
  const char *label;
  const char *outcome;
  const char *sentence;
} spaces[] = {
  [LIFE_SPACE_UNKNOWN] = { NULL, "", N_ ("Right"), N_ ("Its extra space could not be measured.") },
  [LIFE_SPACE_CONSTANT] = { "constant", "O(1)", N_ ("Right, in O(1) space"),
                            N_ ("Its extra space does not grow with the board: O(1).") },
  [LIFE_SPACE_ROW] = { "row", "O(n)", N_ ("Right, in O(n) space"),
                       N_ ("Its extra space grows with one side of the board: O(n).") },
  [LIFE_SPACE_BOARD] = { "board", "O(mn)", N_ ("Right, but it keeps a copy"),
                         N_ ("Its extra space grows with the number of cells: O(mn). A list of "
                             "changes, or bits packed into integers, is a copy too.") },
};

static const struct
{
  const char *label;
  const char *title; /* NULL to name the language */
  const char *advice;
} troubles[] = {
  [LIFE_TROUBLE_PYTHON_2] = { N_ ("Python 2"), N_ ("It is written in Python 2."),
                              N_ ("Life runs Python 3, where print takes parentheses, xrange is "
                                  "range, and // divides whole numbers.") },
  [LIFE_TROUBLE_MISSING_BRACE] = { N_ ("A brace is missing"), N_ ("A closing brace is missing.") },
  [LIFE_TROUBLE_EXTRA_BRACE] = { N_ ("A brace too many"),
                                 N_ ("A closing brace has nothing to close.") },
  [LIFE_TROUBLE_OTHER_LANGUAGE] = { N_ ("Another language"), NULL,
                                    N_ ("It was run as another language.") },
  [LIFE_TROUBLE_FOREIGN_LANGUAGE] = { N_ ("Another language"), NULL,
                                      N_ ("Life has no driver for that language. “life-cli check "
                                          "--command” tests any program that reads a matrix and "
                                          "prints the next.") },
};

const char *
life_space_to_id (LifeSpace space)
{
  return spaces[space].id;
}

const char *
life_space_get_label (LifeSpace space)
{
  return spaces[space].label;
}

const char *
life_verdict_get_label (const LifeVerdict *self)
{
  if (self->trouble.kind != LIFE_TROUBLE_NONE)
    return _ (troubles[self->trouble.kind].label);
  if (self->other_challenge != NULL)
    return _ ("Another challenge");
  if (self->trial->lacks_function)
    return _ ("No such function");
  return self->diagnosis.mistake == LIFE_MISTAKE_NONE
           ? _ (spaces[self->space].outcome)
           : life_mistake_get_label (self->diagnosis.mistake);
}

/* line may be NULL or empty. */
static void
append_line (GString *text, const char *line)
{
  if (line != NULL && *line != '\0')
    g_string_append_printf (text, "%s%s", text->len > 0 ? "\n" : "", line);
}

static void
take_line (GString *text, char *line)
{
  append_line (text, line);
  g_free (line);
}

static char *
word_all_right (const LifeVerdict *self)
{
  return g_strdup_printf (P_ ("Right on %u board.", "Right on all %u boards.", self->n_boards),
                          self->n_boards);
}

/* NULL if there is no but. */
static const char *
word_reservation (const LifeVerdict *self)
{
  if (self->space == LIFE_SPACE_BOARD)
    return _ ("Right, but it keeps a copy of the board.");
  if (self->diagnosis.mistake == LIFE_MISTAKE_EXTRA_SPACE)
    return self->challenge->shape == LIFE_SHAPE_ROWS
             ? _ ("Right, but it keeps something of every row.")
             : _ ("Right, but it keeps a row’s worth of cells.");
  return life_verdict_passes (self) ? NULL
                                    : _ ("Right, but its extra space could not be measured.");
}

static const char *
word_mistake (const LifeVerdict *self, LifeMistake mistake)
{
  if (mistake == LIFE_MISTAKE_COUNTS_ITSELF && !self->has_seen_counts)
    return _ ("It counts each cell among its own neighbors, or its limits for survival are one too "
              "low.");
  if (mistake == LIFE_MISTAKE_UNCHANGED && self->challenge->shape != LIFE_SHAPE_BOARD)
    return _ ("It gives back what it was given.");
  return life_mistake_get_title (mistake);
}

char *
life_verdict_word_title (const LifeVerdict *self)
{
  const LifeTrouble *trouble = &self->trouble;

  if (life_verdict_is_right (self))
    return word_reservation (self) != NULL ? g_strdup (word_reservation (self))
                                           : word_all_right (self);
  if (trouble->kind != LIFE_TROUBLE_NONE)
    return troubles[trouble->kind].title != NULL
             ? g_strdup (_ (troubles[trouble->kind].title))
             /* Translators: %s is a programming language. */
             : g_strdup_printf (_ ("It looks like %s."), trouble->language);
  if (self->other_challenge != NULL)
    return g_strdup_printf (_ ("It answers another challenge: %s."),
                            _ (self->other_challenge->title));
  return g_strdup (self->trial->lacks_function ? _ ("It has no function that Life can call.")
                                               : word_mistake (self, self->diagnosis.mistake));
}

static void
append_rule (GString *text, const LifeDiagnosis *diagnosis, LifeShape shape)
{
  g_autofree char *birth = diagnosis->birth != 0 ? life_word_counts (diagnosis->birth) : NULL;
  g_autofree char *survival =
    diagnosis->survival != 0 ? life_word_counts (diagnosis->survival) : NULL;

  if (diagnosis->birth == 0)
    append_line (text, _ ("No cell is ever born."));
  else if (diagnosis->birth != 1U << 3)
    /* Translators: %s is a number of neighbors, such as "2 or 3" or "exactly 3". */
    take_line (text, g_strdup_printf (_ ("A dead cell is born with %s live neighbors, but should "
                                         "be with 3 only."),
                                      birth));
  if (diagnosis->survival == 0)
    append_line (text, _ ("No live cell ever survives."));
  else if (diagnosis->survival == ALL_COUNTS)
    append_line (text, _ ("No live cell ever dies."));
  else if (diagnosis->survival != (1U << 2 | 1U << 3))
    take_line (text, g_strdup_printf (_ ("A live cell survives with %s live neighbors, but should "
                                         "with 2 or 3."),
                                      survival));

  if (shape == LIFE_SHAPE_CELLS && diagnosis->birth == 0)
    append_line (text, _ ("The dead neighbors of live cells have to be looked at too."));

  /* This is also what comes of a marker that is settled the wrong way. */
  if (shape == LIFE_SHAPE_BOARD &&
      (diagnosis->birth == 0 || diagnosis->survival == 0 || diagnosis->survival == ALL_COUNTS))
    append_line (
      text, _ ("If your conditions are right, see what your second pass makes of each marker."));
}

static void
append_sharing (GString *text, const LifeVerdict *self)
{
  if (self->alias != NULL)
    /* Translators: %s is the name of a variable. */
    take_line (text, g_strdup_printf (_ ("“%s” is no real copy: its rows are shared with the "
                                         "board. Copy each row."),
                                      self->alias));
  else if (!self->was_watched)
    append_line (text, _ ("If it counts in a copy, that copy is shallow: its rows are shared with "
                          "the board."));
}

static void
append_advice (GString *text, const LifeVerdict *self, LifeMistake mistake)
{
  const LifeWrappedRead *read = &self->wrapped_read;
  g_autofree char *cell = life_word_cell (read->cell);

  if (mistake == LIFE_MISTAKE_WRAPS && read->spelling != NULL)
    /* Translators: a line of code, something like board[-1][0], and a cell such as "(2, 0)". */
    take_line (text, g_strdup_printf (_ ("On line %u, %s is cell %s: Python counts a negative "
                                         "index from the end."),
                                      read->line, read->spelling, cell));
  else if (mistake == LIFE_MISTAKE_WRONG_RULE)
    append_rule (text, &self->diagnosis, self->challenge->shape);
  else if (mistake == LIFE_MISTAKE_COUNTS_ITSELF && !self->has_seen_counts)
    append_line (text, _ ("Both give the same results. Only the eight around a cell count, and it "
                          "survives with 2 or 3."));
  else if (self->challenge->shape == LIFE_SHAPE_BOARD || mistake != LIFE_MISTAKE_UNCHANGED)
    append_line (text, life_mistake_get_advice (mistake));
  if (mistake == LIFE_MISTAKE_OVERWRITES && self->challenge->shape == LIFE_SHAPE_BOARD)
    append_sharing (text, self);
}

static void
append_space (GString *text, const LifeVerdict *self)
{
  if (self->space == LIFE_SPACE_UNKNOWN && self->challenge->limits_space)
    append_line (text, _ ("That is no fault of yours, but it does not pass this challenge."));
  else if (self->challenge->shape == LIFE_SHAPE_ROWS && life_verdict_passes (self))
    append_line (text, _ ("Its memory does not grow with the number of rows."));
  else if (self->challenge->shape != LIFE_SHAPE_CELLS)
    append_line (text, _ (spaces[self->space].sentence));
  if (self->diagnosis.mistake != LIFE_MISTAKE_EXTRA_SPACE)
    return;

  append_line (text, life_mistake_get_title (LIFE_MISTAKE_EXTRA_SPACE));
  if (self->space == LIFE_SPACE_ROW && self->challenge->shape == LIFE_SHAPE_BOARD)
    append_line (text,
                 _ ("A new row takes that much, and so does Python’s product() of two ranges."));
}

static gboolean
is_misshapen (const LifeTrial *trial)
{
  return trial->kind == LIFE_TRIAL_RAN &&
         (trial->got == NULL || trial->got->rows != trial->board->rows ||
          trial->got->columns != trial->board->columns);
}

static char *
word_misshapen_result (const LifeVerdict *self)
{
  const LifeTrial *trial = self->trial;

  if (self->challenge->shape == LIFE_SHAPE_BOARD)
    return g_strdup (
      _ ("What it leaves is not a matrix of whole numbers with the board’s rows and columns."));
  if (self->challenge->shape == LIFE_SHAPE_ROWS)
    return g_strdup (_ ("It has to write one row for each that it reads, of the same length. The "
                        "last is written after the reading has ended."));
  if (trial->cells == NULL)
    return g_strdup (_ ("What it returns is not a set of (row, column)."));

  g_autofree char *cell = life_word_cell (
    *life_case_find_stray ((LifeCase){ trial->board, self->placement }, trial->cells));

  return g_strdup_printf (_ ("It returns cell %s, which had no live neighbor."), cell);
}

char *
life_verdict_word_details (const LifeVerdict *self)
{
  const LifeDiagnosis *diagnosis = &self->diagnosis;
  const char *advice = troubles[self->trouble.kind].advice;
  GString *text = g_string_new (NULL);

  if (life_verdict_is_right (self))
    append_space (text, self);
  else if (self->trouble.kind != LIFE_TROUBLE_NONE)
    append_line (text, advice != NULL ? _ (advice) : NULL);
  else if (self->other_challenge == NULL && is_misshapen (self->trial))
    take_line (text, word_misshapen_result (self));
  else if (self->other_challenge == NULL)
    append_advice (text, self, diagnosis->mistake);

  if (diagnosis->second != LIFE_MISTAKE_NONE)
    {
      g_string_append (text, text->len > 0 ? "\n" : "");
      /* Translators: %s is a sentence, such as "It reads across an edge." */
      take_line (text, g_strdup_printf (_ ("And: %s"), word_mistake (self, diagnosis->second)));
      append_advice (text, self, diagnosis->second);
    }
  if (self->placement.split > 0 && life_verdict_has_example (self))
    append_line (text, _ ("On this board, some cells lie a billion away from the others."));
  return g_string_free (text, FALSE);
}

static void
append_wrong_cell (GString *text, const LifeVerdict *self, const LifeValues *expected, int index)
{
  const LifeTrial *trial = self->trial;
  g_autofree char *cell = life_word_cell (
    life_case_place_locate (self->placement, life_values_get_point (expected, index)));

  /* Translators: a cell, such as "(1, 0)", and two values. */
  take_line (text, g_strdup_printf (_ ("Cell %s is %d, but should be %d."), cell,
                                    trial->got->cells[index], expected->cells[index]));
  life_append_sentence (
    text, life_word_reason (life_rule_conway (),
                            life_fate_of (trial->board->cells[index], expected->cells[index]),
                            life_values_count_neighbors (trial->board, index)));
}

static void
append_wrong_cells (GString *text, const LifeVerdict *self)
{
  const LifeValues *got = self->trial->got;
  g_autoptr (LifeValues) expected = life_values_advance (self->trial->board);
  guint n_wrong = 0;

  if (!is_misshapen (self->trial))
    for (int i = 0; i < life_values_get_size (expected) && n_wrong < CELLS_EXPLAINED_MAX; i++)
      if (got->cells[i] != expected->cells[i])
        {
          append_wrong_cell (text, self, expected, i);
          n_wrong++;
        }
}

char *
life_verdict_word_trial (const LifeVerdict *self)
{
  const LifeTrial *trial = self->trial;
  const LifeTroubleKind trouble = self->trouble.kind;
  GString *text = g_string_new (NULL);

  if (self->other_challenge != NULL || self->trouble.language != NULL)
    return g_string_free (text, FALSE);

  if (trouble == LIFE_TROUBLE_MISSING_BRACE || trouble == LIFE_TROUBLE_EXTRA_BRACE)
    take_line (text, g_strdup_printf (_ ("Look near line %u."), trial->line));
  else if (trial->kind == LIFE_TRIAL_RAN)
    append_wrong_cells (text, self);
  else if (trial->cause != NULL && trial->line > 0)
    take_line (text, g_strdup_printf (_ ("Line %u: %s"), trial->line, trial->cause));
  else
    append_line (text, trial->cause);
  if (trial->obstacle != LIFE_OBSTACLE_NONE)
    append_line (text, _ (obstacles[trial->obstacle]));
  return g_string_free (text, FALSE);
}

char *
life_verdict_word_score (const LifeVerdict *self)
{
  if (life_verdict_is_right (self))
    return word_reservation (self) != NULL ? word_all_right (self) : g_strdup ("");
  if (self->trial->kind != LIFE_TRIAL_RAN || self->other_challenge != NULL)
    return g_strdup ("");
  return g_strdup_printf (
    P_ ("Right on %u of %u board.", "Right on %u of %u boards.", self->n_boards), self->n_right,
    self->n_boards);
}

char *
life_verdict_explain (const LifeVerdict *self)
{
  GString *text = g_string_new (NULL);

  take_line (text, life_verdict_word_title (self));
  take_line (text, life_verdict_word_details (self));
  take_line (text, life_verdict_word_trial (self));
  take_line (text, life_verdict_word_score (self));
  return g_string_free (text, FALSE);
}

const char *
life_verdict_head_output (const LifeVerdict *self)
{
  if (self->trial->kind == LIFE_TRIAL_REJECTED)
    return _ ("The compiler said:");
  return life_verdict_is_right (self) ? _ ("On the first board it printed:") : _ ("It printed:");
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
