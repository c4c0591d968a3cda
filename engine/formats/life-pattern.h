#pragma once

#include "engine/board/life-board.h"

typedef struct _LifeFormat LifeFormat;

/* A board with what a file says about it. It owns all its fields. */
typedef struct
{
  LifeBoard *board;
  char *name; /* UTF-8 or NULL, like the next two */
  char *author;
  char *comments;           /* lines joined by newlines */
  const LifeFormat *format; /* what it was read from, or NULL */
  GPtrArray *notices;       /* sentences on what reading dropped or changed; never NULL */
  LifeRect frame; /* the rows and columns of an unbounded board that came as a picture, or empty */
  gboolean has_extras;        /* the text had more than this, such as labels or code */
  gboolean has_more_boards;   /* the text had others after this one */
  gboolean has_unnamed_pairs; /* it came as pairs that were taken for x and y, for want of names */
  gboolean was_compressed;
} LifePattern;

/* Takes its own reference to board. name may be NULL. */
LifePattern *life_pattern_new (LifeBoard *board, const char *name);
LifePattern *life_pattern_copy (const LifePattern *self);
void life_pattern_free (LifePattern *self);

void life_pattern_set_board (LifePattern *self, LifeBoard *board);

/* The board as the finite one that its text shows, if it shows one, or else as it is. */
LifeBoard *life_pattern_dup_framed_board (const LifePattern *self);

/* The notice for a pattern of which only the live cells are kept. */
const char *life_pattern_describe_dropped_marks (void);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LifePattern, life_pattern_free)
