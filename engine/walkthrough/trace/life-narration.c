/* What is said alike in every lesson: its first and last steps, and all around the sentences. */

#include "engine/walkthrough/trace/life-narration.h"

#include "engine/base/life-count.h"
#include "engine/base/life-i18n.h"
#include "engine/walkthrough/trace/life-wording.h"

static char *
format_generation (LifeTrace *trace, guint ahead)
{
  return life_count_format (life_board_get_generation (life_trace_get_board (trace)) + ahead);
}

static void
narrate_refusal (LifeNarration *self, LifeTrace *trace)
{
  /* Translators: %s is a lesson, such as "Live Set". */
  self->title =
    g_strdup_printf (_ ("%s cannot walk this board."), _ (life_trace_get_lesson (trace)->label));
  if (!life_trace_check_features (trace, NULL))
    {
      self->text =
        g_strdup (_ ("The lessons count eight neighbors of cells with two states, on a board with "
                     "dead, wrapping or no edges."));
      return;
    }

  self->text = g_strdup_printf (
    _ ("This lesson shows a whole board, of at most %d × %d cells, and this is a part of a larger "
       "one. Choose a smaller board, or one of the first four lessons, which can walk a part."),
    LIFE_SCOPE_SIDE_MAX, LIFE_SCOPE_SIDE_MAX);
}

static void
narrate_start (LifeNarration *self, LifeTrace *trace)
{
  const LifeLesson *lesson = life_trace_get_lesson (trace);
  g_autofree char *next = format_generation (trace, 1);

  self->text = g_strdup (_ (lesson->plan));
  if (lesson->is_mistake || life_board_get_generation (life_trace_get_board (trace)) == 0)
    self->title = g_strdup (_ (lesson->question));
  else
    /* Translators: %s is a number. */
    self->title = g_strdup_printf (_ ("Let’s work out generation %s."), next);
}

static char *
word_changes (LifeTrace *trace)
{
  LifeRect walked = life_trace_get_walked (trace);
  guint fates[4] = { 0 };

  LIFE_FOR_CELLS (cell, walked)
    fates[life_fate_of (life_trace_was_alive (trace, cell),
                        life_trace_get_cell (trace, life_trace_get_last (trace), cell).value)]++;
  if (fates[LIFE_FATE_BORN] + fates[LIFE_FATE_DIES] == 0)
    return g_strdup (_ ("No cell changed."));
  /* Translators: three numbers of cells. */
  return g_strdup_printf (_ ("Born: %u. Died: %u. Survived: %u."), fates[LIFE_FATE_BORN],
                          fates[LIFE_FATE_DIES], fates[LIFE_FATE_SURVIVES]);
}

static void
narrate_done (LifeNarration *self, LifeTrace *trace)
{
  const LifeLesson *lesson = life_trace_get_lesson (trace);
  g_autofree char *next = format_generation (trace, 1), *changes = word_changes (trace);

  self->text = g_strjoin (" ", changes, _ (lesson->moral), NULL);
  if (lesson->is_mistake)
    self->title = g_strdup (_ ("Here, overwriting happens to work."));
  else if (life_trace_get_scope (trace).is_excerpt)
    /* Translators: %s is a number. */
    self->title = g_strdup_printf (_ ("Generation %s of this excerpt is ready."), next);
  else
    /* Translators: %s is a number. */
    self->title = g_strdup_printf (_ ("Generation %s is ready."), next);
}

static char *
word_heading (LifeTrace *trace, const LifeStep *step)
{
  gboolean arrived = life_step_is (step, "done") && !life_trace_get_lesson (trace)->is_mistake;
  g_autofree char *number = format_generation (trace, arrived);
  /* Translators: %s is a number. */
  g_autofree char *generation = g_strdup_printf (_ ("Generation %s"), number);

  return g_strjoin (" · ", generation, step->pass != NULL ? _ (step->pass) : NULL, NULL);
}

static char *
word_counters (LifeCounters done)
{
  g_autofree char *reads = g_strdup_printf (P_ ("%u read", "%u reads", done.reads), done.reads);
  g_autofree char *writes =
    g_strdup_printf (P_ ("%u write", "%u writes", done.writes), done.writes);
  g_autofree char *extra =
    g_strdup_printf (P_ ("%u extra cell", "%u extra cells", done.extra), done.extra);

  return g_strjoin (" · ", reads, writes, extra, NULL);
}

char *
life_narrate_counters (LifeTrace *trace, guint step)
{
  const LifeLesson *lesson = life_trace_get_lesson (trace);

  return (lesson->word_counters != NULL ? lesson->word_counters : word_counters) (
    life_trace_get_step (trace, step)->counters);
}

static char *
word_cell_heading (LifeTrace *trace, const LifeStep *step)
{
  g_autofree char *cell = life_word_cell (life_trace_name_cell (trace, step->cell));

  if (!step->has_cell)
    return g_strdup (_ ("Neighbors"));
  /* Translators: %s is a cell, such as "(1, 0)". */
  return g_strdup_printf (step->has_neighbors ? _ ("Neighbors of %s") : _ ("Cell %s"), cell);
}

static const char *
get_cell_note (const LifeStep *step)
{
  if (step->has_neighbors)
    return "";
  return step->has_fate ? _ ("This pass reads no neighbors.")
                        : _ ("The eight around a cell decide its fate.");
}

static char *
word_variables (LifeTrace *trace, guint index)
{
  const LifeLesson *lesson = life_trace_get_lesson (trace);
  LifeRect area = life_trace_get_walked (trace);

  if (lesson->word_variables != NULL)
    return lesson->word_variables (trace, index);
  return g_strdup_printf ("rows=%d  cols=%d", (int) area.height, (int) area.width);
}

LifeNarration
life_narrate (LifeTrace *trace, guint index)
{
  const LifeStep *step = life_trace_get_step (trace, index);
  LifeNarration self = {
    .heading = word_heading (trace, step),
    .counters = life_narrate_counters (trace, index),
    .cell_heading = word_cell_heading (trace, step),
    .cell_note = get_cell_note (step),
  };

  if (life_trace_is_refused (trace))
    narrate_refusal (&self, trace);
  else if (index == 0)
    narrate_start (&self, trace);
  else if (index == life_trace_get_end (trace))
    narrate_done (&self, trace);
  else
    life_trace_get_lesson (trace)->narrate (&self, trace, index);

  if (self.assignment == NULL)
    self.assignment = g_strdup ("");
  if (self.variables == NULL)
    self.variables = word_variables (trace, index);
  return self;
}

void
life_narration_hide_count (LifeNarration *self, LifeTrace *trace, guint step)
{
  LifePoint at = life_trace_get_step (trace, step)->cell;

  g_free (self->variables);
  self->variables = g_strdup_printf ("r=%d  c=%d  n=?", (int) at.y, (int) at.x);
}

void
life_narration_clear (LifeNarration *self)
{
  g_free (self->title);
  g_free (self->text);
  g_free (self->assignment);
  g_free (self->variables);
  g_free (self->heading);
  g_free (self->counters);
  g_free (self->cell_heading);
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
