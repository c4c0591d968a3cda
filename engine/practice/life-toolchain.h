#pragma once

#include "engine/base/life-progress.h"
#include "engine/practice/life-challenge.h"

/* How solutions in one language are built and run. The ids are those of LifeLanguage. */
typedef struct _LifeToolchain LifeToolchain;

/* Each gives NULL where there is none. A name is an id or an extension. */
const LifeToolchain *life_toolchain_find (const char *name);
const LifeToolchain *life_toolchain_for_filename (const char *filename);

const char *life_toolchain_get_id (const LifeToolchain *self);
/* Such as "solution.py". */
char *life_toolchain_name_file (const LifeToolchain *self);
/* From 1 to 3: how large boards must be for growth to stand out in its measurements of memory. */
int life_toolchain_get_scale (const LifeToolchain *self);
/* A function that does nothing. */
char *life_toolchain_dup_blank (const LifeToolchain *self, LifeShape shape);

/* A solution's text as UTF-8, however it was saved. */
char *life_source_read (GInputStream *stream, LifeProgress *progress, GError **error);

/* What is to be done in a folder that holds a solution and its driver. */
typedef struct
{
  GStrv compile; /* NULL if the driver does that */
  GStrv check;   /* compiles the solution without the driver; may be NULL */
  GStrv run;
  char *file; /* the solution's name in messages */
  gboolean limits_itself;
} LifeCommands;

/* Writes the files. Fails if a program that the language needs is missing, and names its package.
 */
gboolean life_toolchain_prepare (const LifeToolchain *self,
                                 const char *source,
                                 LifeShape shape,
                                 const char *folder,
                                 LifeCommands *commands,
                                 GError **error);
void life_commands_clear (LifeCommands *self);
