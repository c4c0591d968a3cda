#pragma once

#include <glib.h>

/* What a solution's function takes and gives. */
typedef enum
{
  LIFE_SHAPE_BOARD, /* a matrix */
  LIFE_SHAPE_ROWS,  /* a function that reads a row, and one that writes one */
  LIFE_SHAPE_CELLS, /* a set of live cells */
} LifeShape;

#define LIFE_N_HINTS 3

/* Its texts are still to be translated. */
typedef struct
{
  const char *id;
  LifeShape shape;
  gboolean
    limits_space; /* to a constant one, or for rows to one that their number does not raise */
  const char *title;
  const char *subtitle;
  const char *task;
  const char *given; /* an example, and what it becomes; never translated */
  const char *wanted;
  const char *hints[LIFE_N_HINTS]; /* from gentle to plain */
  const char *lesson;              /* that teaches the answer */
} LifeChallenge;

#define LIFE_N_CHALLENGES 4

/* The first is the default. */
extern const LifeChallenge life_challenges[LIFE_N_CHALLENGES];

/* NULL if there is none. */
const LifeChallenge *life_challenge_find (const char *id);
const LifeChallenge *life_challenge_get_next (const LifeChallenge *self);

/* The first of that shape. */
const LifeChallenge *life_challenge_for_shape (LifeShape shape);
