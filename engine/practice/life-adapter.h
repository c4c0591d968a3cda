#pragma once

#include "engine/practice/life-challenge.h"

/* A source on its way to a compiler. */
typedef struct
{
  LifeShape shape;
  GString *source;
  char **file;           /* its name, which may be replaced */
  GStrvBuilder *options; /* for the compiler */
} LifeAdaptation;

/* Each supplies what an interview site would, and moves no line. */
void life_adapt_c (const LifeAdaptation *self);
void life_adapt_cpp (const LifeAdaptation *self);
void life_adapt_java (const LifeAdaptation *self);
