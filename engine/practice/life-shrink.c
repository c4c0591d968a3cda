#include "engine/practice/life-shrink.h"

#define SECONDS 1.5
/* Every board up to this size is tried, if there is time. */
#define SEARCHED_CELLS_MAX 9

typedef struct
{
  LifeHarness *harness;
  LifeVerdict *verdict;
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

static gboolean
suits (const Shrinker *self, LifeCase smaller)
{
  return life_diagnosis_can_show (&self->verdict->diagnosis, smaller.board) &&
         (self->verdict->challenge->shape != LIFE_SHAPE_CELLS ||
          life_case_place_suits (smaller.placement, smaller.board));
}

/* Takes board, whose corner is that far from the smallest one's, and keeps it if it fails alike. */
static gboolean
try_smaller (Shrinker *self, LifeValues *board, LifePoint corner)
{
  g_autoptr (LifeValues) owned = board;
  LifeVerdict *verdict = self->verdict;
  LifeCase smaller = { board, verdict->placement };
  double seconds = get_seconds_left (self);

  if (verdict->challenge->shape == LIFE_SHAPE_CELLS)
    smaller.placement.origin = life_case_place_locate (verdict->placement, corner);

  g_autoptr (LifeTrial) trial =
    seconds > 0 && suits (self, smaller)
      ? life_case_try (smaller, verdict->challenge->shape, self->harness, seconds, &self->error)
      : NULL;

  if (trial == NULL || trial->kind != verdict->trial->kind || trial->line != verdict->trial->line ||
      !life_trial_shows (trial, &verdict->diagnosis))
    return FALSE;
  life_trial_free (verdict->trial);
  verdict->trial = g_steal_pointer (&trial);
  verdict->placement = smaller.placement;
  return TRUE;
}

static LifeValues *
crop (const LifeValues *board, LifeRect area)
{
  LifeValues *part = life_values_new ((int) area.height, (int) area.width);
  int *next = part->cells;

  LIFE_FOR_CELLS (cell, area)
    *next++ = board->cells[life_values_get_index (board, cell)];
  return part;
}

/* Cuts half the board off one side, or failing that a quarter, and so on. */
static gboolean
cut_a_side (Shrinker *self)
{
  const LifeValues *board = self->verdict->trial->board;
  int rows = board->rows, columns = board->columns;

  for (int n = MAX (rows, columns) / 2; n > 0; n /= 2)
    {
      const LifeRect areas[] = { { 0, 0, columns, rows - n },
                                 { 0, n, columns, rows - n },
                                 { 0, 0, columns - n, rows },
                                 { n, 0, columns - n, rows } };

      for (guint i = 0; i < G_N_ELEMENTS (areas); i++)
        if (MIN (areas[i].width, areas[i].height) > 0 &&
            try_smaller (self, crop (board, areas[i]), (LifePoint){ areas[i].x, areas[i].y }))
          return TRUE;
    }
  return FALSE;
}

static gboolean
clear_cells (Shrinker *self)
{
  gboolean has_shrunk = FALSE;

  for (int i = 0; i < life_values_get_size (self->verdict->trial->board); i++)
    if (self->verdict->trial->board->cells[i] != 0)
      {
        LifeValues *board = life_values_copy (self->verdict->trial->board);

        board->cells[i] = 0;
        has_shrunk |= try_smaller (self, board, (LifePoint){ 0 });
      }
  return has_shrunk;
}

/* Cutting can get stuck on a board when a smaller one, with other cells, fails too. */
static gboolean
search_small_boards (Shrinker *self)
{
  int limit = MIN (life_values_get_size (self->verdict->trial->board) - 1, SEARCHED_CELLS_MAX);

  for (int size = 1; size <= limit; size++)
    for (int rows = 1; rows <= size; rows++)
      for (guint bits = 0; size % rows == 0 && bits < 1U << size; bits++)
        if (try_smaller (self, life_case_from_bits (rows, size / rows, bits), (LifePoint){ 0 }))
          return TRUE;
  return FALSE;
}

gboolean
life_verdict_shrink (LifeVerdict *verdict, LifeHarness *harness, GError **error)
{
  Shrinker self = { harness, verdict,
                    g_get_monotonic_time () + (gint64) (SECONDS * G_TIME_SPAN_SECOND) };
  gboolean is_whole = verdict->placement.split == 0;

  /* What hangs or fills the memory would do so on each smaller board, and delay the verdict. */
  if (verdict->trial->board == NULL || verdict->trial->seconds >= SECONDS / 2)
    return TRUE;

  while ((is_whole && cut_a_side (&self)) || clear_cells (&self) ||
         (is_whole && search_small_boards (&self)))
    continue;
  if (self.error != NULL)
    g_propagate_error (error, self.error);
  return self.error == NULL;
}
