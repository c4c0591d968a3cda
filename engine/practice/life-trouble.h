#pragma once

#include "engine/practice/life-toolchain.h"

/* What the text of a solution says about why it could not be run. */
typedef enum
{
  LIFE_TROUBLE_NONE,
  LIFE_TROUBLE_PYTHON_2,
  LIFE_TROUBLE_MISSING_BRACE,    /* one is never closed */
  LIFE_TROUBLE_EXTRA_BRACE,      /* one closes nothing */
  LIFE_TROUBLE_OTHER_LANGUAGE,   /* that Life runs */
  LIFE_TROUBLE_FOREIGN_LANGUAGE, /* that needs a command */
} LifeTroubleKind;

typedef struct
{
  LifeTroubleKind kind;
  guint line;                     /* counted from 1, or 0 */
  const char *language;           /* the name of the other one, such as "Java" or "Rust" */
  const LifeToolchain *toolchain; /* for that, if Life runs it */
} LifeTrouble;

/* For a source that toolchain has rejected, or that has crashed. It says nothing when in doubt. */
LifeTrouble life_trouble_find (const LifeToolchain *toolchain, const char *source);

/* The name of a language that needs a command, by a file's extension. NULL for any other file. */
const char *life_trouble_name_foreign_language (const char *filename);
