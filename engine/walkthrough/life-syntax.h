#pragma once

#include <glib.h>

typedef enum
{
  LIFE_TOKEN_COMMENT,
  LIFE_TOKEN_KEYWORD,
  LIFE_TOKEN_NUMBER,
} LifeTokenKind;

typedef struct
{
  LifeTokenKind kind;
  int start; /* in bytes */
  int end;
} LifeToken;

/* The tokens that get a color, in a line of a listing in any of its languages. */
GArray *life_syntax_find_tokens (const char *line);
