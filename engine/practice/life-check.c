#include "engine/practice/life-check.h"

#include "engine/practice/life-cases.h"

/* On one board, a mistake can fit by chance. */
#define EVIDENCE_MIN 2
#define SECONDS_EACH 3.0
#define SHRINKING_SECONDS 1.5
/* Every board up to this size is tried, if there is time. */
#define SEARCHED_CELLS_MAX 9

typedef struct
{
  LifeHarness *harness;
  LifeMistake mistake;
  LifeTrial *smallest;
  gint64 deadline;
  GError *error;
} Shrinker;

static double
get_seconds_left (const Shrinker *self)
{
  return self->error != NULL
           ? 0
           : (double) (self->deadline - g_get_monotonic_time ()) / G_TIME_SPAN_SECOND;
}

/* Takes board, and keeps it if it fails as the smallest does. */
static gboolean
try_smaller (Shrinker *self, LifeValues *board)
{
  g_autoptr (LifeValues) owned = board;
  double seconds = get_seconds_left (self);
  g_autoptr (LifeTrial) trial =
    seconds > 0 ? life_harness_try (self->harness, board, seconds, &self->error) : NULL;

  if (trial == NULL || trial->board == NULL || trial->kind != self->smallest->kind ||
      trial->line != self->smallest->line || !life_trial_shows (trial, self->mistake))
    return FALSE;
  life_trial_free (self->smallest);
  self->smallest = g_steal_pointer (&trial);
  return TRUE;
}

static LifeValues *
crop (const LifeValues *board, LifeRect area)
{
  LifeValues *part = life_values_new ((int) area.height, (int) area.width);
  int *next = part->cells;

  LIFE_FOR_CELLS (cell, area)
    *next++ = board->cells[cell.y * board->columns + cell.x];
  return part;
}

/* Cuts half the board off one side, or failing that a quarter, and so on. */
static gboolean
cut_a_side (Shrinker *self)
{
  const LifeValues *board = self->smallest->board;
  int rows = board->rows, columns = board->columns;

  for (int n = MAX (rows, columns) / 2; n > 0; n /= 2)
    {
      const LifeRect areas[] = { { 0, 0, columns, rows - n },
                                 { 0, n, columns, rows - n },
                                 { 0, 0, columns - n, rows },
                                 { n, 0, columns - n, rows } };

      for (guint i = 0; i < G_N_ELEMENTS (areas); i++)
        if (MIN (areas[i].width, areas[i].height) > 0 && try_smaller (self, crop (board, areas[i])))
          return TRUE;
    }
  return FALSE;
}

static gboolean
clear_cells (Shrinker *self)
{
  gboolean has_shrunk = FALSE;

  for (int i = 0; i < life_values_get_size (self->smallest->board); i++)
    if (self->smallest->board->cells[i] != 0)
      {
        LifeValues *board = life_values_copy (self->smallest->board);

        board->cells[i] = 0;
        has_shrunk |= try_smaller (self, board);
      }
  return has_shrunk;
}

/* Cutting can get stuck on a board when a smaller one, with other cells, fails too. */
static gboolean
search_small_boards (Shrinker *self)
{
  int limit = MIN (life_values_get_size (self->smallest->board) - 1, SEARCHED_CELLS_MAX);

  for (int size = 1; size <= limit; size++)
    for (int rows = 1; rows <= size; rows++)
      for (guint bits = 0; size % rows == 0 && bits < 1U << size; bits++)
        if (try_smaller (self, life_case_from_bits (rows, size / rows, bits)))
          return TRUE;
  return FALSE;
}

static gboolean
shrink (LifeHarness *harness, LifeVerdict *verdict, GError **error)
{
  Shrinker self = { harness, verdict->diagnosis.mistake, verdict->trial,
                    g_get_monotonic_time () + (gint64) (SHRINKING_SECONDS * G_TIME_SPAN_SECOND) };

  while (cut_a_side (&self) || clear_cells (&self) || search_small_boards (&self))
    continue;
  verdict->trial = self.smallest;
  if (self.error != NULL)
    g_propagate_error (error, self.error);
  return self.error == NULL;
}

/* The smallest that shows the mistake, or else the first. */
static guint
choose_trial (const GPtrArray *trials, LifeMistake mistake)
{
  guint chosen = 0;
  int least = G_MAXINT;

  for (guint i = 0; i < trials->len; i++)
    {
      const LifeTrial *trial = trials->pdata[i];

      if (life_trial_shows (trial, mistake) && life_values_get_size (trial->board) < least)
        {
          least = life_values_get_size (trial->board);
          chosen = i;
        }
    }
  return chosen;
}

static gboolean
try_cases (LifeHarness *harness, LifeVerdict *verdict, LifeProgress *progress, GError **error)
{
  static const LifeMistake failures[] = { [LIFE_TRIAL_REJECTED] = LIFE_MISTAKE_DOES_NOT_COMPILE,
                                          [LIFE_TRIAL_CRASHED] = LIFE_MISTAKE_CRASHES,
                                          [LIFE_TRIAL_HUNG] = LIFE_MISTAKE_HANGS };
  g_autoptr (GPtrArray) cases = life_cases_new ();
  g_autoptr (GPtrArray) trials = g_ptr_array_new_with_free_func ((GDestroyNotify) life_trial_free);

  for (guint i = 0; i < cases->len; i++)
    {
      LifeTrial *trial = life_harness_try (harness, cases->pdata[i], SECONDS_EACH, error);

      if (trial == NULL)
        return FALSE;
      verdict->n_boards += trial->board != NULL;
      if (trial->kind != LIFE_TRIAL_RAN)
        {
          verdict->diagnosis.mistake = failures[trial->kind];
          verdict->trial = trial;
          return TRUE;
        }
      verdict->n_right += !life_trial_shows (trial, LIFE_MISTAKE_OTHER);
      g_ptr_array_add (trials, trial);
      life_progress_set_fraction (progress, (double) (i + 1) / cases->len);
    }
  verdict->diagnosis = life_diagnose (trials, EVIDENCE_MIN);
  verdict->trial =
    g_ptr_array_steal_index (trials, choose_trial (trials, verdict->diagnosis.mistake));
  return TRUE;
}

LifeVerdict *
life_check_solution (const LifeSolution *solution, LifeProgress *progress, GError **error)
{
  g_autoptr (LifeHarness) harness = life_harness_new (solution, progress, error);
  g_autoptr (LifeVerdict) verdict = g_new0 (LifeVerdict, 1);

  verdict->challenge = life_solution_get_challenge (solution);
  if (harness == NULL || !try_cases (harness, verdict, progress, error))
    return NULL;

  const LifeTrial *trial = verdict->trial;

  /* What hangs or fills the memory would do so on each smaller board, and delay the verdict. */
  if (verdict->diagnosis.mistake != LIFE_MISTAKE_NONE && trial->board != NULL &&
      trial->seconds < SHRINKING_SECONDS / 2 && !shrink (harness, verdict, error))
    return NULL;
  return g_steal_pointer (&verdict);
}
