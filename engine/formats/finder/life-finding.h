#pragma once

#include "engine/formats/finder/life-signs.h"
#include "engine/formats/life-format.h"

/* So many lines may stand above a board in a text that has nothing else. */
#define LIFE_TITLE_LINES_MAX 8

typedef enum
{
  LIFE_FOUND_NOTHING,
  LIFE_FOUND_FORMAT,  /* a pattern in the format of some Life program */
  LIFE_FOUND_GRID,    /* rows of two signs */
  LIFE_FOUND_SHEET,   /* rows of 0, 1 and empty cells, which are all of a text but its titles */
  LIFE_FOUND_DRAWING, /* rows of one sign, with spaces for the dead cells */
  LIFE_FOUND_POINTS,  /* a pair of coordinates in each row */
  LIFE_FOUND_LINK,    /* the address of an object at Catagolue */
  LIFE_FOUND_SCRIPT,  /* a program, of whose pattern no more than a part could be found */
} LifeFound;

/* Where in a text a board is. Its rows may yet turn out to have mistakes. */
typedef struct
{
  LifeFound kind;
  LifeSpan span;
  const LifeFormat *format; /* of a FORMAT or a LINK */
  GArray *rows;             /* of a GRID, a SHEET, a DRAWING or POINTS: LifeSpan */
  gboolean is_last_resort;  /* it is only numbers, and probably has mistakes */

  LifeSpan signs[2]; /* of a GRID, in the order met */
  guint n_signs;
  gboolean is_bare;       /* it has no brackets, borders, labels or delimiters */
  gboolean is_literal;    /* it is lists, however they are broken into lines */
  gboolean has_size_line; /* which is part of span */
  gboolean has_row_first; /* of POINTS */
  gboolean names_order;   /* of POINTS: the text says which coordinate is first */
  gboolean is_packed;     /* of a GRID: nothing parts the signs of its rows */
  gboolean is_padded;   /* of a DRAWING: spaces fill its rows to one length, and are its margins */
  LifeSpan remark;      /* of a GRID: the first words that share a line with a row, or empty */
  LifeSpan caption;     /* of a GRID: a line beside it that might have been a row, or empty */
  const char *unclosed; /* of a GRID: a bracket that is never closed, or NULL */
  const char *loose;    /* of a literal: values that stand outside its lists, or NULL */

  const char *delimiter; /* these are of a SHEET */
  gint64 width;
  gboolean is_sparse; /* it has no 0, and its rows may stop short */
  gboolean has_column_numbers;
  gboolean has_labels; /* the first column names the rows */

  gboolean has_wide_cells; /* of a GRID or a DRAWING: every other column is a cell */
  guint first_column;      /* of those */
  gboolean is_quoted;      /* of a FORMAT: its lines start with > */
  LifeSpan code;           /* of a LINK */
  LifeSpan rule;           /* of a LINK, or empty */
  const char *language;    /* of a SCRIPT */
} LifeFinding;

LifeFinding life_finding_new (LifeFound kind);
/* One whose signs are 0 and 1, whatever its rows have. */
LifeFinding life_finding_new_of_values (LifeFound kind, LifeSpan span);
void life_finding_clear (LifeFinding *self);

static inline LifeSpan
life_finding_get_row (const LifeFinding *self, guint index)
{
  return g_array_index (self->rows, LifeSpan, index);
}

/* The index of sign among the finding's, or -1. */
int life_finding_find_sign (const LifeFinding *self, LifeSpan sign);

/* Whether its cells are 0 and 1 in some spelling. */
gboolean life_finding_has_values (const LifeFinding *self);
gboolean life_finding_has_both_values (const LifeFinding *self);
/* Whether more than blanks parts its cells, and nothing stands around its rows. */
gboolean life_finding_is_csv (const LifeFinding *self);
/* Other Life programs take such a picture for an unbounded pattern, whose rows may stop short. */
gboolean life_finding_is_plaintext (const LifeFinding *self);

/* The signs of a row. Among packed rows, a stray comma or blank is a wrong cell and parts nothing.
 */
LifeSigns life_finding_split (const LifeFinding *self, LifeSpan row);
/* Whether row has the grid's length and only its signs or a second one that is no letter. */
gboolean life_finding_fits (const LifeFinding *self, LifeSpan row);
/* Adds the signs of row. FALSE, with nothing added, if that would make more than two, or if the
 * row has none. */
gboolean life_finding_learn_signs (LifeFinding *self, LifeSpan row);

/* Whether row was probably meant as one of the grid's, though it may have a mistake. */
gboolean life_finding_resembles (const LifeFinding *self, LifeSpan row);

/* Whether rows of these signs, and of this size, are more likely a board than anything else. */
gboolean life_finding_is_plausible (const LifeFinding *self);

/* A long text has much that could pass for a small or plain board, such as an index, a banner or a
 * line of dashes. Whether this is more than that, or text has little else. */
gboolean life_finding_stands_out (const LifeFinding *self, LifeSpan text);

/* Whether its rows are pairs of numbers, and not a matrix of two columns with one mistake. */
gboolean life_finding_has_points (const LifeFinding *self, gboolean are_tuples);

gint64 life_row_count_signs (LifeSpan row);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (LifeFinding, life_finding_clear)
