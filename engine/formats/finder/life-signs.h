#pragma once

#include "engine/base/life-span.h"
#include "engine/formats/life-plotter.h"

/* A printed row as the signs of its cells, whatever parts them: nothing, blanks, commas,
 * semicolons, tabs or bars. Brackets, borders and quotes around them are passed over. */
typedef struct
{
  /*< private >*/
  LifeSpan rest;
  const char *delimiter; /* NULL for blanks, and empty if every character is a sign */
  gboolean is_over;
} LifeSigns;

LifeSigns life_signs_new (LifeSpan row);
/* The fields of a sheet's row, in which nothing is passed over and any may be empty. */
LifeSigns life_signs_new_fields (LifeSpan row, const char *delimiter);
const char *life_row_find_field_delimiter (LifeSpan row);
/* Makes every character a sign, before the first is taken. */
void life_signs_pack (LifeSigns *self);

static inline gboolean
life_signs_are_packed (const LifeSigns *self)
{
  return self->delimiter != NULL && *self->delimiter == '\0';
}

/* A sign is empty where a table has an empty cell. */
gboolean life_signs_next (LifeSigns *self, LifeSpan *sign);

/* Takes a run of 0s and 1s at once, less its last, and gives their number. They are drawn and
 * the ones are added up, unless those two are NULL. Large boards are nearly all such runs. */
gint64 life_signs_take_bits (LifeSigns *self, LifePlotter *plotter, gint64 *n_ones);

/* Whether more than blanks parts them. */
static inline gboolean
life_signs_are_delimited (const LifeSigns *self)
{
  return self->delimiter != NULL && *self->delimiter != '\0';
}

/* Whether nothing but blanks parts the signs of a row, and nothing stands around it. */
gboolean life_row_is_bare (LifeSpan row);

/* Whether it has only 0s, 1s and the letters that are typed for them by mistake. */
gboolean life_row_looks_like_bits (LifeSpan row);

/* What lies between a row's bars, or else the row itself. */
LifeSpan life_row_strip_border (LifeSpan row);

/* The signs of a row with what parts them, and nothing around them. */
LifeSpan life_row_get_inside (LifeSpan row);

/* Whether it is a line that a table draws between its rows, or around them. */
gboolean life_row_is_ruling (LifeSpan row);

/* Takes a row's number from its start, as in "0", "r1", "2:" or "[3,]". is_marked says whether
 * there was more to it than digits. */
gboolean life_row_take_label (LifeSpan *row, gint64 *number, gboolean *is_marked);

/* Two whole numbers with anything but digits around them, as in "(1, -2)" or "x: 1, y: 2". */
gboolean life_row_get_pair (LifeSpan row, LifePoint *pair);

/* How sure it is that a sign stands for a live cell, in rising order. */
typedef enum
{
  LIFE_SIGN_NONE, /* a word or a number that stands for no cell */
  LIFE_SIGN_DEAD,
  LIFE_SIGN_UNKNOWN,
  LIFE_SIGN_EITHER, /* alive beside a dot, but dead beside an X */
  LIFE_SIGN_ALIVE,
} LifeSignMeaning;

LifeSignMeaning life_sign_get_meaning (LifeSpan sign);

/* 0 or 1, however a program or a spreadsheet spells it, and else -1. */
int life_sign_get_value (LifeSpan sign);

/* Whether a picture may be drawn with this sign and spaces alone. */
gboolean life_sign_can_draw (LifeSpan sign);
gboolean life_sign_equal (LifeSpan a, LifeSpan b);
