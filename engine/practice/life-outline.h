#pragma once

#include <glib.h>

/* A function that a source in C, C++ or Java defines. */
typedef struct
{
  char *name;
  char *parameters;
  char *scope; /* such as "life::Solution", or empty */
  gboolean is_method;
} LifeDefinition;

/* With spaces for its comments and literals, so that offsets stay. */
char *life_outline_strip (const char *source);

/* The LifeDefinitions in a stripped source, in their order, without constructors. */
GPtrArray *life_outline_list (const char *code);
