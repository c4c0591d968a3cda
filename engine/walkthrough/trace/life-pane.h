#pragma once

#include "engine/base/life-rect.h"

typedef enum
{
  LIFE_TONE_NONE,  /* there is no such value yet */
  LIFE_TONE_BLANK, /* there is room for one, which is of no interest */
  LIFE_TONE_DEAD,
  LIFE_TONE_ALIVE,
  LIFE_TONE_DYING,
  LIFE_TONE_BORN,
  LIFE_TONE_WRONG,
  LIFE_TONE_TALLY,
} LifeTone;

/* A sign in a corner, so that no change is told by color alone. */
typedef enum
{
  LIFE_BADGE_NONE,
  LIFE_BADGE_BORN,
  LIFE_BADGE_DIED,
  LIFE_BADGE_WRONG,
} LifeBadge;

typedef enum
{
  LIFE_DIGITS_NONE,
  LIFE_DIGITS_NUMBER,
  LIFE_DIGITS_BITS,
} LifeDigits;

/* One value that a program holds, and what it means at that step. */
typedef struct
{
  gint16 value;
  guint8 tone;   /* LifeTone */
  guint8 digits; /* LifeDigits */
  guint8 badge;  /* LifeMark */
  guint8 is_faded;
} LifeSlot;

typedef enum
{
  LIFE_PANE_GRID,    /* slots where the board has its cells, and perhaps around it */
  LIFE_PANE_ROWS,    /* labeled rows or words, with the board's columns */
  LIFE_PANE_SET,     /* a list of cells, each perhaps with a number */
  LIFE_PANE_SQUARES, /* a list of squares with their futures, and how often each was looked up */
} LifePaneKind;

/* What a lesson declares of a pane. The texts are to be translated, and may be NULL. */
typedef struct
{
  LifePaneKind kind;
  const char *title; /* NULL for a pane that is not shown */
  const char *first_note;
  const char *note;
  const char *last_note;
  double dimming;   /* of the other slots, while some are read as neighbors: from 0 to 1 */
  gboolean is_copy; /* it is lifted off the board, and stands before it */
  gboolean is_fine; /* its slots have no digits, so they may be small and go unnumbered */
  guint64 dividers; /* a mask of the rows that have a line above them */
} LifePaneInfo;

/* An entry of a list. Its slot is (0, its number), and hides it while that has no tone. */
typedef struct
{
  LifePoint cell; /* in a set */
  int side;       /* of a square */
  GBytes *square; /* a byte a cell */
  GBytes *future; /* of half the side */
} LifeItem;

/* A part of a program's memory, with every value that it had. */
typedef struct _LifePane LifePane;

/* A list starts with an empty area, and grows. */
LifePane *life_pane_new (const LifePaneInfo *info, LifeRect area);
void life_pane_free (LifePane *self);

const LifePaneInfo *life_pane_get_info (const LifePane *self);
LifeRect life_pane_get_area (const LifePane *self);
const LifeItem *life_pane_get_item (const LifePane *self, guint number);
/* After that step. Outside the area there is nothing. */
LifeSlot life_pane_get (const LifePane *self, guint step, LifePoint at);

/* From that step on. Steps must come in order. */
void life_pane_set (LifePane *self, guint step, LifePoint at, LifeSlot slot);
/* Takes references of its own, and gives the item's number. */
guint life_pane_add_item (LifePane *self, LifeItem item);

/* Such as "2" or "10". */
const char *life_slot_spell (LifeSlot self);

static inline LifeSlot
life_slot_plain (gboolean alive, LifeDigits digits)
{
  return (LifeSlot){ (gint16) alive, alive ? LIFE_TONE_ALIVE : LIFE_TONE_DEAD, digits };
}

static inline gboolean
life_pane_is_list (const LifePane *self)
{
  return life_pane_get_info (self)->kind >= LIFE_PANE_SET;
}
