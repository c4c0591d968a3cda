/* A spreadsheet in which live cells have a mark, such as X, and dead ones are left empty. */

#include "engine/formats/finder/life-finder.h"

#define TITLE_BYTES_MAX 4096

typedef struct
{
  LifeFinding sheet; /* its second sign is the mark */
  guint n_rows;      /* up to the last that is not blank */
  gint64 left;       /* the first and the last column with a mark */
  gint64 right;
  gboolean has_gaps;
} Marks;

/* FALSE if the line has anything but the mark, which the first such line sets. */
static gboolean
add_row (Marks *self, LifeSpan line)
{
  LifeFinding *sheet = &self->sheet;
  LifeSigns signs = life_finding_split (sheet, line);
  gint64 column = 0;

  if (life_span_has_only (line, " "))
    {
      g_array_append_vals (sheet->rows, &line, self->n_rows > 0);
      return TRUE;
    }

  for (LifeSpan sign; column <= LIFE_SIDE_MAX && life_signs_next (&signs, &sign); column++)
    {
      self->has_gaps |= life_span_is_empty (sign);
      if (life_span_is_empty (sign))
        continue;
      if (sheet->n_signs == 1 && life_sign_can_draw (sign))
        sheet->signs[sheet->n_signs++] = sign;
      if (life_finding_find_sign (sheet, sign) != 1)
        return FALSE;
      self->left = MIN (self->left, column);
      self->right = MAX (self->right, column);
    }

  sheet->width = MAX (sheet->width, column);
  self->n_rows = g_array_append_val (sheet->rows, line)->len;
  return TRUE;
}

static gboolean
is_title (const LifeFinding *sheet, LifeSpan line)
{
  LifeSigns signs = life_finding_split (sheet, line);

  if (life_span_length (line) > TITLE_BYTES_MAX)
    return FALSE;
  for (LifeSpan sign; life_signs_next (&signs, &sign);)
    if (!life_span_is_empty (sign) && life_sign_can_draw (sign))
      return FALSE;
  return TRUE;
}

static gboolean
add_rows (Marks *self, LifeSpan rest)
{
  LifeFinding *sheet = &self->sheet;

  for (int n_titles = 0; !life_span_is_empty (rest) && sheet->rows->len <= LIFE_SIDE_MAX;)
    {
      LifeSpan line = life_span_take_line (&rest);

      if (add_row (self, line))
        continue;
      if (sheet->n_signs > 1 || !is_title (sheet, line) || ++n_titles > LIFE_TITLE_LINES_MAX)
        return FALSE;

      sheet->span.start = rest.start;
      sheet->width = self->n_rows = 0;
      g_array_set_size (sheet->rows, 0);
    }
  g_array_set_size (sheet->rows, self->n_rows);
  return TRUE;
}

LifeFinding
life_find_marks (LifeSpan text)
{
  Marks marks = { life_finding_new_of_values (LIFE_FOUND_SHEET, text), .left = G_MAXINT64 };
  LifeFinding *sheet = &marks.sheet;
  gboolean has_tabs = life_span_has (text, '\t');

  sheet->n_signs = 1;
  sheet->is_sparse = TRUE;
  sheet->delimiter = has_tabs ? "\t" : life_span_has (text, ';') ? ";" : ",";

  /* Tabs before a single column may be its indentation. */
  if (!add_rows (&marks, text) || !marks.has_gaps || marks.n_rows < 2 || marks.right < marks.left ||
      (has_tabs && marks.right == marks.left))
    life_finding_clear (sheet);
  return *sheet;
}
