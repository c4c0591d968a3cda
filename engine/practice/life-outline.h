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

/* The LifeDefinitions in what life_bare_code() gives, in their order, without constructors. */
GPtrArray *life_outline_list (const char *code);
