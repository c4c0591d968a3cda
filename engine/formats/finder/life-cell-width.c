#include "engine/formats/finder/life-cell-width.h"

/* Fewer cells than this are as likely to be what they seem. */
#define DOUBLED_CELLS_MIN 3

/* What the runs of one sign in the rows are like. */
typedef struct
{
  gboolean starts[2];      /* whether any starts in an even column, and in an odd one */
  gboolean has_odd;        /* length */
  gboolean has_narrow_gap; /* of one character between two runs */
  gint64 longest;
  gint64 total;
} Runs;

static gint64
take_characters (LifeSpan *row, LifeSpan sign, gboolean are_sign)
{
  gint64 count = 0;

  for (LifeSpan rest = *row; !life_span_is_empty (rest) &&
                             life_sign_equal (life_span_take_character (&rest), sign) == are_sign;
       *row = rest)
    count++;
  return count;
}

static void
add_runs (Runs *runs, LifeSpan row, LifeSpan sign)
{
  for (gint64 column = 0;;)
    {
      gint64 gap = take_characters (&row, sign, FALSE), length = take_characters (&row, sign, TRUE);

      if (length == 0)
        return;
      runs->starts[(column + gap) % 2] = TRUE;
      runs->has_odd |= length % 2 == 1;
      runs->has_narrow_gap |= column > 0 && gap == 1;
      runs->longest = MAX (runs->longest, length);
      runs->total += length;
      column += gap + length;
    }
}

static Runs
find_runs (const LifeFinding *self, LifeSpan sign)
{
  Runs runs = { 0 };

  for (guint i = 0; i < self->rows->len; i++)
    {
      LifeSpan row = life_finding_get_row (self, i);

      add_runs (&runs,
                self->kind == LIFE_FOUND_GRID && self->is_packed ? life_row_get_inside (row) : row,
                sign);
    }
  return runs;
}

/* Blocks and beacons drawn with one character a cell have each row twice. */
static gboolean
has_rows_in_pairs (const LifeFinding *self, LifeSpan sign)
{
  for (guint i = 0; i < self->rows->len; i++)
    {
      LifeSpan row = life_span_trim_end (life_finding_get_row (self, i)), rest = row;

      take_characters (&rest, sign, FALSE);
      if (!life_span_is_empty (rest) &&
          (++i == self->rows->len ||
           !life_sign_equal (row, life_span_trim_end (life_finding_get_row (self, i)))))
        return FALSE;
    }
  return TRUE;
}

/* Only solid signs are doubled: "OOOOOO" is six cells. */
static gboolean
is_doubled (const LifeFinding *self, LifeSpan sign, const Runs *runs)
{
  if (!life_span_is (sign, "█") && !life_span_is (sign, "▓"))
    return FALSE;
  if (runs->has_odd || runs->total < 2 * (gint64) DOUBLED_CELLS_MIN ||
      (runs->longest == 2 && has_rows_in_pairs (self, sign)))
    return FALSE;
  return self->kind == LIFE_FOUND_DRAWING ||
         (self->is_packed && !runs->starts[1] &&
          life_row_count_signs (life_finding_get_row (self, 0)) % 2 == 0);
}

/* In a grid of two signs or of delimited ones, spaces are no cells anyway. */
static gboolean
is_spaced (const LifeFinding *self, const Runs *runs)
{
  return self->n_signs == 1 && life_sign_can_draw (self->signs[0]) &&
         (self->kind == LIFE_FOUND_DRAWING || self->is_bare) && runs->longest == 1 &&
         runs->has_narrow_gap;
}

void
life_finding_measure_cells (LifeFinding *self)
{
  if (self->n_signs == 0 || self->has_size_line || !life_span_is_empty (self->remark))
    return;

  LifeSpan sign = self->signs[self->n_signs == 2 && life_sign_can_draw (self->signs[1])];
  Runs runs = find_runs (self, sign);

  if (runs.starts[0] == runs.starts[1])
    return;

  if (is_spaced (self, &runs))
    {
      /* Rows that are all alike were taken for a grid, in which a wider gap would be lost. */
      self->kind = LIFE_FOUND_DRAWING;
      self->has_wide_cells = TRUE;
      self->first_column = runs.starts[1];
    }
  else if (is_doubled (self, sign, &runs))
    {
      /* The second half, so that a space beside a frame is no cell. */
      self->has_wide_cells = TRUE;
      self->first_column = runs.starts[1] + 1;
    }
}
