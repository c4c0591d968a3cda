#include "engine/formats/finder/life-finding.h"

/* Signs that mean nothing by themselves need a board of this many rows and columns. */
#define UNKNOWN_SIDE_MIN 3
#define POINTS_MIN 3

/* In bytes: how much may surround any board, and how long a pair of coordinates is at most. */
#define CAPTION_MAX 160
#define PAIR_LENGTH_MAX 24
#define CELLS_IN_PROSE_MIN 6

LifeFinding
life_finding_new_of_values (LifeFound kind, LifeSpan span)
{
  LifeFinding self = life_finding_new (kind);

  self.span = span;
  self.signs[self.n_signs++] = life_span_of ("0");
  self.signs[self.n_signs++] = life_span_of ("1");
  return self;
}

LifeFinding
life_finding_new (LifeFound kind)
{
  return (LifeFinding){ kind, .rows = g_array_new (FALSE, FALSE, sizeof (LifeSpan)) };
}

void
life_finding_clear (LifeFinding *self)
{
  g_clear_pointer (&self->rows, g_array_unref);
  *self = (LifeFinding){ 0 };
}

int
life_finding_find_sign (const LifeFinding *self, LifeSpan sign)
{
  if (self->kind == LIFE_FOUND_SHEET && life_span_is_empty (sign))
    return 0;
  if (self->kind == LIFE_FOUND_SHEET && self->n_signs == 2 && life_span_length (sign) == 1 &&
      g_ascii_isalpha (*sign.start) && life_span_length (self->signs[1]) == 1)
    return g_ascii_tolower (*sign.start) == g_ascii_tolower (*self->signs[1].start) ? 1 : -1;
  for (guint i = 0; i < self->n_signs; i++)
    if (life_sign_equal (sign, self->signs[i]))
      return (int) i;
  return -1;
}

gboolean
life_finding_has_values (const LifeFinding *self)
{
  return self->n_signs > 0 && life_sign_get_value (self->signs[0]) >= 0 &&
         life_sign_get_value (self->signs[self->n_signs - 1]) >= 0;
}

gboolean
life_finding_has_both_values (const LifeFinding *self)
{
  return self->n_signs == 2 && life_finding_has_values (self);
}

gboolean
life_finding_is_csv (const LifeFinding *self)
{
  if (self->kind == LIFE_FOUND_SHEET)
    return self->delimiter != NULL && *self->delimiter != '\0';

  LifeSpan line =
    life_span_trim (life_span_take_line (&(LifeSpan){ self->span.start, self->span.end }));

  return !life_char_is_in (life_span_peek (line), "[{(|") && !life_row_is_bare (line);
}

static gboolean
has_only_signs (const LifeFinding *self, const char *characters)
{
  for (guint i = 0; i < self->n_signs; i++)
    if (life_span_length (self->signs[i]) != 1 ||
        !life_char_is_in (*self->signs[i].start, characters))
      return FALSE;
  return TRUE;
}

gboolean
life_finding_is_plaintext (const LifeFinding *self)
{
  gboolean has_dots = life_finding_find_sign (self, life_span_of (".")) >= 0;

  return self->is_bare && !self->has_size_line && has_only_signs (self, ".O*oX") &&
         (has_dots || self->n_signs == 1);
}

LifeSigns
life_finding_split (const LifeFinding *self, LifeSpan row)
{
  if (self->kind == LIFE_FOUND_SHEET)
    {
      LifeSigns fields = life_signs_new_fields (row, self->delimiter);

      if (self->has_labels && life_signs_are_delimited (&fields))
        life_signs_next (&fields, &row);
      return fields;
    }

  LifeSigns signs = life_signs_new (row), ahead = signs;

  if (self->is_packed && !life_signs_are_packed (&signs))
    for (LifeSpan sign; life_signs_next (&ahead, &sign);)
      if (life_finding_find_sign (self, sign) < 0)
        {
          life_signs_pack (&signs);
          break;
        }
  return signs;
}

gboolean
life_finding_fits (const LifeFinding *self, LifeSpan row)
{
  LifeFinding wider = *self;

  return life_finding_learn_signs (&wider, row) &&
         (wider.n_signs == self->n_signs || !g_ascii_isalpha (*wider.signs[1].start)) &&
         life_row_count_signs (row) == life_row_count_signs (life_finding_get_row (self, 0));
}

gboolean
life_finding_learn_signs (LifeFinding *self, LifeSpan row)
{
  LifeFinding wider = *self;
  LifeSigns signs = life_signs_new (row);
  gboolean has_any = FALSE;
  gboolean has_bits = life_finding_has_both_values (self);

  for (LifeSpan sign; life_signs_next (&signs, &sign); has_any = TRUE)
    {
      if (has_bits)
        life_signs_take_bits (&signs, NULL, NULL);
      if (life_finding_find_sign (&wider, sign) >= 0)
        continue;
      if (wider.n_signs == 2 || life_sign_get_meaning (sign) == LIFE_SIGN_NONE)
        return FALSE;
      wider.signs[wider.n_signs++] = sign;
    }
  *self = wider;
  return has_any;
}

gint64
life_row_count_signs (LifeSpan row)
{
  LifeSigns signs = life_signs_new (row);
  gint64 count = 0;

  for (LifeSpan sign; life_signs_next (&signs, &sign);)
    count++;
  return count;
}

gboolean
life_finding_resembles (const LifeFinding *self, LifeSpan row)
{
  LifeSigns signs = life_finding_split (self, row);
  gint64 n_known = 0, count = 0;

  if (life_finding_has_values (self) && life_row_looks_like_bits (row) &&
      life_row_count_signs (row) == life_row_count_signs (life_finding_get_row (self, 0)))
    return TRUE;

  for (LifeSpan sign; life_signs_next (&signs, &sign); count++)
    if (life_finding_find_sign (self, sign) >= 0)
      n_known++;

  /* A delimiter tells a row from a caption, so there one good cell is enough. */
  if (n_known > 0 && life_signs_are_delimited (&signs))
    return count == life_row_count_signs (life_finding_get_row (self, 0)) || 2 * n_known > count;
  return 2 * n_known > count;
}

gboolean
life_finding_is_plausible (const LifeFinding *self)
{
  guint n_known = 0, n_letters = 0;

  for (guint i = 0; i < self->n_signs; i++)
    if (life_sign_get_meaning (self->signs[i]) != LIFE_SIGN_UNKNOWN)
      n_known++;
    else if (g_unichar_isalpha (g_utf8_get_char (self->signs[i].start)))
      n_letters++;

  if (n_known > 0 && n_letters == 0)
    return TRUE;
  return self->n_signs == 2 && self->rows->len >= UNKNOWN_SIDE_MIN &&
         life_row_count_signs (life_finding_get_row (self, 0)) >= UNKNOWN_SIDE_MIN;
}

gboolean
life_finding_stands_out (const LifeFinding *self, LifeSpan text)
{
  gsize length = life_span_length (self->span);

  if (life_span_length (text) - length <= CAPTION_MAX)
    return TRUE;
  if (self->kind == LIFE_FOUND_LINK)
    return FALSE;
  if (self->kind == LIFE_FOUND_POINTS)
    return length <= (gsize) PAIR_LENGTH_MAX * self->rows->len &&
           life_span_has_only (self->span, "0123456789-()[]{},; \t\n");

  gint64 width = life_row_count_signs (life_finding_get_row (self, 0));

  return self->kind == LIFE_FOUND_GRID && self->n_signs == 2 && self->rows->len > 1 && width > 1 &&
         width * self->rows->len >= CELLS_IN_PROSE_MIN &&
         (life_sign_get_meaning (self->signs[0]) == LIFE_SIGN_DEAD) !=
           (life_sign_get_meaning (self->signs[1]) == LIFE_SIGN_DEAD);
}

gboolean
life_finding_has_points (const LifeFinding *self, gboolean are_tuples)
{
  guint n_beyond_one = 0;

  for (guint i = 0; i < self->rows->len; i++)
    {
      LifePoint pair;

      if (!life_row_get_pair (life_finding_get_row (self, i), &pair))
        return FALSE;
      if ((guint64) (pair.x | pair.y) > 1)
        n_beyond_one++;
    }
  return self->rows->len >= POINTS_MIN && n_beyond_one >= (are_tuples ? 1 : 2);
}
